// Proves that no velocities satisfy a set of constraints, by finding forces that balance on every free body and yet
// resist the drives. That is Farkas' lemma; the search minimises the squared violation by conjugate gradients.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/rig.hpp"
#include "physics/rows.hpp"

namespace freebody::jam {

/// One row; or, with friction, a normal's row and the two after it.
struct Constraint {
    int row = 0;
    bool one_way = false;
    double friction = 0;
};

struct Feasibility {
    Rows rows;
    std::vector<Constraint> constraints;
    std::vector<double> offsets;  ///< m/s at which each row would open if no free body moved
    double min_violation = 0;     ///< m/s: any less is put down to the solvers' own errors
    double top_speed = 0;         ///< m/s: a motion faster than this does not count. Both are root sums of squares
};

/// The forces, one for each row and to any scale. None if there is a motion, or no proof within the budget.
/// Adds the terms visited to `effort`.
std::optional<std::vector<double>> find_self_stress(const Rig& rig, const Feasibility& problem, double& effort);

}  // namespace freebody::jam
