// Placing a bin's parts, and drawing with its ink.
#pragma once

#include <optional>

#include "scene/plan.hpp"
#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// By a step along x or y, or a turn for the axis 2.
void nudge_part(Workspace& workspace, int axis, int steps);

/// Their knobs, and the circles of the second hint.
void draw_parts(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken);

/// The bin, and the part in hand.
Section bin_section(const Workspace& workspace);

Actions workshop_actions();

}  // namespace freebody
