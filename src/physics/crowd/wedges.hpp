// A body sinks a little into springy contacts, and in a rough groove friction can keep it sunk after its load has gone.
// Then the groove squeezes it with no cause. This finds such bodies, and lets them go.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Whether a pair rubs on something fixed, as it would in a groove of more than about 5°.
inline bool may_be_wedged(const Crowd& crowd, const Pair& pair) {
    const Patch& patch = pair.patch;
    if (crowd.members[pair.second].active || pair.points == 0) return false;
    const Quad& rubbing = patch.rubbing;
    return rubbing.x * rubbing.x + rubbing.y * rubbing.y + rubbing.z * rubbing.z >
           0.002F * patch.pressure.w * patch.pressure.w;
}

/// Takes friction, for this step, from each body that has no pairs but some of these `suspects`, and that would leave
/// them all if they gave no force.
void free_wedged_bodies(const Rig& rig, const Crowd& crowd, std::vector<int>& suspects, Partition& partition);

}  // namespace freebody::crowd
