// Changing a thing's name, or its place in the tree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/entity.hpp"

namespace freebody {

class Workspace;

// These throw BadInput to refuse.
void rename(Workspace& workspace, const EntityId& entity, const std::string& name);

/// With no parent, they go to the top of the tree. They stay where they are in the world.
void reparent(Workspace& workspace, const std::vector<EntityId>& entities, const std::optional<EntityId>& parent);

}  // namespace freebody
