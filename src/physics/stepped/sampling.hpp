// Reads a step at any instant within it.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// `begun` is the state after the step's impacts, and `stage` is as the step left it.
void sample_step(const Rig& rig, const State& begun, const Stage& stage, double time, Detail detail, Snapshot& out);

/// Takes the stage back to a time before the end of its latest step.
void wind_back(const Rig& rig, const State& begun, double time, Stage& stage);

}  // namespace freebody::stepped
