// Reads a step at any instant within it.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

template <class Value>
Value blend(const Value& first, const Value& last, double share) {
    return first + share * (last - first);
}

/// Sets the ledger and the ropes' spans to a share of the way through a step.
void blend_accounts(const State& begun, const State& ended, double share, State& state);

/// `read_state`, with the stiff springs' energy taken from their rows, and their forces left for later.
void read_without_springs(const Rig& rig, const Stage& stage, double share, Frames frames, Detail detail, State& state,
                          Snapshot& out);

/// After that, and after the contacts' forces have been added.
void read_links_and_accelerations(const Rig& rig, const Stage& stage, const State& state, double share, Frames frames,
                                  Snapshot& out);

/// `begun` is the state after the step's impacts, and `stage` is as the step left it.
void sample_step(const Rig& rig, const State& begun, const Stage& stage, double time, Detail detail, Snapshot& out);

/// Takes the stage back to a time before the end of its latest step.
void wind_back(const Rig& rig, const State& begun, double time, Stage& stage);

}  // namespace freebody::stepped
