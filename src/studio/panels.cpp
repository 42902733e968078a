// Every panel, in the order of their tabs.
#include "studio/panel.hpp"

namespace freebody {

Panel instruments_panel(const Studio& studio);

std::span<const PanelInfo> all_panels() {
    static const std::vector<PanelInfo> table{
        {"instruments", "Instruments", "instruments", Dock::right, instruments_panel},
    };
    return table;
}

}  // namespace freebody
