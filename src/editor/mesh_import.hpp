// Bringing an .obj file into the scene, as scenery or as the look of bodies.
#pragma once

#include <string>
#include <vector>

#include "workspace/actions.hpp"

namespace freebody {

/// Reads it as a task, asks the shell for the .mtl files beside `path`, and makes one edit. With no `wearers`, which
/// are bodies' names, it becomes scenery.
void import_obj(Workspace& workspace, const std::string& path, std::string bytes,
                std::vector<std::string> wearers = {});

Actions mesh_actions();

}  // namespace freebody
