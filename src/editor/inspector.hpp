// The panels that show the selection's properties, and the scene's.
#pragma once

#include "scene/entity.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// `box`, `rope`, `group`.
std::string variant_of(const Workspace& workspace, const EntityId& entity);

/// Of several things, the keys that they all take.
Panel properties_panel(const Workspace& workspace);

Panel scene_panel(const Workspace& workspace);

}  // namespace freebody
