// The files that a command is given. A path of `-` is standard input. All of these throw BadInput.
#pragma once

#include <string>
#include <vector>

#include "cli/command_table.hpp"
#include "scene/scene.hpp"
#include "scene/text.hpp"

namespace freebody {

/// A built-in scene by its id, or else a file.
LoadedScene read_source(const std::string& source);

/// All the text of the file that an option names, with that of each sheet or member on lines of its own.
std::string read_option_file(Option option, const std::string& path);

}  // namespace freebody
