// Knots: particles with no mass. Taut links carry one along their own directions, and across those it is wherever its
// loads balance. So it has no motion of its own to follow, and no fast vibration.
#pragma once

#include <vector>

#include "physics/state.hpp"

namespace freebody {

/// Of the lightest body: the mass by which a knot passes forces from one rigid link to another.
inline constexpr double knot_mass_share = 1e-8;

/// kg, of the active bodies that have any; 1 if none has.
double lightest_mass(const Model& model);

/// Gives the knots their places and velocities, in the state and the frames. `taut` has a flag for each of the links'
/// rows; with none, a rope is taut if it has no slack and would not have to push.
void settle_knots(const Rig& rig, State& state, std::vector<BodyFrame>& frames, std::vector<bool> taut = {});

}  // namespace freebody
