// Knots in the exact solver, which takes their motion from the other bodies'.
#pragma once

#include <vector>

#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// Settles them on the ropes that the modes hold. The rows are left to be updated.
void follow_with_knots(const Rig& rig, Mechanism& mechanism);

/// Replaces their accelerations by those with which they follow. The instant must be solved.
void find_knot_accelerations(const Rig& rig, const Mechanism& mechanism, std::vector<Vec3>& accelerations);

/// The greatest net force on any, as a share of the others' forces. It grows when a rope that is idle should pull.
double knot_imbalance(const Rig& rig, const Instant& now, const std::vector<double>& gross);

}  // namespace freebody::exact
