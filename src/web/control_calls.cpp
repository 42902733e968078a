// Actions, the outliner, and the words round the picture.
#include <algorithm>
#include <utility>

#include "studio/controls.hpp"
#include "studio/features.hpp"
#include "studio/help.hpp"
#include "studio/panel_layout.hpp"
#include "studio/toolbars.hpp"
#include "viewport/pointing.hpp"
#include "web/bridge.hpp"
#include "web/docks.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/palette.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::web {

FREEBODY_STRUCT(ActionGroup, title, actions);
FREEBODY_ENUM(Arrangement, full, plain, floating);
FREEBODY_ENUM(ButtonStyle, icon, labelled, primary, logo);
FREEBODY_ENUM(Priority, always, useful, spare);
FREEBODY_STRUCT(BarButton, action, style, priority, caption);
FREEBODY_STRUCT(Toolbars, arrangement, before_title, after_title, tool_strip, before_track, after_track, tabs);
FREEBODY_STRUCT(Menu, title, groups);
FREEBODY_STRUCT(Message, text, error, serial);
FREEBODY_STRUCT(OutlineRow, depth, name, icon, help);
FREEBODY_STRUCT(PaletteColor, name, light, dark);

namespace {

auto tables(const Bridge& /*unused*/) {
    return Record<"Tables">()
        .with<"keepingDelay">(keeping_delay)
        .with<"menus">(all_menus())
        .with<"placesMenu">(places_menu())
        .with<"selectionMenu">(selection_menu())
        .with<"palette">(std::vector(palette_colors.begin(), palette_colors.end()))
        .with<"usualColors">(map_each(usual_colors(), [](const Choice& color) { return color.value; }));
}

auto face_record(const Studio& studio, const ActionInfo& info) {
    const ActionFace face = face_of(studio.workspace(), info);
    return Record<"Face">()
        .with<"label">(face.label)
        .with<"help">(face.help)
        .with<"icon">(face.icon)
        .with<"keys">(info.keys)
        .with<"enabled">(face.state.enabled)
        .with<"on">(face.state.on)
        .with<"radio">(info.radio)
        .with<"toggles">(info.toggles && info.label_when_on.empty());
}

auto faces_of(const Studio& studio) {
    std::map<std::string_view, decltype(face_record(studio, {}))> faces;
    for (const ActionInfo& info : all_actions()) faces[info.id] = face_record(studio, info);
    return faces;
}

auto outliner_of(Bridge& bridge) {
    const Studio& studio = bridge.studio;
    if (std::exchange(bridge.outlined, studio.workspace().shared_setup()) != studio.workspace().shared_setup()) {
        std::vector<OutlineRow> rows = outline_of(studio.workspace());
        if (rows != bridge.outline) bridge.outline_version = ++bridge.serial;
        bridge.outline = std::move(rows);
    }
    return Record<"OutlinerView">()
        .with<"shown">(shows_outliner(studio.workspace()))
        .with<"version">(bridge.outline_version)
        .with<"selected">(selected_rows(studio.workspace(), bridge.outline))
        .with<"locked">(is_locked(studio.workspace()));
}

std::string selection_in_words(const Studio& studio) {
    const std::vector<EntityId>& entities = studio.workspace().selection();
    if (entities.size() == 1) return name_of(studio.workspace().setup(), entities[0]);
    return entities.empty() ? "" : std::to_string(entities.size()) + " things";
}

auto view(Bridge& bridge) {
    const Studio& studio = bridge.studio;
    return Record<"View">()
        .with<"title">(scene_title(studio.workspace()))
        .with<"source">(studio.workspace().own_document().source())
        .with<"unsaved">(has_unsaved_work(studio.workspace()))
        .with<"dark">(studio.session().dark)
        .with<"muted">(studio.session().muted)
        .with<"hint">(hint_of(studio.workspace()))
        .with<"hintMatters">(hint_matters(studio.workspace()))
        .with<"toolInHand">(studio.workspace().tools().tool != nullptr)
        .with<"status">(status_in_words(studio.workspace()))
        .with<"selection">(selection_in_words(studio))
        .with<"verdict">(verdict_in_words(studio.workspace()))
        .with<"message">(studio.workspace().message())
        .with<"actions">(faces_of(studio))
        .with<"toolbars">(toolbars_of(studio.workspace()))
        .with<"outliner">(outliner_of(bridge))
        .with<"docks">(DockWriter(bridge).docks());
}

std::vector<OutlineRow> outline(const Bridge& bridge) { return bridge.outline; }

/// Throws if the scene has changed since the page saw the rows.
EntityId entity_in_row(const Bridge& bridge, int row) {
    if (bridge.outlined != bridge.studio.workspace().shared_setup() &&
        outline_of(bridge.studio.workspace()) != bridge.outline)
        throw BadInput("the scene has just changed; try that again");
    return bridge.outline.at(row).entity;
}

void select_rows(Bridge& bridge, const std::vector<int>& rows) {
    std::vector<EntityId> entities;
    entities.reserve(rows.size());
    for (const int row : rows)
        entities.push_back(entities.empty() ? entity_in_row(bridge, row) : bridge.outline.at(row).entity);
    select_from_list(bridge.studio.workspace(), std::move(entities));
}

void rename_in_row(Bridge& bridge, int row, const std::string& name) {
    rename_row(bridge.studio.workspace(), entity_in_row(bridge, row), name);
}

/// A negative row is the top of the tree.
void move_under_row(Bridge& bridge, int row) {
    move_under(bridge.studio.workspace(), row < 0 ? std::nullopt : std::optional(entity_in_row(bridge, row)));
}

void perform_action(Studio& studio, std::string_view action) {
    press_button(studio.workspace(), action);
    studio.settle();
}

/// Gives whether the key has a use just now.
bool press_key(Studio& studio, std::string_view key, bool repeated) {
    const ActionInfo* info = action_on_key(studio.workspace(), key);
    if (info != nullptr && (info->repeats || !repeated) && !holds_back_key(studio.workspace(), key))
        perform(studio, info->id);
    return info != nullptr;
}

void let_go_of_key(Studio& studio, std::string_view key) { release_key(studio.workspace(), key); }

void say(Studio& studio, const std::string& text, bool error) { studio.workspace().say(text, error); }

auto rank_page(const Bridge& /*unused*/, const std::string& page) { return manual_rank(page); }

}  // namespace

Calls control_calls() {
    return {
        call("tables", tables),
        call("view", view),
        call("outline", outline),
        call("selectRows", select_rows, "rows"),
        call("renameRow", rename_in_row, "row", "name"),
        call("moveUnderRow", move_under_row, "row"),
        call("perform", perform_action, "action"),
        call("pressKey", press_key, "key", "repeated"),
        call("releaseKey", let_go_of_key, "key"),
        call("findActions", find_actions, "words"),
        call("say", say, "text", "error"),
        call("manualRank", rank_page, "page"),
    };
}

}  // namespace freebody::web
