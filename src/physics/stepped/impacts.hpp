// Impacts, which happen between steps: sudden changes of velocity, in rounds, with the bodies where they are.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Resolves the impacts that are due within `window` seconds, and fits the velocities to links that have changed.
/// Returns whether there were any.
bool resolve_impacts(const Rig& rig, double window, Stage& stage, Impulses& system);

/// s until the next contact or rope closes with an impact, or `infinity`.
double time_to_impact(const Stage& stage);

}  // namespace freebody::stepped
