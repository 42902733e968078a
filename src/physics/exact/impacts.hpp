// Impacts: instant changes of velocity, in rounds over the pairs that are approaching.
#pragma once

#include <vector>

#include "physics/exact/instant.hpp"

namespace freebody::exact {

struct ImpactOutcome {
    bool solved = true;
    bool endless = false;          ///< unsolved because bodies were still rebounding when the budget of rounds ran out
    std::vector<double> speeds;    ///< for each contact, the fastest m/s at which it was struck
    std::vector<double> impulses;  ///< N·s for each row, in all
};

/// Changes the velocities, in the state and the frames, until nothing approaches and no link is broken; books the heat.
/// The rows are left to be updated.
/// Without `with_rebound`, everything touching is solved at once and nothing bounces.
ImpactOutcome resolve_impacts(const Rig& rig, const Modes& modes, bool with_rebound, Instant& now, State& state);

}  // namespace freebody::exact
