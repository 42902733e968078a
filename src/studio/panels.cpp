// Every panel, in the order of their tabs.
#include "studio/inspector.hpp"
#include "studio/panel.hpp"
#include "studio/parameter_rows.hpp"

namespace freebody {

Panel instruments_panel(const Studio& studio);

std::span<const PanelInfo> all_panels() {
    static const std::vector<PanelInfo> table{
        {"properties", "Object", "properties", Dock::right, properties_panel},
        {"scene", "Scene", "scene", Dock::right, scene_panel},
        {"parameters", "Sliders", "parameters", Dock::right, parameters_panel},
        {"instruments", "Instruments", "instruments", Dock::right, instruments_panel},
    };
    return table;
}

}  // namespace freebody
