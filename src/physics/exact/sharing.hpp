// How the pressed unilaterals and stuck patches share a load that statics leaves open, and whether they can.
#pragma once

#include <vector>

#include "physics/exact/dynamics.hpp"

namespace freebody::exact {

/// How well an island's stuck patches, ropes and contacts can carry what they must.
struct Support {
    double margin = 1;  ///< as a fraction of the forces there; negative if they cannot stay within their limits
    int weakest = -1;   ///< if so, the patch that slips most, if any does
};

/// If the least-squares `now.forces` pass a limit, replaces them by those of very stiff bodies, on which a patch at its
/// limit gives a little and leaves the rest to the others. `index` is of the
/// island's basis, and `gross` is from `gross_forces`.
Support keep_within_limits(Dynamics& dynamics, std::size_t index, const Modes& modes, const std::vector<double>& gross,
                           Instant& now);

}  // namespace freebody::exact
