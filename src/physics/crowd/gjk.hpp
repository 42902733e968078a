// The closest points of two convex shapes: Gilbert, Johnson and Keerthi, IEEE J. Robotics and Automation 4, 1988.
#pragma once

#include <optional>

#include "physics/crowd/convex.hpp"

namespace freebody::crowd {

struct ClosestPoints {
    Vec3 normal;  ///< from the first shape to the second
    Vec3 point;   ///< on the first
    double distance = 0;
};

/// Gives nothing if they overlap. It starts from a `guess` at the normal, and ends when the distance is known within
/// `tolerance`, or is known to be more than `enough`. Then the shapes are at least `distance` apart along `normal`.
std::optional<ClosestPoints> closest_points(const Convex& a, const Convex& b, const Vec3& guess, double tolerance,
                                            double enough);

}  // namespace freebody::crowd
