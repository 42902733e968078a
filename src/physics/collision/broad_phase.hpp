// Finds the bodies whose bounding boxes overlap, without trying every pair.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "physics/collision/hull.hpp"
#include "physics/rig.hpp"

namespace freebody {

struct Bounds {
    Vec3 low;
    Vec3 high;
};

inline bool overlap(const Bounds& a, const Bounds& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
           a.low.z <= b.high.z && b.low.z <= a.high.z;
}

inline void grow(Bounds& box, const Bounds& by) {
    for (int axis = 0; axis < 3; ++axis) {
        box.low[axis] = std::min(box.low[axis], by.low[axis]);
        box.high[axis] = std::max(box.high[axis], by.high[axis]);
    }
}

/// The box round a shape, grown by `margin` on every side. A ground's is endless.
Bounds bounds_of(const Placed& body, double margin);

/// The pairs whose `bounds` overlap and of which at least one is active, in ascending order. Bodies that do not collide
/// are left out. The search may end early once it has found `enough`.
std::vector<BodyPair> overlapping_bounds(const Model& model, std::span<const Bounds> bounds,
                                         std::size_t enough = SIZE_MAX);

/// Calls `visit` with the indices of each two that overlap, the lower first.
void each_overlap(std::span<const Bounds> bounds, const std::function<void(int, int)>& visit);

}  // namespace freebody
