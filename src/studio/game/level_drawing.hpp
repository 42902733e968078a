// What a level adds to the picture: its exit, its givens, the shots' trails, the aim, and how the shot went.
#pragma once

#include <set>
#include <vector>

#include "puzzle/progress.hpp"
#include "studio/drawing/sketch.hpp"

namespace freebody {

/// In the editor, only the exit, which can be dragged. Adds the places that its words cover to `taken`.
void draw_level(const Studio& studio, Sketch& sketch, std::vector<Rectangle>& taken);

void draw_exit(Sketch& sketch);

/// Three in a row, filled where won.
void add_stars(Overlay& overlay, const Point& middle, double radius, const std::set<Star>& won);

}  // namespace freebody
