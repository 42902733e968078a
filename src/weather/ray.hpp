// Where a straight path meets a shape.
#pragma once

#include <optional>

#include "math/rotation.hpp"
#include "physics/shape.hpp"

namespace freebody {

/// How many times `along` from `from` it first is inside the shape: 0 if it starts there. A track has no inside.
std::optional<double> first_inside(const Shape& shape, const Pose& pose, const Vec3& from, const Vec3& along);

}  // namespace freebody
