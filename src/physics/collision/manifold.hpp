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
    bool rings = true;         ///< if not, a rim touches by its lowest point until it is quite flat
};

inline constexpr int ring_points = 8;

/// Whether a rim is so nearly flat on a face that it touches all round. `downhill` is the face's inward normal, as it
/// is seen in the rim's plane.
inline bool lies_on_face(const Element& rim, const Vec3& downhill, const ManifoldQuery& query) {
    return length(downhill) <= 2e-7 || (query.rings && 2 * rim.radius * length(downhill) <= query.margin / 2);
}

/// The points by which it then does, on a face that has this outward normal.
std::array<Element, ring_points> ring_of(const Element& rim, const BodyFrame& frame, const Vec3& normal,
                                         const BodyFrame& face, const ManifoldQuery& query, const PairScale& scale);

/// Replaces the contents of `points`. Shapes that overlap deeply, or pass corner to corner, may have none.
void find_manifold(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points);

}  // namespace freebody
