// Keeps the list of nearby pairs, and their points, good for the step ahead.
#pragma once

#include "physics/report.hpp"
#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Finds every point that could close in the step, and wakes what the awake bodies come near. It shortens the step so
/// that no pair can pass through each other. Returns whether a pair gained points.
bool narrow_phase(const Rig& rig, Stage& stage, StepLimit& step_limit, Step& step);

/// Notes that the bodies have moved as their `moved` says.
void note_movement(Stage& stage);

void follow_all_points(Stage& stage);

}  // namespace freebody::stepped
