#pragma once

#include <string>

namespace freebody {

/// A file's bytes, or standard input's for `-`. Throws BadInput with no place, also past the limit on a file's size.
std::string read_bytes(const std::string& path);

}  // namespace freebody
