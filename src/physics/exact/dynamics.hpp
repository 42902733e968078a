// Accelerations and forces while the modes are frozen.
#pragma once

#include <vector>

#include "physics/exact/row_basis.hpp"
#include "physics/exact/saturation.hpp"

namespace freebody::exact {

/// A flag for each row that the modes hold to zero. Without `with_friction`, only the rows that have a gap.
std::vector<bool> held_rows(const Modes& modes, const Instant& now, bool with_friction);

std::vector<RowBasis> bases_of(const Rig& rig, const Modes& modes, const Instant& now, const std::vector<bool>& used);

class Dynamics {
public:
    /// For new modes.
    void reset(const Rig& rig, const Modes& modes, const Instant& now);

    /// At the start of each step.
    void choose_rows(const Rig& rig, const Instant& now);

    /// Finds `now.accelerations` and, if wanted, the least-squares `now.forces`, from its rows and loads. Returns the
    /// watts that sliding friction turns to heat.
    double solve(const Modes& modes, bool with_forces, Instant& now);

    std::vector<RowBasis>& bases() { return bases_; }
    const std::vector<RowBasis>& bases() const { return bases_; }

    /// The one that goes with a basis.
    Saturation& saturation(std::size_t basis) { return saturations_[basis]; }

private:
    std::vector<RowBasis> bases_;
    std::vector<Saturation> saturations_;
    std::vector<double> targets_;
    std::vector<double> x_;
};

/// N for each body: the sizes of all the forces on it, added up.
std::vector<double> gross_forces(const Rig& rig, const Instant& now);

/// N: the scale of a row's force, which is that of its less loaded body.
double force_scale(const Instant& now, int row, const std::vector<double>& gross);

}  // namespace freebody::exact
