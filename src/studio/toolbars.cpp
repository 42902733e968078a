#include "studio/toolbars.hpp"

#include "classroom/classroom.hpp"
#include "classroom/quiz.hpp"
#include "workspace/document.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Style = ButtonStyle;
using Buttons = std::vector<BarButton>;

struct MoreTools {
    bool wanted = false;
};

/// The mode's own panel, and the graphs where there is a timeline to go with them.
bool is_plain_tab(const Workspace& workspace, std::string_view panel) {
    const bool has_timeline =
        workspace.is_in(ModeKind::lesson) || workspace.is_in(ModeKind::replay) || workspace.is_in(ModeKind::questions);
    return panel == workspace.mode().layout().panels.front() || (panel == "graphs" && has_timeline);
}

bool is_plain(const Workspace& workspace, Dock dock) {
    const std::string_view shown = workspace.shown_in(dock);
    return shown.empty() || is_plain_tab(workspace, shown);
}

/// A panel that a menu or a dropped file brings up needs its tab.
bool shows_all_tools(const Workspace& workspace) {
    if (!workspace.mode().allows(workspace, "show_readings")) return false;
    return workspace.is_in(ModeKind::editor) || workspace.part<MoreTools>().wanted ||
           !is_plain(workspace, Dock::right) || !is_plain(workspace, Dock::bottom);
}

void toggle_more_tools(Workspace& workspace) {
    const bool wanted = workspace.part<MoreTools>().wanted = !shows_all_tools(workspace);
    workspace.show(workspace.mode().layout().panels.front());
    if (!wanted && !is_plain(workspace, Dock::bottom)) workspace.hide(Dock::bottom);
}

Toolbars editor_bars() {
    using enum Priority;
    return {.before_title = {{"new", Style::logo, useful},
                             {"back", Style::icon, always, "Back"},
                             {"lesson", Style::labelled, always, "Lesson"},
                             {"play_level", Style::labelled, always, "Level"},
                             {"visit", Style::labelled, always, "Visit"},
                             {"menu", Style::labelled, spare},
                             {"cube", Style::labelled, spare},
                             {"wire", Style::labelled, spare},
                             {"demo", Style::labelled, spare},
                             {"add", Style::primary},
                             {"open", Style::icon, useful},
                             {"save", Style::icon, useful},
                             {"share", Style::icon, useful},
                             {"undo"},
                             {"redo", Style::icon, useful}},
            .after_title = {{"labs", Style::labelled, always, "Labs"},
                            {"puzzles", Style::labelled, always, "Puzzles"},
                            {"island", Style::labelled, always, "Island"},
                            {"your_work", Style::icon, useful},
                            {"search", Style::icon, useful},
                            {"more", Style::icon, always, "Menus"},
                            {"theme", Style::icon, useful},
                            {"info", Style::icon, useful},
                            {"bug", Style::icon, spare}},
            .tool_strip = {
                {"Panels", {"outliner"}}, {"Handles", {"move", "rotate", "scale", "snap"}}, {"Draw", {"add_pen"}}}};
}

Buttons question_buttons(const Workspace& workspace) {
    if (worksheet_rules(workspace) != nullptr)
        return teacher_button(workspace) ? Buttons{{"assignments", Style::labelled, Priority::always, "Mark"}}
                                         : Buttons{};
    Buttons buttons{{"add_to_worksheet", Style::labelled, Priority::useful, "Assign"}};
    if (is_lab(*workspace.own_document().setup()))
        buttons.push_back({"lesson", Style::labelled, Priority::always, "Explore"});
    return buttons;
}

Buttons own_buttons(const Workspace& workspace) {
    if (workspace.is_in(ModeKind::level)) return {{"mute", Style::labelled, Priority::always, "Mute"}};
    if (workspace.is_in(ModeKind::island)) return {{"play", Style::labelled, Priority::always, "Play"}};
    if (workspace.is_in(ModeKind::questions)) return question_buttons(workspace);
    Buttons buttons{{"report", Style::labelled, Priority::always, "Report"}};
    if (workspace.is_in(ModeKind::lesson) && teacher_button(workspace)) {
        buttons.push_back(
            {"assignments", Style::labelled, Priority::always, workspace.setup().assignment ? "Mark" : "Assign"});
    }
    return buttons;
}

