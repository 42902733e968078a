// Undo, the clipboard, and what is done to the selection as a whole.
#include <algorithm>
#include <utility>

#include "editor/adding.hpp"
#include "editor/editor_mode.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/excerpt.hpp"
#include "scene/edit/meshes.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/edit/transform.hpp"
#include "scene/mesh/import.hpp"
#include "viewport/bounds.hpp"
#include "viewport/pointing.hpp"
#include "workspace/actions.hpp"
#include "workspace/document.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

ActionState with_selection(const Workspace& workspace) {
    return {!workspace.selection().empty() && !is_locked(workspace)};
}

ActionState with_group(const Workspace& workspace) {
    const std::vector<EntityId>& entities = workspace.selection();
    return {with_selection(workspace).enabled &&
            std::any_of(entities.begin(), entities.end(),
                        [](const EntityId& entity) { return entity.type == EntityType::group; })};
}

std::function<void(Workspace&)> to_each(const char* label, void (*change)(Scene&, const Setup&, const EntityId&)) {
    return [=](Workspace& workspace) {
        workspace.edit(label, [&](Scene& scene) {
            for (const EntityId& entity : workspace.selection()) change(scene, workspace.setup(), entity);
        });
    };
}

void remove(Workspace& workspace) {
    workspace.edit("Delete", [&](Scene& scene) {
        remove_entities(scene, workspace.setup(), workspace.selection());
        drop_unused_meshes(scene);
    });
    workspace.select({});
}

/// Beside what it would otherwise stand in; a seated body goes along its seat.
void insert(Workspace& workspace, const std::string& label, Scene excerpt) {
    give_groups_own_parameters(workspace.scene(), workspace.setup(), excerpt);
    std::vector<EntityId> added;
    workspace.edit(label, [&](Scene& scene) {
        pin_names(scene, workspace.setup());
        added = insert_excerpt(scene, excerpt, true);
        const Setup setup = compile(scene);
        const std::vector<EntityId> moved = outermost(scene, setup, added);
        const Placement* lone = moved.size() == 1 ? &placement_of(setup, moved[0]) : nullptr;
        const Vec3 way = lone != nullptr && lone->seat ? rotate(lone->base.rotation, {1, 0, 0}) : Vec3{1, 0, 0};
        move_entities(scene, setup, added, {room_beside(setup, added) / std::max(std::abs(way.x), 0.3) * way});
        std::erase_if(added, [&, all = added](const EntityId& entity) {
            const std::optional<EntityId>& parent = placement_of(setup, entity).parent;
            return parent && parent->type == EntityType::group &&
                   std::find(all.begin(), all.end(), *parent) != all.end();
        });
    });
    workspace.select(std::move(added));
}

void duplicate(Workspace& workspace) {
    insert(workspace, "Duplicate", excerpt_of(workspace.scene(), workspace.setup(), workspace.selection(), false));
}

void copy(Workspace& workspace) {
    workspace.request(
        {CopyText{write_scene(excerpt_of(workspace.scene(), workspace.setup(), workspace.selection(), true))}});
}

void cut(Workspace& workspace) {
    copy(workspace);
    remove(workspace);
}

void paste(Workspace& workspace) {
    workspace.request({PasteText{[](Workspace& own, const std::string& text) {
        if (text.find("\"freebody\"") == std::string::npos)
            throw BadInput("the clipboard holds nothing that was copied from a scene");
        insert(own, "Paste", read_scene(text).scene);
    }}});
}

/// The group stands where its members' parent does, so that none of their numbers change.
void group(Workspace& workspace) {
    const Setup& setup = workspace.setup();
    std::vector<EntityId> members = workspace.selection();
    std::erase_if(members, [&](const EntityId& entity) {
        const auto holds = [&](const EntityId& other) { return is_within(setup, entity, other); };
        return entity.type == EntityType::contact ||
               std::any_of(workspace.selection().begin(), workspace.selection().end(), holds);
    });
    if (members.empty()) throw BadInput("a contact pair has no place, and so no group");
    EntityId made;
    workspace.edit("Group", [&](Scene& scene) {
        Value entry;
        entry.set("name", {unique_name(scene, "group")});
        if (const auto& parent = placement_of(setup, members[0]).parent) entry.set("parent", {name_of(setup, *parent)});
        made = add_entity(scene, EntityType::group, entry);
        const Setup grown = compile(scene);
        for (const EntityId& member : members) set_parent(scene, grown, member, made);
    });
    workspace.select({made});
}

