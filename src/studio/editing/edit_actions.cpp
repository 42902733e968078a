// Undo, the clipboard, and what is done to the selection as a whole.
#include <algorithm>
#include <utility>

#include "scene/edit/excerpt.hpp"
#include "scene/edit/meshes.hpp"
#include "scene/edit/restructure.hpp"
#include "scene/edit/things.hpp"
#include "scene/edit/transform.hpp"
#include "scene/mesh/import.hpp"
#include "studio/actions.hpp"
#include "studio/document.hpp"
#include "studio/editing/adding.hpp"
#include "studio/editing/tools.hpp"
#include "studio/panel.hpp"
#include "studio/request.hpp"
#include "studio/studio.hpp"
#include "studio/view/bounds.hpp"

namespace freebody {
namespace {

using Sort = Thing::Sort;

ActionState with_selection(const Studio& studio) { return {!studio.selection().empty() && !is_locked(studio)}; }

ActionState with_group(const Studio& studio) {
    const std::vector<Thing>& things = studio.selection();
    return {with_selection(studio).enabled &&
            std::any_of(things.begin(), things.end(), [](const Thing& thing) { return thing.sort == Sort::group; })};
}

std::function<void(Studio&)> to_each(const char* label, void (*change)(Scene&, const Setup&, const Thing&)) {
    return [=](Studio& studio) {
        studio.edit(label, [&](Scene& scene) {
            for (const Thing& thing : studio.selection()) change(scene, studio.setup(), thing);
        });
    };
}

void remove(Studio& studio) {
    studio.edit("Delete", [&](Scene& scene) {
        remove_things(scene, studio.setup(), studio.selection());
        drop_unused_meshes(scene);
    });
    studio.select({});
}

/// Beside what it would otherwise stand in; a seated body goes along its seat.
void insert(Studio& studio, const std::string& label, const Scene& excerpt) {
    std::vector<Thing> added;
    studio.edit(label, [&](Scene& scene) {
        pin_names(scene, studio.setup());
        added = insert_excerpt(scene, excerpt, true);
        const Setup setup = compile(scene);
        const std::vector<Thing> moved = outermost(scene, setup, added);
        const Placement* lone = moved.size() == 1 ? &placement_of(setup, moved[0]) : nullptr;
        const Vec3 way = lone != nullptr && lone->seat ? rotate(lone->base.rotation, {1, 0, 0}) : Vec3{1, 0, 0};
        move_things(scene, setup, added, {room_beside(setup, added) / std::max(std::abs(way.x), 0.3) * way});
        std::erase_if(added, [&, all = added](const Thing& thing) {
            const std::optional<Thing>& parent = placement_of(setup, thing).parent;
            return parent && parent->sort == Sort::group && std::find(all.begin(), all.end(), *parent) != all.end();
        });
    });
    studio.select(std::move(added));
}

void duplicate(Studio& studio) {
    insert(studio, "Duplicate", excerpt_of(studio.scene(), studio.setup(), studio.selection(), false));
}

void copy(Studio& studio) {
    studio.request({CopyText{write_scene(excerpt_of(studio.scene(), studio.setup(), studio.selection(), true))}});
}

void cut(Studio& studio) {
    copy(studio);
    remove(studio);
}

void paste(Studio& studio) {
    studio.request({PasteText{[](Studio& own, const std::string& text) {
        if (text.find("\"freebody\"") == std::string::npos)
            throw BadInput("the clipboard holds nothing that was copied from a scene");
        insert(own, "Paste", read_scene(text).scene);
    }}});
}

/// The group stands where its members' parent does, so that none of their numbers change.
void group(Studio& studio) {
    const Setup& setup = studio.setup();
    std::vector<Thing> members = studio.selection();
    std::erase_if(members, [&](const Thing& thing) {
        const auto holds = [&](const Thing& other) { return is_within(setup, thing, other); };
        return thing.sort == Sort::contact || std::any_of(studio.selection().begin(), studio.selection().end(), holds);
    });
    if (members.empty()) throw BadInput("a contact pair has no place, and so no group");
    Thing made;
    studio.edit("Group", [&](Scene& scene) {
        Value entry;
        entry.set("name", {unique_name(scene, "group")});
        if (const auto& parent = placement_of(setup, members[0]).parent) entry.set("parent", {name_of(setup, *parent)});
        made = add_thing(scene, Sort::group, entry);
        const Setup grown = compile(scene);
        for (const Thing& member : members) set_parent(scene, grown, member, made);
    });
    studio.select({made});
}

void ungroup(Studio& studio) {
    std::vector<std::string> freed;
    studio.edit("Ungroup", [&](Scene& scene) {
        for (const Thing& chosen : studio.selection()) {
            if (chosen.sort != Sort::group) continue;
            const Setup setup = compile(scene);
            const Thing group = *thing_named(setup, name_of(studio.setup(), chosen));
            for (const Thing& thing : all_things(setup)) {
                if (placement_of(setup, thing).parent != group) continue;
                set_parent(scene, setup, thing, placement_of(setup, group).parent);
                freed.push_back(name_of(setup, thing));
            }
            erase_at(scene.root, path_of(group));
        }
    });
    std::vector<Thing> things;
    for (const std::string& name : freed) {
        if (const std::optional<Thing> thing = thing_named(studio.setup(), name)) things.push_back(*thing);
    }
    studio.select(std::move(things));
}

void select_next(Studio& studio, int step) {
    const std::vector<Thing> all = all_things(studio.setup());
    if (all.empty()) return;
    const auto found =
        studio.selection().empty() ? all.end() : std::find(all.begin(), all.end(), studio.selection().back());
    const auto count = std::ssize(all);
    studio.select(
        {all[found == all.end() ? (step > 0 ? 0 : count - 1) : (found - all.begin() + step + count) % count]});
}

void escape(Studio& studio) { studio.shown_in(Dock::page).empty() ? back_out(studio) : studio.hide(Dock::page); }

}  // namespace

Actions edit_actions() {
    // clang-format off
    return {
        {"undo", "Undo", "Take back the last edit", "Edit", {"Ctrl+Z"}, [](Studio& s) { s.undo(); },
         [](const Studio& s) { return ActionState{s.document().can_undo()}; }, false, true},
        {"redo", "Redo", "Make the edit again", "Edit", {"Ctrl+Shift+Z", "Ctrl+Y"}, [](Studio& s) { s.redo(); },
         [](const Studio& s) { return ActionState{s.document().can_redo()}; }, false, true},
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
        {"reset_scale", "Reset scale", "Make the selection a metre each way", "Edit/Arrange", {"Alt+S"},
         to_each("Reset the scale", reset_dimensions), with_selection},
        {"select_all", "Select all", "Select everything", "Edit/Select", {"Ctrl+A"},
         [](Studio& s) { s.select(all_things(s.setup())); }},
        {"select_next", "Select next", "Select the next thing", "Edit/Select", {"Ctrl+Down"},
         [](Studio& s) { select_next(s, 1); }, {}, false, true},
        {"select_previous", "Select previous", "Select the thing before", "Edit/Select", {"Ctrl+Up"},
         [](Studio& s) { select_next(s, -1); }, {}, false, true},
        {"deselect", "Deselect", "Give up the drag or the tool, or else select nothing", "Edit/Select", {"Esc"}, escape},
    };
    // clang-format on
}

}  // namespace freebody
