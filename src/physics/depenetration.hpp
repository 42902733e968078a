// Moves overlapping bodies apart without giving them any speed.
#pragma once

#include <vector>

#include "physics/start.hpp"
#include "physics/state.hpp"

namespace freebody {

/// The pairs that can collide and are deeper in each other than touching.
std::vector<Overlap> find_overlaps(const Rig& rig, const State& state);

/// Keeps the links satisfied. Bodies with no room to part, or too many to sort out at once, are left overlapping.
/// Returns the work, which counts the pairs, bodies and rows that it visited, and is 0 if none overlapped.
std::size_t depenetrate(const Rig& rig, State& state, std::size_t max_work = 400'000);

struct Start {
    State state;
    std::vector<Overlap> overlaps;  ///< that could not be eased
};

/// The state that a run starts from: as written, eased apart, and with its energy in the ledger.
Start start_of(const Rig& rig);

}  // namespace freebody