void ungroup(Workspace& workspace) {
    std::vector<std::string> freed;
    workspace.edit("Ungroup", [&](Scene& scene) {
        for (const EntityId& chosen : workspace.selection()) {
            if (chosen.type != EntityType::group) continue;
            const Setup setup = compile(scene);
            const EntityId group = *entity_named(setup, name_of(workspace.setup(), chosen));
            for (const EntityId& entity : all_entities(setup)) {
                if (placement_of(setup, entity).parent != group) continue;
                set_parent(scene, setup, entity, placement_of(setup, group).parent);
                freed.push_back(name_of(setup, entity));
            }
            erase_at(scene.root, path_of(group));
        }
    });
    std::vector<EntityId> entities;
    for (const std::string& name : freed) {
        if (const std::optional<EntityId> entity = entity_named(workspace.setup(), name)) entities.push_back(*entity);
    }
    workspace.select(std::move(entities));
}

void select_next(Workspace& workspace, int step) {
    const std::vector<EntityId> all = all_entities(workspace.setup());
    if (all.empty()) return;
    const auto found =
        workspace.selection().empty() ? all.end() : std::find(all.begin(), all.end(), workspace.selection().back());
    const auto count = std::ssize(all);
    workspace.select(
        {all[found == all.end() ? (step > 0 ? 0 : count - 1) : (found - all.begin() + step + count) % count]});
}

void escape(Workspace& workspace) {
    workspace.shown_in(Dock::page).empty() ? back_out(workspace) : workspace.hide(Dock::page);
}

}  // namespace

Actions edit_actions() {
    // clang-format off
    return {
        {"undo", "Undo", "Take back the last edit", "Edit", {"Ctrl+Z"}, [](Workspace& s) { s.undo(); },
         [](const Workspace& s) { return ActionState{s.document().can_undo()}; }, false, true},
        {"redo", "Redo", "Make the edit again", "Edit", {"Ctrl+Shift+Z", "Ctrl+Y"}, [](Workspace& s) { s.redo(); },
         [](const Workspace& s) { return ActionState{s.document().can_redo()}; }, false, true},
        {"cut", "Cut", "Copy the selection, then delete it", "Edit/Clipboard", {"Ctrl+X"}, cut, with_selection},
        {"copy", "Copy", "Copy the selection, with the links within it", "Edit/Clipboard", {"Ctrl+C"}, copy,
         with_selection},
        {"paste", "Paste", "Add what was copied, from this scene or another", "Edit/Clipboard", {"Ctrl+V"}, paste,
         unless_locked},
        {"duplicate", "Duplicate", "Add a copy of the selection beside it", "Edit/Clipboard", {"Ctrl+D"}, duplicate,
         with_selection},
        {"delete", "Delete", "Delete the selection, and what cannot do without it", "Edit/Clipboard",
         {"X", "Delete", "Backspace"}, remove, with_selection},
        {"group", "Group", "Put the selection in a group, to move as one", "Edit/Arrange", {"Ctrl+G"}, group,
         with_selection},
        {"ungroup", "Ungroup", "Take the selected group away, and keep what is in it", "Edit/Arrange",
         {"Ctrl+Shift+G"}, ungroup, with_group},
        {"reset_location", "Reset location", "Put the selection at its parent's origin", "Edit/Arrange", {"Alt+G"},
         to_each("Reset the location", reset_location), with_selection},
        {"reset_scale", "Reset scale", "Make the selection a meter each way", "Edit/Arrange", {"Alt+S"},
         to_each("Reset the scale", reset_dimensions), with_selection},
        {"select_all", "Select all", "Select everything", "Edit/Select", {"Ctrl+A"},
         [](Workspace& s) { s.select(all_entities(s.setup())); }},
        {"select_next", "Select next", "Select the next thing", "Edit/Select", {"Ctrl+Down"},
         [](Workspace& s) { select_next(s, 1); }, {}, false, true},
        {"select_previous", "Select previous", "Select the thing before", "Edit/Select", {"Ctrl+Up"},
         [](Workspace& s) { select_next(s, -1); }, {}, false, true},
        {"deselect", "Deselect", "Give up the drag or the tool, or else select nothing", "Edit/Select", {"Esc"}, escape},
    };
    // clang-format on
}

}  // namespace freebody
