// The tool that fills a region with copies of the selected body, and its panel.
#pragma once

#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

bool is_filling(const Workspace& workspace);
Panel fill_panel(const Workspace& workspace);
Actions fill_actions();

}  // namespace freebody
