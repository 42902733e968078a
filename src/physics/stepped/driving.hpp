// Driven bodies within a step. Like a free body's, their velocity in its middle is the one that takes them to its end.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Before a step's impacts: takes the driven bodies' motion from the state.
void take_drives(const Rig& rig, Stage& stage, Impulses& system);

/// Before the first kick: finds where they will be at `end`, and their mean velocities until then.
std::vector<BodyState> plan_drives(const Rig& rig, double end, Stage& stage, Impulses& system);

/// Puts them there, ready for the second kick.
void move_drives(const Rig& rig, const std::vector<BodyState>& ends, Stage& stage, Impulses& system);

}  // namespace freebody::stepped
