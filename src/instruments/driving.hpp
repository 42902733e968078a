// Working the scene's throttles while it plays: by the arrow keys, or by buttons and a slider on the picture.
#pragma once

#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"

namespace freebody {

Actions driving_actions();

void draw_throttles(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken);

}  // namespace freebody
