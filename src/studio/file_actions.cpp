// The actions of the header: whole scenes, files, help and leaving.
#include "scene/edit/things.hpp"
#include "studio/actions.hpp"
#include "studio/files.hpp"
#include "studio/panel.hpp"
#include "studio/playing/playback.hpp"
#include "studio/request.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

void clear(Studio& studio) {
    studio.playback().reset();
    studio.edit("Clear the scene", [](Scene& scene) { scene = empty_scene(); });
    studio.say("The scene is cleared. Undo brings it back.");
}

void start_anew(Studio& studio) {
    when_safe(studio, [](Studio& own) { own.open(empty_scene(), ""); });
}

void quit(Studio& studio) {
    when_safe(studio, [](Studio& own) { own.request({Quit{}}); });
}

void toggle_properties(Studio& studio) {
    if (!studio.shown_in(Dock::right).empty()) return studio.hide(Dock::right);
    studio.show(studio.selection().empty() ? "scene" : "properties");
}

}  // namespace

Actions file_actions() {
    // clang-format off
    return {
        {"new", "New", "Start an empty scene", "File", {"Ctrl+N"}, start_anew},
        {"open", "Open…", "Open a scene file", "File", {"Ctrl+O"}, [](Studio& s) { open_file(s); }},
        {"save", "Save", "Save the scene", "File", {"Ctrl+S"}, [](Studio& s) { save_file(s); }},
        {"save_as", "Save as…", "Save the scene under another name", "File", {"Ctrl+Shift+S"},
         [](Studio& s) { save_file(s, true); }},
        {"clear", "Clear the scene", "Clear the scene; Undo brings it back", "File", {}, clear, unless_locked},
        {"demo", "Demo", "Open the demonstration", "File/Go", {}, [](Studio& s) { open_built_in(s, "demo"); }},
        {"quit", "Quit", "Close Freebody", "File/Leave", {"Ctrl+Q"}, quit},
        {"menu", "Menu", "Show or hide the properties", "View/Panels", {"Ctrl+M"}, toggle_properties,
         [](const Studio& s) { return ActionState{true, !s.shown_in(Dock::right).empty()}; }, true},
        {"outliner", "Outliner", "Show or hide the scene's tree", "View/Panels", {"Ctrl+Shift+M"},
         [](Studio& s) { s.overlays().outliner = !s.overlays().outliner; },
         [](const Studio& s) { return ActionState{true, s.overlays().outliner}; }, true},
        {"add", "Add", "Add a shape, a link, an effector or a whole assembly", "", {"Shift+A"},
         [](Studio& s) { s.request({ShowActions::add_menu}); }, unless_locked},
        {"more", "All menus", "Open the menus: File, Edit, View and the rest", "", {"F10", "Alt+M"},
         [](Studio& s) { s.request({ShowActions::menus}); }},
        {"search", "Find an action", "Find any action by typing its name", "Help", {"Ctrl+K"},
         [](Studio& s) { s.request({ShowActions::finder}); }},
        {"keys", "Keys", "Read the key sheet", "Help", {"?"}, [](Studio& s) { s.request({ShowManual{"keys"}}); }},
        {"info", "Info", "Read the manual", "Help", {"F1"}, [](Studio& s) { s.request({ShowManual{}}); }},
        {"bug", "Bug", "Report a problem", "Help", {}, [](Studio& s) { s.request({ReportBug{}}); }},
    };
    // clang-format on
}

}  // namespace freebody
