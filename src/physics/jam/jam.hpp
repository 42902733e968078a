// Finds where a prescribed motion, or a motor with no limit, could go on only by crushing or passing through something.
// It looks at the geometry alone, so every solver names the same jam.
#pragma once

#include <optional>

#include "physics/state.hpp"

namespace freebody::jam {

struct JamQuery {
    double horizon = 0;   ///< s ahead of the state
    double work = 0;      ///< J that a solver has just had the drivers do, trying to go on from the state
    double duration = 0;  ///< s in which it did
};

/// Adds its cost to `effort`, in roughly microseconds.
std::optional<Failure> find_jam(const Rig& rig, State state, const JamQuery& query, double& effort);

}  // namespace freebody::jam
