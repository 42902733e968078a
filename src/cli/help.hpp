#pragma once

#include <string>

#include "cli/command_table.hpp"

namespace freebody {

/// One command's help; for the window, the whole program's.
std::string help_for(Command command);

}  // namespace freebody
