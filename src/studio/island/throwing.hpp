// A visitor throws the weather's ball, from their own side of the scene.
#pragma once

#include "math/vec.hpp"

namespace freebody {

class Studio;

bool has_ball(const Studio& studio);

/// So that it would pass through a point, wind and drag allowed for. A paused visit plays on.
void throw_ball_at(Studio& studio, const Vec3& target);

/// Into the first fountain, or else at the middle of the view.
void throw_ball(Studio& studio);

}  // namespace freebody
