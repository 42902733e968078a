// The selection's handles: to move, rotate or scale it, to set a body's velocity, and to move a link's points.
#pragma once

#include "viewport/sketch.hpp"

namespace freebody {

/// Adds their knobs too: `move x`, `rotate z`, `scale y`, `scale`, `velocity`, `point 0`.
void draw_handles(const Workspace& workspace, Sketch& sketch);

}  // namespace freebody
