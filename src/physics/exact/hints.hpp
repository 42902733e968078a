// What a first choice of modes has shown about how pairs should touch, for finding the contacts again.
#pragma once

#include <map>
#include <set>

#include "physics/exact/instant.hpp"

namespace freebody::exact {

struct Hints {
    std::map<BodyPair, Vec3> rings;  ///< for a cylinder's end that lies flat, a point with which to line up its ring
    std::set<BodyPair> braced;       ///< edges that are pressed into each other, like two cards at their apex
};

/// Adds the standoffs that the accelerations of `now` close on both of their normals. Returns whether any is new.
bool brace_standoffs(const Modes& modes, const Instant& now, Hints& hints);

/// A ring of points is narrower than its circle between them. Where a cylinder's end starts to lift, lines its ring up
/// with the load. Returns whether any hint is new, so that the contacts must be found again.
bool turn_rings(const Rig& rig, const Modes& modes, const Instant& now, Hints& hints);

}  // namespace freebody::exact
