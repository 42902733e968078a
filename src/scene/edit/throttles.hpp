// Recording what a hand does to the throttles.
#pragma once

#include "scene/setup.hpp"
#include "scene/throttle.hpp"

namespace freebody {

/// None if nothing is worked so.
std::optional<double> throttle_level(const Setup& setup, WorkedBy by, double time);

/// What was recorded for any later time can no longer have happened.
void record_throttle(Scene& scene, const Setup& setup, WorkedBy by, const Throttle::Change& change);

void forget_throttles(Scene& scene, const Setup& setup);

}  // namespace freebody
