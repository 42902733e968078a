// The selection's handles: to move, rotate or scale it, to set a body's velocity, and to move a link's points.
#pragma once

#include "studio/drawing/sketch.hpp"

namespace freebody {

/// Adds their knobs too: `move x`, `rotate z`, `scale y`, `scale`, `velocity`, `point 0`.
void draw_handles(const Studio& studio, Sketch& sketch);

/// Adds the places of arrows and dots to those that no label may cover.
void keep_clear_of_handles(const Sketch& sketch, std::vector<Rectangle>& taken);

}  // namespace freebody
