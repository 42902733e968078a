// Adding a pulley, and keeping the ropes over it as a textbook has them.
#pragma once

#include <string>
#include <vector>

#include "scene/setup.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

ActionInfo pulley_action();

/// For the rope that is the scene's last link: lines up the legs that nearly are, pins the wheels that would fall,
/// takes a rough post's friction, and winds it on a drum that has a fixed axle. Gives what it did, in words.
std::string rig_new_rope(Scene& scene);

/// How each end of a rope lies, with buttons to line it up and to wind it.
std::vector<Row> leg_rows(const Setup& setup, int link);

}  // namespace freebody
