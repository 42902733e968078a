// The actions that lead to another mode or another scene.
#include "scene/weather.hpp"
#include "studio/navigation.hpp"
#include "studio/your_work.hpp"
#include "workspace/document.hpp"

namespace freebody {
namespace {

ActionInfo mode_action(const char* id, const char* label, const char* help, const char* menu, ModeKind mode) {
    return {
        id,
        label,
        help,
        menu,
        {},
        [mode](Workspace& s) { s.go({EnterMode{mode}}); },
        [mode](const Workspace& s) { return ActionState{!s.is_in(mode) && suits(mode, *s.own_document().setup())}; }};
}

ActionInfo page_action(const char* id, const char* label, const char* help, const char* menu,
                       std::vector<std::string> keys, const char* panel) {
    const auto toggle = [panel](Workspace& s) {
        if (s.shows(panel)) return s.hide(Dock::page);
        read_library(s.session());
        s.show(panel);
    };
    return {id,
            label,
            help,
            menu,
            std::move(keys),
            toggle,
            [panel](const Workspace& s) {
                return ActionState{true, s.shows(panel)};
            },
            true};
}

bool is_visiting(const Workspace& workspace) {
    return workspace.is_in(ModeKind::island) && workspace.shown_in(Dock::page).empty();
}

/// Visits the scene if it is an island, and else the built-in one. During a visit, it leads away again.
void toggle_island(Workspace& workspace) {
    if (is_visiting(workspace))
        return workspace.go(way_back(workspace.session()).empty() ? Move{EnterMode{ModeKind::editor}} : Move{GoBack{}});
    const Setup& setup = workspace.setup();
    const bool is_island =
        suits(ModeKind::island, setup) && (setup.weather->opens_visiting || workspace.is_in(ModeKind::island));
    is_island ? workspace.go({EnterMode{ModeKind::island}}) : open_built_in(workspace, "island");
}

}  // namespace

Actions navigation_actions() {
    // clang-format off
    return {
        {"back", "Back", "Go back to where you were, as you left it", "File/Go", {"Alt+Left"},
         [](Workspace& s) { s.go({GoBack{}}); }, [](const Workspace& s) { return ActionState{!way_back(s.session()).empty()}; }},
        page_action("your_work", "Your work", "Every scene that you have worked on, as you left it", "File/Go", {}, "your_work"),
        page_action("labs", "Labs", "Choose from the labs and problems of AP Physics 1 and C", "File/Go", {"Ctrl+L"}, "gallery"),
        {"demo", "Demo", "Open the demonstration", "File/Go", {}, [](Workspace& s) { open_built_in(s, "demo"); }},
        mode_action("edit", "Edit", "Open this scene in the editor, with all its tools", "File/Go", ModeKind::editor),
        mode_action("lesson", "Lesson", "Leave the editor, and see this lab or assignment as a student does", "File/Go", ModeKind::lesson),
        mode_action("questions", "Try the questions", "Work through this scene's questions, as a student does", "File/Go", ModeKind::questions),
        {"start_afresh", "Start afresh…", "Discard your changes and notes on this scene", "File/Afresh", {},
         [](Workspace& s) { ask_to_discard(s, *s.session().part<Library>().trail.back().entry); }},
        page_action("puzzles", "Puzzles", "Choose a level: launch the ball, reach the exit", "Puzzle", {"Ctrl+P"}, "levels"),
        mode_action("play_level", "Play the level", "Leave the editor, and play this level", "Puzzle", ModeKind::level),
        {"mute", "Mute", "Turn the sounds off or on", "Puzzle", {"Shift+M"},
         [](Workspace& s) { s.session().muted = !s.session().muted; },
         [](const Workspace& s) { return ActionState{true, s.session().muted}; }, true},
        {"island", "Island", "Visit Royce Quad, in all weathers", "Island", {"Ctrl+I"}, toggle_island,
         [](const Workspace& s) { return ActionState{true, is_visiting(s)}; }, true},
        mode_action("visit", "Visit this scene", "Leave the editor, and play with this scene's weather", "Island", ModeKind::island),
    };
    // clang-format on
}

}  // namespace freebody
