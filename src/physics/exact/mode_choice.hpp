// Decides, from the complementarity problem on accelerations, which sites open, press, stick and slide.
#pragma once

#include "physics/exact/dynamics.hpp"

namespace freebody::exact {

/// Sets every site's hold, and leaves `dynamics` and the accelerations and forces of `now` to match. Returns false if
/// there is no consistent choice.
bool choose_modes(const Rig& rig, Modes& modes, Dynamics& dynamics, Instant& now);

/// An idle point of a sliding face, which least squares would load again, with the index of the basis that spans it.
struct Spare {
    int site = 0;
    int basis = 0;
};

std::vector<Spare> spare_sites(const Modes& modes, Dynamics& dynamics, const Instant& now);

}  // namespace freebody::exact
