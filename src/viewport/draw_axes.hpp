// Graph paper and numbered axes, for a flat view along one of the world's axes.
#pragma once

#include <vector>

#include "viewport/sketch.hpp"

namespace freebody {

/// The fine lines that the numbers usually take, at the left and at the bottom of the scene's area.
inline constexpr Point axis_gutters{42, 22};

/// Whether it is flat and looks along an axis, so that a place on the picture is a position.
bool looks_straight(const Camera& camera);

/// The camera must look straight. It takes its gutters out of the sketch's area, and adds them to `taken`.
void draw_axes(Sketch& sketch, std::vector<Rectangle>& taken);

}  // namespace freebody
