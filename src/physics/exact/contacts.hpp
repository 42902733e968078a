// Finds what is touching at an event.
#pragma once

#include <span>

#include "physics/exact/hints.hpp"
#include "physics/exact/instant.hpp"

namespace freebody::exact {

/// Calls `visit` with each pair that can collide and whose bounding spheres come within the sum of their `margins`.
template <class Visit>
void each_nearby_pair(const Rig& rig, const State& state, Frames frames, std::span<const double> margins, Visit visit) {
    const std::vector<Body>& bodies = rig.model->bodies;
    for (const int a : rig.moving) {
        for (int b = 0; b < std::ssize(bodies) && bodies[a].collides; ++b) {
            if (!bodies[b].collides || (bodies[b].active && b <= a)) continue;
            const Vec3 offset = frames[a].position - frames[b].position;
            const double radii = hull_at(rig, a).radius + hull_at(rig, b).radius;
            const double distance =
                std::holds_alternative<Ground>(bodies[b].shape) ? dot(offset, frames[b].axes.y) : length(offset);
            const double margin = 1e-4 * radii + (margins.empty() ? 0 : margins[a] + margins[b]);
            if (distance <= radii + margin && can_collide(rig, state, pair_of(a, b))) visit(pair_of(a, b));
        }
    }
}

struct NarrowPhase {
    Modes modes;              ///< every unilateral is `apart`
    double alarm = infinity;  ///< s from now by which a grazing pair will have passed
    bool too_deep = false;    ///< a pair overlaps by far more than touching
};

/// Uses the frames and scales of `now`, and leaves its rows to be updated. `before` settles ties between normals.
NarrowPhase find_contacts(const Rig& rig, const State& state, const Modes& before, const Hints& hints, Instant& now);

}  // namespace freebody::exact
