#include "studio/file_actions.hpp"

#include <algorithm>

#include "analysis/analysis.hpp"
#include "classroom/classroom.hpp"
#include "editor/mesh_import.hpp"
#include "scene/edit/entities.hpp"
#include "scene/file/page.hpp"
#include "scene/text.hpp"
#include "studio/your_work.hpp"
#include "workspace/actions.hpp"
#include "workspace/files.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void start_anew(Workspace& workspace) { workspace.go({OpenScene{empty_scene()}}); }

void toggle_properties(Workspace& workspace) {
    if (!workspace.shown_in(Dock::right).empty()) return workspace.hide(Dock::right);
    workspace.show(workspace.selection().empty() ? "scene"
                                                 : "properties");  // in another mode, that gives way to its own
}

}  // namespace

void drop_file(Workspace& workspace, const std::string& path) {
    const auto ends_in = [name = fold(path)](std::initializer_list<const char*> endings) {
        return std::any_of(endings.begin(), endings.end(), [&](const char* ending) { return name.ends_with(ending); });
    };
    const bool is_table = ends_in({".csv", ".tsv", ".txt", ".dat", ".log", ".xlsx", ".xlsm", ".xls", ".ods", ".zip"});
    if (is_table && !takes_hand_ins(workspace))
        return workspace.request({ReadFile{.path = path, .then = import_data, .then_unpacked = import_tables}});
    if (is_table || (is_page_name(path) && takes_hand_ins(workspace) && workspace.shows("assignments"))) {
        const auto take_all = [](Workspace& own, const std::string& at, const std::vector<NamedText>& texts) {
            take_hand_ins(own, at, joined_texts(texts));
        };
        return workspace.request({ReadFile{.path = path, .then = take_hand_ins, .then_unpacked = take_all}});
    }
    if (!fold(path).ends_with(".obj")) return open_file(workspace, path);
    if (is_locked(workspace)) throw BadInput("a model can be added only in the editor");
    workspace.request(
        {ReadFile{.path = path, .then = [](Workspace& own, const std::string& at, const std::string& bytes) {
                      import_obj(own, at, bytes);
                  }}});
}

Actions file_actions() {
    // clang-format off
    return {
        {"new", "New", "Start an empty scene; this one stays under Your work", "File", {"Ctrl+N"}, start_anew},
        {"open", "Open…", "Open a scene file", "File", {"Ctrl+O"}, [](Workspace& s) { open_file(s); }},
        {"save", "Save", "Save the scene", "File", {"Ctrl+S"}, [](Workspace& s) { save_file(s); }},
        {"save_as", "Save as…", "Save the scene under another name", "File", {"Ctrl+Shift+S"},
         [](Workspace& s) { save_file(s, true); }},
        {"quit", "Quit", "Close Freebody", "File/Leave", {"Ctrl+Q"}, quit},
        {"menu", "Menu", "Show or hide the properties", "View/Panels", {"Ctrl+M"}, toggle_properties,
         [](const Workspace& s) { return ActionState{true, !s.shown_in(Dock::right).empty()}; }, true},
        {"outliner", "Outliner", "Show or hide the scene's tree", "View/Panels", {"Ctrl+Shift+M"},
         [](Workspace& s) { s.overlays().outliner = !s.overlays().outliner; },
         [](const Workspace& s) { return ActionState{s.mode().layout().outliner, s.overlays().outliner}; }, true},
        {"add", "Add", "Add a shape, a link, an effector or a whole assembly", "", {"Shift+A"},
         [](Workspace& s) { s.request({ShowActions::add_menu}); }, unless_locked},
        {"more", "All menus", "Open the menus: File, Edit, View and the rest", "", {"F10", "Alt+M"},
         [](Workspace& s) { s.request({ShowActions::menus}); }},
        {"search", "Find an action", "Find any action by typing its name", "Help", {"Ctrl+K"},
         [](Workspace& s) { s.request({ShowActions::finder}); }},
        {"keys", "Keys", "Read the key sheet", "Help", {"?"}, [](Workspace& s) { s.request({ShowManual{"keys"}}); }},
        {"info", "Info", "Read the manual", "Help", {"F1"}, [](Workspace& s) { s.request({ShowManual{}}); }},
        {"bug", "Bug", "Report a problem", "Help", {}, [](Workspace& s) { s.request({ReportBug{}}); }},
    };
    // clang-format on
}

}  // namespace freebody
