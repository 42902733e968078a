// Boxes along the axes.
#pragma once

#include <algorithm>
#include <array>

#include "physics/model.hpp"

namespace freebody {

/// The least box along the axes that holds some points.
struct Extent {
    Vec3 low{infinity, infinity, infinity};
    Vec3 high{-infinity, -infinity, -infinity};

    bool empty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2; }
    double size() const { return empty() ? 0 : length(high - low); }  ///< its diagonal

    void add(const Vec3& point) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }

    Extent grown(double margin) const {
        return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}};
    }

    std::array<Vec3, 8> corners() const {
        std::array<Vec3, 8> all;
        for (unsigned i = 0; i < 8; ++i)
            all[i] = {(i & 4U) != 0 ? high.x : low.x, (i & 2U) != 0 ? high.y : low.y, (i & 1U) != 0 ? high.z : low.z};
        return all;
    }

    /// Its point that is nearest to `point`.
    Vec3 nearest(Vec3 point) const {
        for (int axis = 0; axis < 3; ++axis) point[axis] = std::clamp(point[axis], low[axis], high[axis]);
        return point;
    }
};

}  // namespace freebody
