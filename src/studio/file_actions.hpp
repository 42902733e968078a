// Whole scenes, files, help and leaving.
#pragma once

#include <string>

#include "workspace/actions.hpp"

namespace freebody {

/// Opens a scene, or imports what is not one, by its name's ending.
void drop_file(Workspace& workspace, const std::string& path);

Actions file_actions();

}  // namespace freebody
