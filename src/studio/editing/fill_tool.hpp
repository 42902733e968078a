// The tool that fills a region with copies of the selected body, and its panel.
#pragma once

#include "studio/actions.hpp"
#include "studio/panel.hpp"

namespace freebody {

bool is_filling(const Studio& studio);
Panel fill_panel(const Studio& studio);
Actions fill_actions();

}  // namespace freebody
