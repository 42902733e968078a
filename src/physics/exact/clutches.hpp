// Whether the friction of each hinge, rail and post, and each motor of limited torque, holds or slips.
#pragma once

#include <functional>
#include <vector>

#include "physics/exact/impacts.hpp"
#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// A limited torque gives no impulse, so every such clutch lets go for an event's impacts. Returns whether there are
/// any.
bool release_clutches(const Rig& rig, Mechanism& mechanism);

/// After the impacts. `solve_once` must find the rows, loads, modes and forces for the grips as they then are, and say
/// whether it could; so does this.
bool choose_grips(const Rig& rig, Mechanism& mechanism, const std::function<bool()>& solve_once);

/// For each such clutch, how far it is from changing its grip, in units of the tolerance. The instant must be solved.
std::vector<double> clutch_margins(const Rig& rig, const Mechanism& mechanism, const std::vector<double>& gross);

/// Finds the loads, and then does as `Dynamics::solve`. The friction of a link that slips depends on the forces that it
/// changes, so with such links this is repeated until they agree. If they cannot, it is wedged, and this gives NaN.
double solve_instant(const Rig& rig, const Modes& modes, bool with_forces, Dynamics& dynamics, Mechanism& mechanism);

/// As `resolve_impacts`, with the impulses of friction that a jerk on a rope gives at its posts. A rail's friction,
/// like a hinge's, gives none.
ImpactOutcome strike_with_rubs(const Rig& rig, bool with_rebound, Mechanism& mechanism);

}  // namespace freebody::exact
