// How long a step the forces and links allow. Contacts have their say in `narrow_phase`.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Energy drifts under a step that is always changing, so it is rounded down to a power of two of the longest.
double regular_step(double step);

/// Short enough for every spring, pad, drag, field, formula, link and spin to be stable and well followed.
StepLimit step_limit_of(const Rig& rig, const Stage& stage);

/// s until a body has just crossed the edge of an effector, if that is within `duration`; else `infinity`.
double time_to_boundary(const Rig& rig, const Stage& stage, double duration);

}  // namespace freebody::stepped
