// Bounds on a step's length that its error estimate cannot supply, because it sees only where the stages fall.
#pragma once

#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// Seconds, from the instant solved at the step's start.
double step_limit(const Rig& rig, const Mechanism& mechanism);

}  // namespace freebody::exact
