// Particles and sticks. Against a solid each is a polyhedron with one or two corners, so that its numbers are exact.
// It is also a hair tall, or one that lies on a floor would slide under whatever stands there.
// Two thin bodies meet a hair apart, by a flat feature, since on so small a curve nothing could rest.
#pragma once

#include <vector>

#include "physics/collision/manifold.hpp"

namespace freebody {

inline bool has_thin(const Placed& a, const Placed& b) { return a.hull.thin || b.hull.thin; }
inline bool are_thin(const Placed& a, const Placed& b) { return a.hull.thin && b.hull.thin; }

/// m: that hair, for a pair that has a thin body.
double hair_of(const Placed& a, const Placed& b);

/// From 0 to 1: how nearly an axis of a thin body and a solid leads under the solid.
double underside_share(const Placed& a, const Placed& b, const Vec3& normal);

// For two thin bodies.
Separation thin_separation(const Placed& a, const Placed& b);
void find_thin_points(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points);

}  // namespace freebody
