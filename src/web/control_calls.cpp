// Actions, the outliner, and the words round the picture.
#include <algorithm>
#include <utility>

#include "studio/controls.hpp"
#include "studio/document.hpp"
#include "studio/editing/tools.hpp"
#include "studio/files.hpp"
#include "studio/game/game.hpp"
#include "studio/help.hpp"
#include "studio/palette.hpp"
#include "studio/panel_layout.hpp"
#include "studio/view/viewpoint.hpp"
#include "web/bridge.hpp"
#include "web/docks.hpp"

namespace freebody::web {

FREEBODY_STRUCT(ActionGroup, title, actions);
FREEBODY_STRUCT(Menu, title, groups);
FREEBODY_STRUCT(Message, text, error, serial);
FREEBODY_STRUCT(OutlineRow, depth, name, icon, help);
FREEBODY_STRUCT(PaletteColor, name, light, dark);

namespace {

auto tables(const Bridge& /*unused*/) {
    return Record<"Tables">()
        .with<"menus">(all_menus())
        .with<"toolStrip">(tool_strip())
        .with<"selectionMenu">(selection_menu())
        .with<"palette">(std::vector(palette_colors.begin(), palette_colors.end()))
        .with<"usualColors">(map_each(usual_colors(), [](const Choice& color) { return color.value; }));
}

auto face_record(const Studio& studio, const ActionInfo& info) {
    const ActionFace face = face_of(studio, info);
    return Record<"Face">()
        .with<"label">(face.label)
        .with<"help">(face.help)
        .with<"icon">(face.icon)
        .with<"keys">(info.keys)
        .with<"enabled">(face.state.enabled)
        .with<"on">(face.state.on)
        .with<"toggles">(info.toggles && info.label_when_on.empty());
}

auto faces_of(const Studio& studio) {
    std::map<std::string_view, decltype(face_record(studio, {}))> faces;
    for (const ActionInfo& info : all_actions()) faces[info.id] = face_record(studio, info);
    return faces;
}

auto outliner_of(Bridge& bridge) {
    const Studio& studio = bridge.studio;
    if (std::exchange(bridge.outlined, studio.shared_setup()) != studio.shared_setup()) {
        std::vector<OutlineRow> rows = outline_of(studio);
        if (rows != bridge.outline) bridge.outline_version = ++bridge.serial;
        bridge.outline = std::move(rows);
    }
    return Record<"OutlinerView">()
        .with<"shown">(shows_outliner(studio))
        .with<"version">(bridge.outline_version)
        .with<"selected">(selected_rows(studio, bridge.outline))
        .with<"locked">(is_locked(studio));
}

std::string selection_in_words(const Studio& studio) {
    const std::vector<Thing>& things = studio.selection();
    if (things.size() == 1) return name_of(studio.setup(), things[0]);
    return things.empty() ? "" : std::to_string(things.size()) + " things";
}

/// The user is in the middle of something, or has yet to find out how to shoot.
bool hint_matters(const Studio& studio) {
    return studio.tools().tool || studio.tools().drag || (is_playing_level(studio) && studio.game().sitting.shots == 0);
}

auto view(Bridge& bridge) {
    const Studio& studio = bridge.studio;
    if (std::exchange(bridge.kept, studio.own_document().setup()) != studio.own_document().setup())
        bridge.work_version = ++bridge.serial;
    return Record<"View">()
        .with<"title">(scene_title(studio))
        .with<"source">(studio.own_document().source())
        .with<"unsaved">(has_unsaved_work(studio))
        .with<"workVersion">(bridge.work_version)
        .with<"dark">(studio.viewpoint().dark)
        .with<"muted">(studio.game().muted)
        .with<"stars">(write_progress(studio.game().progress))
        .with<"hint">(hint_of(studio))
        .with<"hintMatters">(hint_matters(studio))
        .with<"toolInHand">(studio.tools().tool != nullptr)
        .with<"status">(status_in_words(studio))
        .with<"selection">(selection_in_words(studio))
        .with<"verdict">(is_playing_level(studio) ? studio.game().sitting.verdict : "")
        .with<"message">(studio.message())
        .with<"actions">(faces_of(studio))
        .with<"outliner">(outliner_of(bridge))
        .with<"docks">(DockWriter(bridge).docks());
}

std::vector<OutlineRow> outline(const Bridge& bridge) { return bridge.outline; }

/// Throws if the scene has changed since the page saw the rows.
Thing thing_in_row(const Bridge& bridge, int row) {
    if (bridge.outlined != bridge.studio.shared_setup() && outline_of(bridge.studio) != bridge.outline)
        throw BadInput("the scene has just changed; try that again");
    return bridge.outline.at(row).thing;
}

void select_rows(Bridge& bridge, const std::vector<int>& rows) {
    std::vector<Thing> things;
    things.reserve(rows.size());
    for (const int row : rows)
        things.push_back(things.empty() ? thing_in_row(bridge, row) : bridge.outline.at(row).thing);
    bridge.studio.select(std::move(things));
}

void rename_row(Bridge& bridge, int row, const std::string& name) {
    rename(bridge.studio, thing_in_row(bridge, row), name);
}

/// A negative row is the top of the tree.
void move_under_row(Bridge& bridge, int row) {
    reparent(bridge.studio, bridge.studio.selection(),
             row < 0 ? std::nullopt : std::optional(thing_in_row(bridge, row)));
}

/// Gives whether the key has a use just now.
bool press_key(Studio& studio, std::string_view key, bool repeated) {
    const ActionInfo* info = action_on_key(studio, key);
    if (info != nullptr && (info->repeats || !repeated)) perform(studio, info->id);
    return info != nullptr;
}

void say(Studio& studio, const std::string& text, bool error) { studio.say(text, error); }

auto rank_page(const Bridge& /*unused*/, const std::string& page) { return manual_rank(page); }

}  // namespace

Calls control_calls() {
    return {
        call("tables", tables),
        call("view", view),
        call("outline", outline),
        call("selectRows", select_rows, "rows"),
        call("renameRow", rename_row, "row", "name"),
        call("moveUnderRow", move_under_row, "row"),
        call("perform", perform, "action"),
        call("pressKey", press_key, "key", "repeated"),
        call("findActions", find_actions, "words"),
        call("say", say, "text", "error"),
        call("manualRank", rank_page, "page"),
    };
}

}  // namespace freebody::web
