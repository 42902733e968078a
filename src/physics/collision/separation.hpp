// The direction along which two convex shapes are farthest apart, or overlap least.
#pragma once

#include <vector>

#include "physics/collision/feature.hpp"

namespace freebody {

struct Separation {
    Vec3 normal;                  ///< from the first shape towards the second
    double distance = -infinity;  ///< m along it: zero when they touch, and never more than the true distance
};

/// It may settle for any direction on which they are more than `enough` apart.
Separation separation(const Placed& a, const Placed& b, double enough = infinity);

/// Every direction tried on which they overlap by less than `depth`. Shapes that meet edge to edge have several.
std::vector<Separation> separations_within(const Placed& a, const Placed& b, double depth);

/// The one feature by which a pair that includes a sphere comes nearest. A face is kept up to `overhang` past its edge.
Feature sphere_feature(const Placed& a, const Placed& b, double overhang);

inline bool is_sphere(const Placed& body) { return std::holds_alternative<Sphere>(body.hull.shape); }

/// Whether a pair may be nearest along several directions at once, for `separations_within` to list.
inline bool has_rival_axes(const Placed& a, const Placed& b) {
    return !is_sphere(a) && !is_sphere(b) && are_convex(a, b) && !(a.hull.thin && b.hull.thin);
}

}  // namespace freebody
