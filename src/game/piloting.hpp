// Steering in flight. Each press of a key becomes a burn of the plan, and the flight is judged again with it.
#pragma once

#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"

namespace freebody {

Actions pilot_actions();

/// The buttons, the fuel gauge and the flame.
void draw_pilot(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken);

}  // namespace freebody
