#include "physics/exact/sharing.hpp"

#include <algorithm>

#include "physics/exact/cone_solver.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/patch/limit_surface.hpp"

namespace freebody::exact {
namespace {

/// N by which a stuck patch's friction is within its limit.
double spare_friction(const Modes& modes, const Instant& now, const Patch& patch) {
    const PatchFrame& frame = now.patches[patch.index];
    const Footprint footprint = footprint_of(modes, now, patch, frame.width == 3);
    const Vec3 load = friction_limit(patch) * load_on(modes, patch, footprint, now.forces);
    const Vec3 wrench = on_rows(now, patch, now.forces);
    if (frame.width < 3 || load.z <= 0) return frame.gain * (load.z - length(wrench));
    const double needed = grip_needed(footprint.area, load, wrench);
    return frame.gain *
           (needed <= 1 ? (1 - needed) * load.z : -length(wrench - nearest_held(footprint.area, load, wrench).wrench));
}

// A sliding unilateral's force is part of the motion, so it is not shared out afresh.
Support least_squares_support(const Island& island, const Modes& modes, const std::vector<double>& gross,
                              const Instant& now) {
    Support support;
    bool pulls = false;
    for (const int index : island.unilaterals) {
        const Unilateral& unilateral = modes.unilaterals[index];
        if (unilateral.sliding) continue;
        support.margin = std::min(support.margin, now.forces[unilateral.row] / force_scale(now, unilateral.row, gross));
        pulls = support.margin < -tolerance::force / 2;
    }
    for (const int index : island.patches) {
        const Patch& patch = modes.patches[index];
        if (!is_stuck(patch)) continue;
        const double margin = spare_friction(modes, now, patch) / force_scale(now, patch.row, gross);
        if (margin < support.margin) support = {margin, pulls ? -1 : index};
    }
    return support;
}

/// The problem of giving the bodies the same net forces from within the cones.
ConeProblem resharing_problem(const Island& island, const Modes& modes, const Instant& now) {
    ConeProblem problem = link_problem(modes, now, island);
    problem.stiffness = 1e11;
    for (const int index : island.unilaterals) {
        const Unilateral& unilateral = modes.unilaterals[index];
        if (unilateral.sliding) {
            problem.given[unilateral.row] = now.forces[unilateral.row];
        } else {
            problem.one_way.push_back(unilateral.row);
        }
    }
    for (const int index : island.patches) {
        const Patch& patch = modes.patches[index];
        if (is_stuck(patch)) add_cone(now, patch, friction_limit(patch), std::nullopt, problem);
    }
    problem.needed.resize(coordinate_count(island));
    for (const int row : rows_of(now, problem)) add_row_to(now, island, row, now.forces[row], problem.needed);
    for (const int row : island.rows)
        problem.scale = std::max(problem.scale, std::abs(row_times(now, island, row, problem.needed)));
    for (const int body : island.bodies) problem.scale = std::max(problem.scale, length(now.free[body].linear));
    return problem;
}

}  // namespace

Support keep_within_limits(Dynamics& dynamics, std::size_t index, const Modes& modes, const std::vector<double>& gross,
                           Instant& now) {
    RowBasis& basis = dynamics.bases()[index];
    const Island& island = basis.island();
    Support plain = least_squares_support(island, modes, gross, now);
    if (plain.margin >= -tolerance::force / 8 || basis.redundant_rows().empty()) return plain;
    const auto slides = [&](int unilateral) { return modes.unilaterals[unilateral].sliding; };
    if (std::none_of(island.unilaterals.begin(), island.unilaterals.end(), slides)) {
        const Saturation::Sharing sharing = dynamics.saturation(index).share(basis, modes, now);
        if (sharing == Saturation::Sharing::impossible) return plain;
        if (sharing == Saturation::Sharing::found) plain = least_squares_support(island, modes, gross, now);
        if (plain.margin >= -tolerance::force / 8) return plain;
    }

    // This is slower, but it also measures how far from possible a sharing is.
    const ConeProblem problem = resharing_problem(island, modes, now);
    const ConeSolution shared = solve_cones(now, island, problem);
    if (!shared.found || problem.scale == 0) return plain;
    const std::vector<int> rows = rows_of(now, problem);
    double largest = 0;
    for (const int row : rows) largest = std::max(largest, std::abs(shared.u[row]));
    Support support{-largest / problem.scale};
    double max = 0.01 * largest;
    for (const FrictionCone& cone : problem.cones) {
        const double slip = length(on_rows(now, *cone.patch, shared.u));
        if (slip <= max || load_on(modes, *cone.patch, cone.footprint, shared.forces).z <= 0) continue;
        max = slip;
        support.weakest = cone.patch->index;
    }
    if (support.margin < -16 * tolerance::force) return support;
    // The stiff penalty leaves the forces a little out of balance, which least squares puts right.
    std::vector<double> excess(coordinate_count(island));
    for (const int row : rows) {
        add_row_to(now, island, row, shared.forces[row] - now.forces[row], excess);
        now.forces[row] = shared.forces[row];
    }
    std::vector<double> amends(now.forces.size());
    basis.solve(now, std::vector<double>(now.forces.size()), excess, amends);
    for (const int row : island.rows) now.forces[row] += amends[row];
    return support;
}

}  // namespace freebody::exact
