#include "editor/renaming.hpp"

#include "scene/edit/entities.hpp"
#include "scene/edit/restructure.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void refuse_if_locked(const Workspace& workspace) {
    if (is_locked(workspace)) throw BadInput("this scene cannot be changed here");
}

}  // namespace

void rename(Workspace& workspace, const EntityId& entity, const std::string& name) {
    refuse_if_locked(workspace);
    workspace.edit("Rename", [&](Scene& scene) { rename_entity(scene, workspace.setup(), entity, name); });
}

void reparent(Workspace& workspace, const std::vector<EntityId>& entities, const std::optional<EntityId>& parent) {
    refuse_if_locked(workspace);
    workspace.edit("Change parent", [&](Scene& scene) {
        for (const EntityId& entity : entities) set_parent(scene, workspace.setup(), entity, parent);
    });
}

}  // namespace freebody