Toolbars student_bars(const Workspace& workspace) {
    Toolbars bars{.before_title = {{"places", Style::logo, Priority::always, "Go to"},
                                   {"back", Style::labelled, Priority::always, "Back"},
                                   {"labs", Style::labelled, Priority::useful, "Labs"}},
                  .after_title = own_buttons(workspace)};
    if (!workspace.is_in(ModeKind::lesson) && !workspace.is_in(ModeKind::questions)) {
        const Priority of_the_map = workspace.is_in(ModeKind::level) ? Priority::always : Priority::spare;
        bars.before_title.insert(bars.before_title.end(), {{"puzzles", Style::labelled, of_the_map, "Puzzles"},
                                                           {"island", Style::labelled, Priority::spare},
                                                           {"your_work", Style::labelled, Priority::spare}});
    }
    bars.after_title.insert(bars.after_title.end(), {{"more_tools", Style::labelled, Priority::always, "Tools"},
                                                     {"edit", Style::labelled, Priority::always, "Edit"},
                                                     {"more", Style::icon, Priority::always, "Menus"}});
    return bars;
}

void add_all_tools(const Workspace& workspace, Toolbars& bars) {
    using enum Priority;
    bars.tool_strip.insert(bars.tool_strip.end(), {{"Views", {"side_view", "top_view", "front_view", "lock_side"}},
                                                   {"Camera", {"frame", "follow", "reset_view"}},
                                                   {"Show", {"velocity_arrows", "names"}}});
    bars.before_track = {{"play", Style::labelled},
                         {"reset"},
                         {"previous_event", Style::icon, spare},
                         {"step_back", Style::icon, useful},
                         {"step_forward", Style::icon, useful},
                         {"next_event"}};
    bars.after_track = {{"slower", Style::icon, spare}, {"faster", Style::icon, spare}, {"loop", Style::icon, spare}};
    if (!workspace.is_in(ModeKind::editor))
        bars.after_title.insert(bars.after_title.begin(), {"share", Style::labelled, useful, "Share"});
    if (workspace.is_in(ModeKind::island)) bars.before_track.erase(bars.before_track.begin());  // the header has it
}

}  // namespace

Toolbars toolbars_of(const Workspace& workspace) {
    Toolbars bars = workspace.is_in(ModeKind::editor) ? editor_bars() : student_bars(workspace);
    // A way to another mode takes up room only while it leads somewhere.
    std::erase_if(bars.before_title, [&](const BarButton& button) {
        const Action& id = button.action;
        return (id == "back" || id == "lesson" || id == "play_level" || id == "visit") &&
               !state_of(workspace, info_of(workspace, id)).enabled;
    });
    if (is_worksheet(*workspace.own_document().setup()))
        std::erase_if(bars.after_title, [](const BarButton& button) { return button.action == "edit"; });
    const bool all = shows_all_tools(workspace);
    for (const std::string_view panel : workspace.mode().layout().panels) {
        if ((all || is_plain_tab(workspace, panel)) && is_available(workspace, panel_called(workspace, panel)))
            bars.tabs.emplace_back(panel);
    }
    if (all) {
        add_all_tools(workspace, bars);
    } else if (is_plain_tab(workspace, "graphs")) {
        bars.arrangement = Arrangement::plain;
        bars.before_track = {{"play", Style::primary}, {"reset"}, {"next_event"}};
    } else {
        bars.arrangement = Arrangement::floating;
    }
    return bars;
}

Actions toolbar_actions() {
    // clang-format off
    return {
        {"places", "Go to", "Labs, puzzles, the island, your work, or a new scene", "", {},
         [](Workspace& s) { s.request({ShowActions::places}); }},
        {"more_tools", "More tools", "Show or hide the instruments, graphs, tables, views and time buttons", "View/Panels", {},
         toggle_more_tools,
         [](const Workspace& s) { return s.is_in(ModeKind::editor) ? ActionState{false} : ActionState{true, shows_all_tools(s)}; }, true},
    };
    // clang-format on
}

}  // namespace freebody
