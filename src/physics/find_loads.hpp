// Gathers the loads of fields, springs, hinges and effectors.
#pragma once

#include "physics/forces/loads.hpp"

namespace freebody {

/// Uses the time, links and effectors of `state`, with the bodies as in `frames`.
void find_loads(const Rig& rig, const State& state, Frames frames, Loads& loads);

}  // namespace freebody
