// The panels that show the selection's properties, and the scene's.
#pragma once

#include "studio/panel.hpp"

namespace freebody {

/// Of several things, the keys that they all take.
Panel properties_panel(const Studio& studio);

Panel scene_panel(const Studio& studio);

}  // namespace freebody
