// A visitor throws the weather's ball, from their own side of the scene.
#pragma once

#include "math/vec.hpp"

namespace freebody {

class Workspace;

bool has_ball(const Workspace& workspace);

/// So that it would pass through a point, wind and drag allowed for. A paused visit plays on.
void throw_ball_at(Workspace& workspace, const Vec3& target);

/// Into the first fountain, or else at the middle of the view.
void throw_ball(Workspace& workspace);

}  // namespace freebody
