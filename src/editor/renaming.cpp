#include "editor/renaming.hpp"

#include "scene/edit/restructure.hpp"
#include "scene/edit/things.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void refuse_if_locked(const Workspace& workspace) {
    if (is_locked(workspace)) throw BadInput("this scene cannot be changed here");
}

}  // namespace

void rename(Workspace& workspace, const Thing& thing, const std::string& name) {
    refuse_if_locked(workspace);
    workspace.edit("Rename", [&](Scene& scene) { rename_thing(scene, workspace.setup(), thing, name); });
}

void reparent(Workspace& workspace, const std::vector<Thing>& things, const std::optional<Thing>& parent) {
    refuse_if_locked(workspace);
    workspace.edit("Change parent", [&](Scene& scene) {
        for (const Thing& thing : things) set_parent(scene, workspace.setup(), thing, parent);
    });
}

}  // namespace freebody
