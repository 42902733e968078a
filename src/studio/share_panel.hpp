// The Share dialog.
#pragma once

#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

Panel share_panel(const Workspace& workspace);
Actions sharing_actions();

}  // namespace freebody
