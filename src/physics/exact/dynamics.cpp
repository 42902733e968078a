#include "physics/exact/dynamics.hpp"

#include <algorithm>

#include "physics/exact/cone_solver.hpp"
#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

/// A sliding point's force is part of the motion, so it cannot be shared out afresh.
bool can_be_reshared(const Site& site) { return !is_sliding(site); }

Support least_squares_support(const Island& island, const Modes& modes, const std::vector<double>& gross,
                              const Instant& now) {
    Support support;
    for (const int index : island.sites) {
        const Site& site = modes.sites[index];
        if (!can_be_reshared(site)) continue;
        const double push = now.forces[site.row];
        const bool stuck = site.hold == Hold::stuck;
        const double spare =
            stuck ? friction_limit(modes.contacts[site.contact], site) * push - sideways(now.forces, site) : push;
        const double margin = std::min(push, spare) / force_scale(now, site.row, gross);
        if (margin < support.margin) support = {margin, stuck && push > 0 ? site.contact : -1};
    }
    return support;
}

/// The problem of giving the bodies the same net forces from within the cones.
ConeProblem resharing_problem(const Island& island, const Modes& modes, const Instant& now) {
    ConeProblem problem = link_problem(now, island);
    problem.stiffness = 1e11;
    for (const int index : island.sites) {
        const Site& site = modes.sites[index];
        if (!can_be_reshared(site)) continue;
        const bool stuck = site.hold == Hold::stuck;
        problem.cones.push_back({site.row, stuck ? Law::holding : Law::one_way,
                                 stuck ? friction_limit(modes.contacts[site.contact], site) : 0});
    }
    std::vector<double> needed(coordinate_count(island));
    for (const Cone& cone : problem.cones) {
        for (int row = cone.row; row < cone.row + rows_in(cone); ++row)
            add_row_to(now, island, row, now.forces[row], needed);
    }
    for (const int row : island.rows) problem.offsets[row] = -row_times(now, island, row, needed);
    problem.scale = largest_size(problem.offsets);
    for (const int body : island.bodies) problem.scale = std::max(problem.scale, length(now.free[body].linear));
    return problem;
}

}  // namespace

std::vector<bool> held_rows(const Modes& modes, const Instant& now, bool with_friction) {
    std::vector<bool> held = two_way_link_rows(now);
    for (const Site& site : modes.sites) {
        held[site.row] = is_closed(site);
        if (with_friction && site.hold == Hold::stuck) held[site.row + 1] = held[site.row + 2] = true;
    }
    return held;
}

std::vector<RowBasis> bases_of(const Rig& rig, const Modes& modes, const Instant& now, const std::vector<bool>& used) {
    std::vector<RowBasis> bases;
    for (Island& island : islands_of(rig, modes, now, used)) bases.emplace_back(std::move(island));
    return bases;
}

void Dynamics::reset(const Rig& rig, const Modes& modes, const Instant& now) {
    bases_ = bases_of(rig, modes, now, held_rows(modes, now, true));
    targets_.resize(row_count(now.rows));
    choose_rows(rig, now);
}

void Dynamics::choose_rows(const Rig& rig, const Instant& now) {
    for (RowBasis& basis : bases_) basis.choose(rig, now);
}

double Dynamics::solve(const Modes& modes, bool with_forces, Instant& now) {
    now.accelerations = now.free;
    now.forces.assign(row_count(now.rows), 0);
    double heating = 0;
    for (RowBasis& basis : bases_) {
        const Island& island = basis.island();
        basis.factor(now);
        for (const int row : island.rows) targets_[row] = -opening_acceleration(now, row, now.free);
        x_.assign(coordinate_count(island), 0);
        heating += add_sliding_friction(basis, modes, now);
        basis.solve(targets_, x_, with_forces ? std::span(now.forces) : std::span<double>());
        each_twist(now, island, x_, [&](int body, const Twist& extra) {
            now.accelerations[body] = combined(now, body, now.free[body], extra);
        });
    }
    return heating;
}

