// Every panel, in the order of their tabs.
#include "studio/panel.hpp"

namespace freebody {

std::span<const PanelInfo> all_panels() {
    static const std::vector<PanelInfo> table{};
    return table;
}

}  // namespace freebody
