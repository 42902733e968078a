// The region over which a pair touches, from the points at its corners.
#pragma once

#include <array>
#include <span>

#include "physics/collision/hull.hpp"
#include "physics/patch/bore.hpp"

namespace freebody::patch {

/// Axes in the plane of a contact. Two of them and the pair's normal are right-handed.
struct Plane {
    Vec3 origin;  ///< the mean of the corners
    Vec3 x;
    Vec3 y;
    double unit = 0;  ///< m: the corners' root mean square distance from the origin
};

inline Vec3 in_plane(const Plane& plane, const Vec3& point) {
    if (plane.unit == 0) return {};
    return Vec3{dot(point - plane.origin, plane.x), dot(point - plane.origin, plane.y), 0} / plane.unit;
}

inline Vec3 in_world(const Plane& plane, const Vec3& point) {
    return plane.origin + plane.unit * (point.x * plane.x + point.y * plane.y);
}

/// The convex hull of `corners`, which are in the plane's axes, rounded out to any cylinder's rim that it follows.
Area footprint_of(std::span<const Vec3> corners, const Plane& plane, const std::array<Placed, 2>& bodies);

}  // namespace freebody::patch
