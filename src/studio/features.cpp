#include "studio/features.hpp"

#include "analysis/analysis.hpp"
#include "analysis/graphs.hpp"
#include "analysis/panels.hpp"
#include "classroom/classroom.hpp"
#include "classroom/lesson.hpp"
#include "classroom/question_maker.hpp"
#include "classroom/quiz.hpp"
#include "editor/adding.hpp"
#include "editor/drawing_tools.hpp"
#include "editor/editor_mode.hpp"
#include "editor/fill_tool.hpp"
#include "editor/inspector.hpp"
#include "editor/level_maker.hpp"
#include "editor/mesh_import.hpp"
#include "forms/parameter_rows.hpp"
#include "forms/unknowns.hpp"
#include "game/levels.hpp"
#include "game/piloting.hpp"
#include "game/workshop.hpp"
#include "instruments/driving.hpp"
#include "instruments/instruments.hpp"
#include "instruments/stopwatch.hpp"
#include "island/replay.hpp"
#include "island/visit.hpp"
#include "studio/basket.hpp"
#include "studio/clip.hpp"
#include "studio/file_actions.hpp"
#include "studio/gallery.hpp"
#include "studio/navigation.hpp"
#include "studio/share_panel.hpp"
#include "studio/toolbars.hpp"
#include "studio/your_work.hpp"
#include "viewport/framing.hpp"
#include "viewport/look_ahead.hpp"
#include "viewport/pen.hpp"
#include "viewport/pointing.hpp"
#include "workspace/measure_results.hpp"
#include "workspace/playback.hpp"

namespace freebody {
namespace {

/// So that the finder and the menus lead to the tabs that give answers.
Actions tab_actions() {
    const auto tab = [](const std::string& panel, const char* label, const char* help) {
        return ActionInfo{"show_" + panel,
                          label,
                          help,
                          "View/Tabs",
                          {},
                          [panel](Workspace& s) { s.show(panel); },
                          [panel](const Workspace& s) { return ActionState{is_available(s, panel_called(s, panel))}; }};
    };
    return {tab("graphs", "Graphs", "Graph any reading against time, or against another"),
            tab("readings", "Readings", "Read the numbers at the time that is shown, and the scene's measures"),
            tab("sweep", "Sweep", "Run the scene for many values of a parameter"),
            tab("solve", "Solve", "Find the value with which something comes true")};
}

Actions gather_actions() {
    Actions all;
    const auto add = [&](const Actions& area, std::optional<ModeKind> mode = std::nullopt) {
        for (const ActionInfo& info : area) all.emplace_back(info).mode = mode;
    };
    add(file_actions());
    add(edit_actions());
    // Where several that are enabled share a key, the first has it.
    add(pen_actions());
    add(driving_actions());
    for (const Actions& area : {fill_actions(), shape_actions(), drawing_actions(), link_actions(), effector_actions(),
                                assembly_actions(), mesh_actions(), level_maker_actions(), question_actions()}) {
        add(area, ModeKind::editor);
    }
    for (const Actions& area :
         {navigation_actions(), toolbar_actions(), classroom_actions(), worksheet_actions(), sharing_actions(),
          playback_actions(), stopwatch_actions(), view_actions(), tab_actions()})
        add(area);
    for (const Actions& area : {game_actions(), workshop_actions(), pilot_actions()}) add(area, ModeKind::level);
    add(island_actions(), ModeKind::island);
    for (const Actions& area :
         {instrument_actions(), data_actions(), export_actions(), clip_actions(), report_actions()})
        add(area);
    return all;
}

std::vector<PanelInfo> gather_panels() {
    return {
        {"level", "Level", "puzzles", Dock::right, level_panel},
        {"level_maker", "Level", "puzzles", Dock::right, level_maker_panel,
         [](const Workspace& s) { return s.setup().puzzle.has_value(); }},
        {"island", "Island", "island", Dock::right, island_panel},
        {"replay", "Island", "island", Dock::right, replay_panel},
        {"lesson", "Lesson", "lesson", Dock::right,
         [](const Workspace& s) { return lesson_panel(s, featured_graph(s)); }, has_lesson},
        {"questions", "Questions", "lesson", Dock::right,
         [](const Workspace& s) { return questions_panel(s, featured_graph(s)); }},
        {"question_maker", "Questions", "hint", Dock::right, question_maker_panel,
         [](const Workspace& s) { return s.part<QuestionMaker>().open; }},
        {"fill", "Fill", "fill", Dock::right, fill_panel, is_filling},
        {"properties", "Object", "properties", Dock::right, properties_panel},
        {"scene", "Scene", "scene", Dock::right, scene_panel},
        {"parameters", "Sliders", "parameters", Dock::right, parameters_panel},
        {"instruments", "Instruments", "instruments", Dock::right, instruments_panel},
        {"graphs", "Graphs", "graphs", Dock::bottom, graphs_panel},
        {"sweep", "Sweep", "sweep", Dock::bottom, sweep_panel},
        {"solve", "Solve", "solve", Dock::bottom, solve_panel, offers_solve},
        {"data", "Data", "data", Dock::bottom, data_panel},
        {"readings", "Readings", "readings", Dock::bottom, readings_panel},
        {"share", "Share", "share", Dock::dialog, share_panel, nullptr, true},
        {"report", "Lab report", "report", Dock::dialog, report_panel, nullptr, true},
        {"gallery", "Labs", "gallery", Dock::page, gallery_panel},
        {"levels", "Puzzles", "puzzles", Dock::page, level_map_panel},
        {"your_work", "Your work", "recent", Dock::page, your_work_panel},
        {"worksheet", "Worksheet", "assignment", Dock::dialog, worksheet_panel},
        {"assignments", "Assignments", "assignment", Dock::dialog, assignments_panel},
    };
}

void scene_changed(Workspace& workspace, const SceneChange& change) {
    update_overview(workspace, change);
    update_tools(workspace);
    update_viewpoint(workspace, change);
    update_instruments(workspace, change);
    update_graphs(workspace, change);
    update_analysis(workspace, change);
    update_results(workspace, change);
    update_lesson(workspace, change);
    update_classroom(workspace, change);
}

void run_changed(Workspace& workspace) {
    record_run(workspace);
    plot_run(workspace);
}

void gesture_ended(Workspace& workspace) {
    settle_overview(workspace);
    settle_graphs(workspace);
}

}  // namespace

const Features& all_features() {
    static const Actions actions = gather_actions();
    static const std::vector<PanelInfo> panels = gather_panels();
    static const Features features{actions, panels, scene_changed, run_changed, gesture_ended, follow_selection};
    return features;
}

}  // namespace freebody
