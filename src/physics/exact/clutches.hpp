// Whether each hinge's friction, and each motor of limited torque, holds or slips.
#pragma once

#include <functional>
#include <vector>

#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// A limited torque gives no impulse, so every such clutch lets go for an event's impacts. Returns whether there are
/// any.
bool release_clutches(const Rig& rig, Mechanism& mechanism);

/// After the impacts. `solve` must find the rows, loads, modes and forces for the grips as they then are, and say
/// whether it could; so does this.
bool choose_grips(const Rig& rig, Mechanism& mechanism, const std::function<bool()>& solve);

/// For each such clutch, how far it is from changing its grip, in units of the tolerance. The instant must be solved.
std::vector<double> clutch_margins(const Rig& rig, const Mechanism& mechanism, const std::vector<double>& gross);

}  // namespace freebody::exact
