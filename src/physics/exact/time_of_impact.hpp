// Finds when, within a step, bodies that were apart first touch. No speed carries one through another.
#pragma once

#include <optional>

#include "physics/exact/trajectory.hpp"

namespace freebody::exact {

/// Seconds since the step's start. Where a pair is too costly to prove clear, it is the time up to which that is done.
std::optional<double> first_touch(const Rig& rig, Mechanism& mechanism, const Trajectory& trajectory);

}  // namespace freebody::exact
