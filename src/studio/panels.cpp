// Every panel, in the order of their tabs.
#include "studio/classroom.hpp"
#include "studio/gallery.hpp"
#include "studio/inspector.hpp"
#include "studio/panel.hpp"
#include "studio/parameter_rows.hpp"

namespace freebody {

Panel data_panel(const Studio& studio);
Panel graphs_panel(const Studio& studio);
Panel instruments_panel(const Studio& studio);
Panel report_panel(const Studio& studio);
Panel sweep_panel(const Studio& studio);

std::span<const PanelInfo> all_panels() {
    static const std::vector<PanelInfo> table{
        {"lesson", "Lesson", "lesson", Dock::right, lesson_panel, has_lesson},
        {"properties", "Object", "properties", Dock::right, properties_panel},
        {"scene", "Scene", "scene", Dock::right, scene_panel},
        {"parameters", "Sliders", "parameters", Dock::right, parameters_panel},
        {"instruments", "Instruments", "instruments", Dock::right, instruments_panel},
        {"graphs", "Graphs", "graphs", Dock::bottom, graphs_panel},
        {"sweep", "Sweep", "sweep", Dock::bottom, sweep_panel},
        {"data", "Data", "data", Dock::bottom, data_panel},
        {"report", "Lab report", "report", Dock::dialog, report_panel, nullptr, true},
        {"gallery", "Labs", "gallery", Dock::page, gallery_panel},
        {"assignments", "Assignments", "assignment", Dock::dialog, assignments_panel},
    };
    return table;
}

}  // namespace freebody
