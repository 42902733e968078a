// Keeps a box round each body, with room to move, and makes a pair when two boxes come to overlap.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Gives each body its slot, and the passive ones their boxes.
void lay_out(const Rig& rig, Crowd& crowd, Scratch& scratch);

/// Gives a new box to each body that could leave its own within a step of so many seconds.
void update_boxes(const Rig& rig, double step, const ThreadPool& pool, Crowd& crowd, Scratch& scratch);

/// After that: adds the pairs that the new boxes of a partition's bodies make.
void add_new_pairs(const Rig& rig, const Crowd& crowd, Partition& partition);

/// Whether a pair is still called for.
bool boxes_meet(const Crowd& crowd, const Pair& pair);

/// After links, bonds or passing pairs have changed: looks again at which pairs may collide.
void update_bars(const Rig& rig, Crowd& crowd);

}  // namespace freebody::crowd
