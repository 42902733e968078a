// The pairs of elements by which an outline and a solid, a thin body or another outline may touch.
#pragma once

#include <functional>

#include "physics/collision/manifold.hpp"

namespace freebody {

/// Calls `visit` with each feature whose gap is under `query.margin`, and at which the two surfaces face each other:
/// on leaving the point, neither runs towards the other. Faces come before edges. Its bounds are yet to be checked.
void each_facing_feature(const Placed& a, const Placed& b, const ManifoldQuery& query,
                         const std::function<void(const FeaturePoint&)>& visit);

}  // namespace freebody
