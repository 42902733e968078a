#include "physics/exact/projection.hpp"

#include <algorithm>

#include "physics/exact/tolerances.hpp"

namespace freebody::exact {
namespace {

/// The change that meets the targets; or none, where nearly redundant rows would turn a small error into a large move.
std::vector<double> correction(const Rig& rig, RowBasis& basis, const Instant& now, std::vector<double>& targets,
                               bool of_speed) {
    const Island& island = basis.island();
    double error = 0;
    for (const int row : island.rows) error = std::max(error, std::abs(targets[row]));
    basis.choose(rig, now);
    basis.factor(now);
    basis.reconcile(now, targets);
    std::vector<double> x(coordinate_count(island));
    basis.solve(now, targets, x, {});
    bool modest = true;
    each_twist(now, island, x, [&](int body, const Twist& change) {
        const double usual = of_speed ? now.scales[body].speed : now.scales[body].travel;
        modest = modest && length(change.linear) + length(change.angular) * hull_at(rig, body).radius <=
                               1e3 * error + 1e-3 * usual;
    });
    if (!modest) x.clear();
    return x;
}

bool has_drifted(const Instant& now, int row) {
    double farthest = 0;
    for (const Term& term : terms_of(now.rows, row)) farthest += length(term.point);
    const PairScale scale = scale_of(now.rows.rows[row].size, farthest);
    return std::abs(now.rows.rows[row].gap) > std::max(tolerance::step * scale.size, scale.rounding);
}

/// Closes the gaps of the bases' rows, to first order. Returns whether anything moved; if so, `now` is out of date.
bool close_gaps(const Rig& rig, std::vector<RowBasis>& bases, const Instant& now, State& state) {
    bool moved = false;
    for (RowBasis& basis : bases) {
        const Island& island = basis.island();
        // Near a singular position the least drift decides which way a linkage goes.
        const auto drifted = [&](int row) { return has_drifted(now, row); };
        if (!basis.is_near_singular() && std::none_of(island.rows.begin(), island.rows.end(), drifted)) continue;
        std::vector<double> targets(row_count(now.rows));
        for (const int row : island.rows) targets[row] = -now.rows.rows[row].gap;
        const std::vector<double> x = correction(rig, basis, now, targets, false);
        if (x.empty()) continue;
        each_twist(now, island, x, [&](int body, const Twist& change) {
            Pose& pose = state.bodies[body].pose;
            pose = {pose.position + change.linear, normalized(rotation_by(change.angular) * pose.rotation)};
        });
        moved = true;
    }
    return moved;
}

/// Stops the rows from opening or closing, in the state and the frames. Returns the joules that the impulses take.
double stop_rows(const Rig& rig, std::vector<RowBasis>& bases, Instant& now, State& state) {
    double lost = 0;
    for (RowBasis& basis : bases) {
        const Island& island = basis.island();
        const auto moves = [&](int row) {
            return std::abs(opening_speed(now, row)) > tolerance::step / 4 * speed_scale(now, row);
        };
        if (!basis.is_near_singular() && std::none_of(island.rows.begin(), island.rows.end(), moves)) continue;
        std::vector<double> targets(row_count(now.rows));
        for (const int row : island.rows) targets[row] = -opening_speed(now, row);
        const std::vector<double> x = correction(rig, basis, now, targets, true);
        if (x.empty()) continue;
        add_velocities(island, x, state, now);
        lost += dot(x, x) / 2;  // Carnot's theorem for impulses that leave their rows at rest
    }
    return lost;
}

}  // namespace

void remove_drift(const Rig& rig, Mechanism& mechanism) {
    mechanism.dynamics.choose_rows(rig, mechanism.now);
    if (close_gaps(rig, mechanism.unstuck_bases.empty() ? mechanism.dynamics.bases() : mechanism.unstuck_bases,
                   mechanism.now, mechanism.state)) {
        update_frames(rig, mechanism.state, mechanism.now);
        update_rows(rig, mechanism.state, mechanism.modes, mechanism.now);
    }
    mechanism.state.ledger.thermal += stop_rows(rig, mechanism.dynamics.bases(), mechanism.now, mechanism.state);
}

void tighten_links(const Rig& rig, Mechanism& mechanism) {
    for (int round = 0; round < 8; ++round) {
        refresh(rig, mechanism);
        const Instant& now = mechanism.now;
        std::vector<bool> rows = two_way_link_rows(now);
        for (std::size_t i = 0; i < rows.size(); ++i)
            rows[i] = rows[i] || now.rows.rows[i].gap < 1e-6 * now.rows.rows[i].size;
        std::vector<RowBasis> bases = bases_of(rig, mechanism.modes, now, rows);
        if (!close_gaps(rig, bases, now, mechanism.state)) return;
    }
}

}  // namespace freebody::exact
