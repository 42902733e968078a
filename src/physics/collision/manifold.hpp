// The points by which two shapes touch: the corners of their patch of contact.
#pragma once

#include <optional>
#include <vector>

#include "physics/collision/separation.hpp"

namespace freebody {

struct FeaturePoint {
    Feature feature;
    ContactPoint contact;
};

struct ManifoldQuery {
    Separation axis;    ///< the pair's normal, and their distance along it
    double margin = 0;  ///< m: points with a wider gap are left out
    double spread = 0;  ///< rad: how far a point's own normal may lean from the pair's
    /// A cylinder's end that lies flat touches by a ring of points. One of them is put in line with this point.
    std::optional<Vec3> ring_towards;
    double resting_speed = 0;  ///< m/s: a rim that sinks more slowly is at rest, but for the solver's error
};

inline constexpr int ring_points = 8;

/// Replaces the contents of `points`. Shapes that overlap deeply, or pass corner to corner, may have none.
void find_manifold(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points);

}  // namespace freebody
