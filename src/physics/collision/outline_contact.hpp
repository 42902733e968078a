// An outline against any shape but a track. No plane need part them, so each place where they are near is found on its
// own. `separation` and `find_manifold` come here.
#pragma once

#include "physics/collision/manifold.hpp"

namespace freebody {

/// Never more than the true distance. It may settle for any that is more than `enough`.
Separation outline_separation(const Placed& a, const Placed& b, double enough);

void find_outline_points(const Placed& a, const Placed& b, const ManifoldQuery& query,
                         std::vector<FeaturePoint>& points);

}  // namespace freebody
