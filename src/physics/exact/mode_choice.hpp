// Decides, from the complementarity problem on accelerations, which unilaterals open, press, stick and slide.
#pragma once

#include "physics/exact/dynamics.hpp"

namespace freebody::exact {

/// Sets every unilateral's hold, and leaves `dynamics` and the accelerations and forces of `now` to match. Returns
/// false if there is no consistent choice.
bool choose_modes(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now);

/// An idle point of a sliding face, which least squares would load again, with the index of the basis that spans it.
struct Spare {
    int unilateral = 0;
    int basis = 0;
};

std::vector<Spare> spare_unilaterals(const Modes& modes, Dynamics& dynamics, const Instant& now);

}  // namespace freebody::exact
