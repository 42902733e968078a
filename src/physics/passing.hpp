// Pairs that could collide, but are passing through each other for now, because a joint between them has ended.
#pragma once

#include "physics/state.hpp"

namespace freebody {

/// Lets a pair whose hinge or weld has just ended pass, if they are deep in each other. Parting them instead would move
/// them by a path that no law decides.
void release_if_deep(const Rig& rig, Frames frames, const BodyPair& pair, State& state);

/// How far a passing pair overlaps, in touching distances. It collides again from 1 down.
double passing_depth(const Rig& rig, const State& state, Frames frames, const BodyPair& pair);

/// Part of `update_switches`. It also notes where on a track each body is.
void update_passing(const Rig& rig, Frames frames, State& state);

/// Thin bodies that start in one place, or crossed, have no side to be eased to. They pass until they are clear.
void release_thin_pairs(const Rig& rig, State& state);

}  // namespace freebody
