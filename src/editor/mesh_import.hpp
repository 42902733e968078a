// Bringing an .obj file into the scene, as scenery or as the look of bodies.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/entity.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// Reads it as a task, asks the shell for the .mtl files beside `path`, and makes one edit. With no `wearers`, which
/// are bodies' names, it becomes scenery.
void import_obj(Workspace& workspace, const std::string& path, std::string bytes,
                std::vector<std::string> wearers = {});

/// To correct which way is up in an imported model, and its unit. None if the thing wears no such model.
std::optional<Section> model_section(const Workspace& workspace, const EntityId& entity);

Actions mesh_actions();

}  // namespace freebody
