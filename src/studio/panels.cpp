// Every panel, in the order of their tabs.
#include "studio/classroom/classroom.hpp"
#include "studio/classroom/gallery.hpp"
#include "studio/editing/fill_tool.hpp"
#include "studio/game/game.hpp"
#include "studio/game/levels.hpp"
#include "studio/island/visit.hpp"
#include "studio/panel.hpp"
#include "studio/properties/inspector.hpp"
#include "studio/properties/parameter_rows.hpp"
#include "studio/sharing.hpp"
#include "studio/studio.hpp"

namespace freebody {

Panel data_panel(const Studio& studio);
Panel graphs_panel(const Studio& studio);
Panel instruments_panel(const Studio& studio);
Panel island_panel(const Studio& studio);
Panel readings_panel(const Studio& studio);
Panel report_panel(const Studio& studio);
Panel sweep_panel(const Studio& studio);

std::span<const PanelInfo> all_panels() {
    const auto in_editor = [](const Studio& studio) { return !is_playing_level(studio) && !is_visiting(studio); };
    static const std::vector<PanelInfo> table{
        {"level", "Level", "puzzles", Dock::right, level_panel,
         [](const Studio& s) { return s.setup().puzzle.has_value(); }},
        {"island", "Island", "island", Dock::right, island_panel, is_visiting},
        {"lesson", "Lesson", "lesson", Dock::right, lesson_panel, has_lesson},
        {"fill", "Fill", "fill", Dock::right, fill_panel, is_filling},
        {"properties", "Object", "properties", Dock::right, properties_panel, in_editor},
        {"scene", "Scene", "scene", Dock::right, scene_panel, in_editor},
        {"parameters", "Sliders", "parameters", Dock::right, parameters_panel, in_editor},
        {"instruments", "Instruments", "instruments", Dock::right, instruments_panel},
        {"graphs", "Graphs", "graphs", Dock::bottom, graphs_panel},
        {"sweep", "Sweep", "sweep", Dock::bottom, sweep_panel, in_editor},
        {"data", "Data", "data", Dock::bottom, data_panel},
        {"readings", "Readings", "readings", Dock::bottom, readings_panel},
        {"share", "Share", "share", Dock::dialog, share_panel, nullptr, true},
        {"report", "Lab report", "report", Dock::dialog, report_panel, nullptr, true},
        {"gallery", "Labs", "gallery", Dock::page, gallery_panel},
        {"levels", "Puzzles", "puzzles", Dock::page, level_map_panel},
        {"assignments", "Assignments", "assignment", Dock::dialog, assignments_panel},
    };
    return table;
}

}  // namespace freebody
