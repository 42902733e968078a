// An outline as a mesh.
#pragma once

#include "physics/shape.hpp"
#include "viewport/sketch.hpp"

namespace freebody {

/// Points round a contour, close enough together to draw it by.
std::vector<Waypoint> waypoints_round(const Contour& contour);

void draw_outline(Sketch& sketch, const Outline& outline, const Pose& pose, const Rgba& color);

}  // namespace freebody
