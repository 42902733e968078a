#pragma once

#include <vector>

#include "math/vec.hpp"

namespace freebody {

/// Points along a parabola from `from` to `to` that hangs towards the unit vector `down` and is `rope` metres long.
/// It is only a look: a slack rope has no mass, and so no true shape.
std::vector<Vec3> sagging(const Vec3& from, const Vec3& to, double rope, const Vec3& down);

}  // namespace freebody
