// What a level adds to the picture: its givens, the shots' trails, the aim, and how the shot went.
#pragma once

#include <set>
#include <vector>

#include "puzzle/progress.hpp"
#include "viewport/sketch.hpp"

namespace freebody {

/// Adds the places that its words cover to `taken`.
void draw_level(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken);

/// Three in a row, filled where won.
void add_stars(Overlay& overlay, const Point& middle, double radius, const std::set<Star>& won);

}  // namespace freebody
