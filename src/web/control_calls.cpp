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

namespace freebody::web {
namespace {

Json group_json(const ActionGroup& group) {
    return JsonObject().with("title", group.title).with("actions", json_list(group.actions)).done();
}

Json tables(Bridge& /*unused*/, const Given& /*unused*/) {
    const auto menu_json = [](const Menu& menu) {
        return JsonObject().with("title", menu.title).with("groups", json_list(menu.groups, group_json)).done();
    };
    const auto color_json = [](const PaletteColor& color) {
        return JsonObject().with("name", color.name).with("light", color.light).with("dark", color.dark).done();
    };
    return JsonObject()
        .with("menus", json_list(all_menus(), menu_json))
        .with("toolStrip", json_list(tool_strip(), group_json))
        .with("selectionMenu", json_list(selection_menu()))
        .with("palette", json_list(palette_colors, color_json))
        .with("usualColors", json_list(usual_colors(), [](const Choice& color) { return color.value; }))
        .done();
}

Json faces_of(const Studio& studio) {
    JsonObject faces;
    for (const ActionInfo& info : all_actions()) {
        const ActionFace face = face_of(studio, info);
        faces.with(info.id, JsonObject()
                                .with("label", face.label)
                                .with("help", face.help)
                                .with("icon", face.icon)
                                .with("keys", json_list(info.keys))
                                .with("enabled", face.state.enabled)
                                .with("on", face.state.on)
                                .with("toggles", info.toggles && info.label_when_on.empty())
                                .done());
    }
    return faces.done();
}

Json outliner_of(Bridge& bridge) {
    const Studio& studio = bridge.studio;
    if (std::exchange(bridge.outlined, studio.shared_setup()) != studio.shared_setup()) {
        std::vector<OutlineRow> rows = outline_of(studio);
        if (rows != bridge.outline) bridge.outline_version = ++bridge.serial;
        bridge.outline = std::move(rows);
    }
    return JsonObject()
        .with("shown", shows_outliner(studio))
        .with("version", bridge.outline_version)
        .with("selected", json_list(selected_rows(studio, bridge.outline)))
        .with("locked", is_locked(studio))
        .done();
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

Json view(Bridge& bridge, const Given& /*unused*/) {
    const Studio& studio = bridge.studio;
    if (std::exchange(bridge.kept, studio.own_document().setup()) != studio.own_document().setup())
        bridge.work_version = ++bridge.serial;
    const Message& message = studio.message();
    return JsonObject()
        .with("title", scene_title(studio))
        .with("source", studio.own_document().source())
        .with("unsaved", has_unsaved_work(studio))
        .with("workVersion", bridge.work_version)
        .with("dark", studio.viewpoint().dark)
        .with("muted", studio.game().muted)
        .with("stars", write_progress(studio.game().progress))
        .with("hint", hint_of(studio))
        .with("hintMatters", hint_matters(studio))
        .with("toolInHand", studio.tools().tool != nullptr)
        .with("status", status_in_words(studio))
        .with("selection", selection_in_words(studio))
        .with("verdict", is_playing_level(studio) ? studio.game().sitting.verdict : "")
        .with(
            "message",
            JsonObject().with("text", message.text).with("error", message.error).with("serial", message.serial).done())
        .with("actions", faces_of(studio))
        .with("outliner", outliner_of(bridge))
        .with("docks", docks_of(bridge))
        .done();
}

Json outline(Bridge& bridge, const Given& /*unused*/) {
    return json_list(bridge.outline, [](const OutlineRow& row) {
        return JsonObject()
            .with("depth", row.depth)
            .with("name", row.name)
            .with("icon", row.icon)
            .with("help", row.help)
            .done();
    });
}

/// Throws if the scene has changed since the page saw the rows.
Thing thing_in_row(const Bridge& bridge, int row) {
    if (bridge.outlined != bridge.studio.shared_setup() && outline_of(bridge.studio) != bridge.outline)
        throw BadInput("the scene has just changed; try that again");
    return bridge.outline.at(row).thing;
}

Json select_rows(Bridge& bridge, const Given& given) {
    std::vector<Thing> things;
    things.reserve(given.texts.size());
    for (std::size_t i = 0; i < given.texts.size(); ++i)
        things.push_back(i == 0 ? thing_in_row(bridge, given.whole(i)) : bridge.outline.at(given.whole(i)).thing);
    bridge.studio.select(std::move(things));
    return {};
}

Json rename_row(Bridge& bridge, const Given& given) {
    rename(bridge.studio, thing_in_row(bridge, given.whole(0)), given.text(1));
    return {};
}

Json move_under_row(Bridge& bridge, const Given& given) {
    const int row = given.whole(0);
    reparent(bridge.studio, bridge.studio.selection(),
             row < 0 ? std::nullopt : std::optional(thing_in_row(bridge, row)));
    return {};
}

Json perform_action(Bridge& bridge, const Given& given) {
    perform(bridge.studio, given.text(0));
    return {};
}

/// Gives whether the key has a use just now.
Json press_key(Bridge& bridge, const Given& given) {
    const ActionInfo* info = action_on_key(bridge.studio, given.text(0));
    if (info != nullptr && (info->repeats || !given.flag(1))) perform(bridge.studio, info->id);
    return json(info != nullptr);
}

Json find(Bridge& bridge, const Given& given) { return json_list(find_actions(bridge.studio, given.text(0))); }

Json say(Bridge& bridge, const Given& given) {
    bridge.studio.say(given.text(0), given.flag(1));
    return {};
}

Json rank_page(Bridge& /*unused*/, const Given& given) { return json(manual_rank(given.text(0))); }

}  // namespace

Calls control_calls() {
    return {{"tables", tables},          {"view", view},
            {"outline", outline},        {"selectRows", select_rows},
            {"renameRow", rename_row},   {"moveUnderRow", move_under_row},
            {"perform", perform_action}, {"pressKey", press_key},
            {"findActions", find},       {"say", say},
            {"manualRank", rank_page}};
}

}  // namespace freebody::web
