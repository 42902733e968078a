// Setting a level's controls by pointer and keys.
#pragma once

#include <memory>

#include "viewport/pointing.hpp"

namespace freebody {

/// Seconds: the aiming arrow reaches where the ball would be after this long.
double aiming_time(const Workspace& workspace);

/// The arrow's tip follows the pointer, and letting go fires. In a level with no launch to set, it sets the first
/// control.
std::unique_ptr<Drag> start_aiming_shot(const Workspace& workspace, const Pointer& pressed);

/// Changes a control by one fine step. Axis 0 is the speed, 1 the angle and 2 the heading, or else others in order.
void nudge_control(Workspace& workspace, int axis, int steps);

}  // namespace freebody
