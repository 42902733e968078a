// Zip files, by libzip. The page has a library of its own for them.
#pragma once

#include <string>
#include <vector>

#include "workspace/request.hpp"

namespace freebody {

/// Throws std::bad_alloc.
std::string zipped(const std::vector<ZipMember>& members);

}  // namespace freebody
