// The complementarity problem of one island: forces f within their cones, x = Jᵀ f, and u = offset + J x, where each f
// and its u obey a law. With accelerations for u it chooses modes; with velocities it resolves an impact.
#pragma once

#include <optional>
#include <vector>

#include "physics/exact/islands.hpp"
#include "physics/exact/patches.hpp"

namespace freebody::exact {

/// Coulomb's law on a patch: no slip, or friction at its limit against the slip.
struct FrictionCone {
    const Patch* patch = nullptr;
    double coefficient = 0;
    std::optional<Vec3> direction;  ///< of a slip that is under way already
    Footprint footprint;
};

struct ConeProblem {
    const Modes* modes = nullptr;
    std::vector<int> two_way;  ///< rows with u = 0
    std::vector<int> one_way;  ///< rows with f ≥ 0, u ≥ 0, and one of them zero
    std::vector<FrictionCone> cones;
    std::vector<double> offsets;  ///< for each of the instant's rows
    std::vector<double> given;    ///< likewise: normal forces that bound a friction, but are not to be found
    /// If not empty, x = Jᵀ f less this, and there are no offsets. Then x is small, and ρ magnifies no rounding.
    std::vector<double> needed;
    double scale = 0;  ///< of u
    /// How much stiffer than the heaviest body's mass the penalty may get. More settles marginal cases, but magnifies
    /// any disagreement between the offsets of redundant rows.
    double stiffness = 1e7;
};

struct ConeSolution {
    bool found = false;
    std::vector<double> x;       ///< in the island's weighted coordinates
    std::vector<double> forces;  ///< for each of the instant's rows: those of very stiff bodies, loaded from nothing
    std::vector<double> u;       ///< for each of the island's rows
};

/// The island's two-way link rows, as a start to which its unilaterals and patches are added.
ConeProblem link_problem(const Modes& modes, const Instant& now, const Island& island);

/// Unless its coefficient is zero.
void add_cone(const Instant& now, const Patch& patch, double coefficient, const std::optional<Vec3>& direction,
              ConeProblem& problem);

/// All the rows whose forces are to be found.
std::vector<int> rows_of(const Instant& now, const ConeProblem& problem);

ConeSolution solve_cones(const Instant& now, const Island& island, const ConeProblem& problem);

}  // namespace freebody::exact