// Friction is proportional to the normal forces, which it changes in turn: (I − K) p = p₀.
double Dynamics::add_sliding_friction(RowBasis& basis, const Modes& modes, Instant& now) {
    const Island& island = basis.island();
    sliding_.clear();
    rays_.clear();
    for (const int index : island.sites) {
        const Site& site = modes.sites[index];
        if (!is_sliding(site)) continue;
        const auto [first, second] = slip_direction(now, site);
        sliding_.push_back(&site);
        rays_.push_back(-site.friction.kinetic_coefficient * Vec3{1, first, second});
    }
    const int count = static_cast<int>(sliding_.size());
    if (count == 0) return 0;
    Matrix& coupling = coupling_.identity(count);
    for (int j = 0; j < count; ++j) {
        basis.react(now, sliding_[j]->row + 1, {rays_[j].y, rays_[j].z}, now.forces);
        for (int i = 0; i < count; ++i) coupling[i][j] -= now.forces[sliding_[i]->row];
    }
    trial_.assign(x_.size(), 0);
    basis.solve(targets_, trial_, now.forces);
    pushes_.clear();
    for (const Site* site : sliding_) pushes_.push_back(now.forces[site->row]);
    coupling_.factor();  // if it is singular the forces are not finite, and the step is refused
    coupling_.solve(pushes_);
    double heating = 0;
    for (int j = 0; j < count; ++j) {
        for (const int i : {1, 2}) {
            const int row = sliding_[j]->row + i;
            now.forces[row] = pushes_[j] * rays_[j][i];
            add_row_to(now, island, row, now.forces[row], x_);
            heating -= now.forces[row] * opening_speed(now, row);
        }
    }
    return heating;
}

std::vector<double> gross_forces(const Rig& rig, const Instant& now) {
    std::vector<double> gross(now.frames.size(), forever);
    for (const int i : rig.moving) {
        const double least = 1e-9 * rig.model->bodies[i].mass * square(now.scales[i].speed) / hull_at(rig, i).size;
        gross[i] = now.loads.bodies[i].gross + least;
    }
    for (int row = 0; row < row_count(now.rows); ++row) {
        for (const Term& term : terms_of(now.rows, row)) gross[term.body] += std::abs(now.forces[row]);
    }
    return gross;
}

double force_scale(const Instant& now, int row, const std::vector<double>& gross) {
    double scale = forever;
    for (const Term& term : terms_of(now.rows, row)) scale = std::min(scale, gross[term.body]);
    return scale;
}

Support keep_within_limits(RowBasis& basis, const Modes& modes, const std::vector<double>& gross, Instant& now) {
    const Island& island = basis.island();
    const Support plain = least_squares_support(island, modes, gross, now);
    if (plain.margin >= -tolerance::force / 8 || basis.redundant_rows().empty()) return plain;

    const ConeProblem problem = resharing_problem(island, modes, now);
    const ConeSolution shared = solve_cones(now, island, problem);
    if (!shared.found || problem.scale == 0) return plain;
    Support support{-largest_size(shared.u) / problem.scale};
    double most = 0;
    for (const int index : island.sites) {
        const Site& site = modes.sites[index];
        if (site.hold != Hold::stuck || shared.forces[site.row] <= 0 || sideways(shared.u, site) <= most) continue;
        most = sideways(shared.u, site);
        if (most > 0.01 * largest_size(shared.u)) support.weakest = site.contact;
    }
    if (support.margin < -16 * tolerance::force) return support;
    // The stiff penalty leaves the forces a little out of balance, which least squares puts right.
    std::vector<double> excess(coordinate_count(island));
    for (const Cone& cone : problem.cones) {
        for (int row = cone.row; row < cone.row + rows_in(cone); ++row) {
            add_row_to(now, island, row, shared.forces[row] - now.forces[row], excess);
            now.forces[row] = shared.forces[row];
        }
    }
    std::vector<double> amends(now.forces.size());
    basis.solve(std::vector<double>(now.forces.size()), excess, amends);
    for (const int row : island.rows) now.forces[row] += amends[row];
    return support;
}

}  // namespace freebody::exact
