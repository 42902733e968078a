// Pairs that could collide, but are passing through each other for now: after a joint ends, or beside a track.
#pragma once

#include "physics/forces/effectors.hpp"
#include "physics/state.hpp"

namespace freebody {

/// Lets a pair whose hinge or weld has just ended pass, if they are deep in each other. Parting them instead would move
/// them by a path that no law decides.
void release_if_deep(const Rig& rig, Frames frames, const BodyPair& pair, State& state);

/// How far a passing pair overlaps, in touching distances. It collides again from 1 down.
double passing_depth(const Rig& rig, const State& state, Frames frames, const BodyPair& pair);

/// Where each body's centre crosses the sides of each track. Always the same ones, in the same order.
void add_track_sides(const Rig& rig, Frames frames, std::vector<Boundary>& boundaries);

/// Part of `update_switches`. It also notes where on a track each body is.
void update_passing(const Rig& rig, Frames frames, State& state);

}  // namespace freebody
