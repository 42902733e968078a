// The directions that sliding friction opposes, kept up to date from step to step.
#pragma once

#include "physics/exact/trajectory.hpp"

namespace freebody::exact {

/// Before each step: sets the tangent, aim and lead of every unilateral with friction.
void aim_slips(const Rig& rig, Mechanism& mechanism);

/// With the instant solved at a step's start: marks the slips that are sure to curve. Their forces there stay the same.
void notice_veering_slips(const Rig& rig, Mechanism& mechanism);

/// Friction keeps its first direction for as long as the slip does, which spares straight slides a stiff equation.
/// Marks the slips that veer before `until`. Returns whether there are any, so that the step must be taken again.
bool notice_curving_slips(const Rig& rig, double until, Trajectory& trajectory, Mechanism& mechanism);

}  // namespace freebody::exact
