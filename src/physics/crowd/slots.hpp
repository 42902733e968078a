// Bodies on their way into a step, in single precision, and out of it.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Puts a partition's active bodies in their slots, for a step of so many seconds.
void load_slots(const Rig& rig, double step, Crowd& crowd, const Partition& partition, Scratch& scratch);

/// The same for the driven bodies, which will be at `ends`.
void load_driven_slots(const Rig& rig, double step, const std::vector<BodyState>& ends, Crowd& crowd, Scratch& scratch);

/// Moves a partition's active bodies as their slots say, and sums the heat and the work of their contacts.
void unload_slots(const Rig& rig, double step, const Scratch& scratch, Crowd& crowd, Partition& partition);

}  // namespace freebody::crowd
