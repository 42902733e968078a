// The contact law for one island at rest on its unilaterals: which pairs the loads press, and which of those slip.
#pragma once

#include "physics/exact/islands.hpp"

namespace freebody::exact {

/// Calls `visit` with the patches of one pair that stick and slip together: its friction's, or its rolling's.
template <class Visit>
void each_of_pair(const Patch& one, Modes& modes, Visit visit) {
    for (Patch& patch : modes.patches) {
        if (patch.contact == one.contact && patch.roller.has_value() == one.roller.has_value()) visit(patch);
    }
}

inline void break_loose(const Patch& one, Modes& modes) {
    each_of_pair(one, modes, [](Patch& patch) { patch.kinetic = true; });
}

/// Sets the holds of its unilaterals, and whether and how its patches slip. Returns false if there is no consistent
/// choice.
bool choose_island_modes(const Rig& rig, const Island& island, Modes& modes, Instant& now);

/// How hard the loads have come to press any pair that they did not, as a share of their own size. Static friction
/// elsewhere would hide that from the motion.
double greatest_new_pressing(const Rig& rig, const Modes& modes, const Instant& now);

}  // namespace freebody::exact
