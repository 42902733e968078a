#include "physics/exact/dynamics.hpp"

#include <algorithm>

#include "physics/exact/patches.hpp"

namespace freebody::exact {

std::vector<bool> held_rows(const Modes& modes, const Instant& now, bool with_friction) {
    std::vector<bool> held = two_way_link_rows(now);
    for (const Unilateral& unilateral : modes.unilaterals) held[unilateral.row] = is_closed(unilateral);
    for (const Patch& patch : modes.patches) {
        if (with_friction && is_stuck(patch)) each_row(now, patch, [&](int row) { held[row] = true; });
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
    saturations_.assign(bases_.size(), {});
    targets_.resize(row_count(now.rows));
    choose_rows(rig, now);
}

void Dynamics::choose_rows(const Rig& rig, const Instant& now) {
    for (RowBasis& basis : bases_) basis.choose(rig, now);
}

double Dynamics::solve(const Modes& modes, bool with_forces, Instant& now) {
    now.accelerations = now.free;
    now.forces.assign(row_count(now.rows), 0);
    now.shed.assign(row_count(now.rows), 0);
    double heating = 0;
    for (std::size_t i = 0; i < bases_.size(); ++i) {
        RowBasis& basis = bases_[i];
        const Island& island = basis.island();
        basis.factor(now);
        for (const int row : island.rows) targets_[row] = -opening_acceleration(now, row, now.free);
        x_.assign(coordinate_count(island), 0);
        const bool slides = saturations_[i].solve(basis, modes, targets_, x_, now);
        if (slides) heating += saturations_[i].heating();
        basis.solve(now, targets_, x_, with_forces && !slides ? std::span(now.forces) : std::span<double>());
        each_twist(now, island, x_, [&](int body, const Twist& extra) {
            now.accelerations[body] = combined(now, body, now.free[body], extra);
        });
    }
    return heating;
}

std::vector<double> gross_forces(const Rig& rig, const Instant& now) {
    std::vector<double> gross(now.frames.size(), infinity);
    for (const int i : rig.moving) {
        const double min = 1e-9 * rig.model->bodies[i].mass * square(now.scales[i].speed) / hull_at(rig, i).size;
        gross[i] = now.loads.bodies[i].gross + min;
    }
    for (int row = 0; row < row_count(now.rows); ++row) {
        for (const Term& term : terms_of(now.rows, row)) gross[term.body] += std::abs(now.forces[row]);
    }
    // A knot's forces all vanish together, so it is judged by the other bodies'.
    for (const int knot : rig.knots) {
        for (const int i : rig.moving) gross[knot] = std::max(gross[knot], gross[i]);
    }
    return gross;
}

double force_scale(const Instant& now, int row, const std::vector<double>& gross) {
    double scale = infinity;
    for (const Term& term : terms_of(now.rows, row)) scale = std::min(scale, gross[term.body]);
    return scale;
}

}  // namespace freebody::exact
