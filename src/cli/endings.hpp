// A file's ending promises what is in it.
#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace freebody {

/// Throws BadInput if `output` is named as a sort of file that the command does not write.
void refuse_false_ending(const Arguments& arguments, const std::string& output);

}  // namespace freebody
