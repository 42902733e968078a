#pragma once

#include <functional>
#include <string>

namespace freebody {

/// A file's bytes. It stops just past the limit on a file's size, since a pipe or a device may never end. `refuse` is
/// given the system's error number, and throws.
std::string read_bytes(const std::string& path, const std::function<void(int)>& refuse);

}  // namespace freebody
