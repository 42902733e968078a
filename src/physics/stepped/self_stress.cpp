#include "physics/stepped/self_stress.hpp"

#include <algorithm>
#include <utility>

#include "math/disjoint_sets.hpp"
#include "physics/stepped/least_squares.hpp"

namespace freebody::stepped {
namespace {

/// Each contact that bears load is an edge, and so is each run of link rows between the same bodies. Passive bodies are
/// all one node.
bool has_loaded_loop(const Island& island, const Impulses& system) {
    if (system.rows.back().contact == 0) return false;
    const int ground = static_cast<int>(island.bodies.size());
    const auto node_of = [&](const Lever& lever) {
        return static_cast<int>(std::lower_bound(island.bodies.begin(), island.bodies.end(), lever.body) -
                                island.bodies.begin());
    };
    DisjointSets sets(island.bodies.size() + 1);
    const ImpulseRow* last = nullptr;
    bool loop = false;
    for (const ImpulseRow& row : system.rows) {
        if (row.bound >= Bound::friction || row.impulse == 0 || row.lever_count == 0) continue;
        const std::span<const Lever> levers = levers_of(system, row);
        if (last != nullptr) {
            const std::span<const Lever> others = levers_of(system, *last);
            const bool one_joint = row.bound != Bound::one_way && last->bound != Bound::one_way &&
                                   std::equal(levers.begin(), levers.end(), others.begin(), others.end(),
                                              [](const Lever& a, const Lever& b) { return a.body == b.body; });
            if (one_joint || row.contact == last->contact) continue;
        }
        last = &row;
        for (std::size_t i = levers.size() == 1 ? 0 : 1; i < levers.size(); ++i) {
            const int other = i == 0 ? ground : node_of(levers[i - 1]);
            loop = loop || sets.find(other) == sets.find(node_of(levers[i]));
            sets.join(other, node_of(levers[i]));
        }
    }
    return loop;
}

void unload(ImpulseRow& row, Impulses& system) {
    push(row, -row.impulse, system);
    row.impulse = 0;
}

/// Brings in each contact that has a point for which `chosen` is true. Returns whether there were any.
template <class Chosen>
bool admit(Chosen chosen, Impulses& system) {
    std::vector<bool> admitted(system.rows.size());
    bool any = false;
    for (const ImpulseRow& row : system.rows) {
        if (row.bound == Bound::one_way && row.left_out && chosen(row)) any = admitted[row.contact] = true;
    }
    for (ImpulseRow& row : system.rows) row.left_out = row.left_out && !admitted[row.contact];
    return any;
}

bool solve_from_rest(const Effort& effort, Impulses& system) {
    constexpr int max_rounds = 8;
    constexpr int max_sharings = 3;
    const double noise = 10 * effort.tolerance;
    for (ImpulseRow& row : system.rows) {
        unload(row, system);
        row.left_out = row.bound >= Bound::friction;
    }
    if (!improve(effort, system)) return false;
    take_least_squares(effort, system);

    for (ImpulseRow& row : system.rows) row.left_out = row.left_out || row.bound == Bound::one_way;
    admit([&](const ImpulseRow& row) { return row.impulse > noise * row.mass; }, system);
    for (ImpulseRow& row : system.rows) {
        if (row.left_out) unload(row, system);
    }
    int sharings = 0;
    for (int round = 0; round < max_rounds; ++round) {
        if (!improve(effort, system)) return false;
        if (admit([&](const ImpulseRow& row) { return shortfall(system, row) > noise; }, system)) continue;
        // Sliding friction follows its normal force, so a new sharing must be solved again.
        if (sharings++ == max_sharings || !take_least_squares(effort, system)) return true;
    }
    return false;
}

}  // namespace

void relieve(const Effort& effort, const Island& island, Stage& stage, Impulses& system) {
    const auto pressed = [&](const ImpulseRow& row) { return row.bound == Bound::one_way && row.impulse > 0; };
    if (std::none_of(system.rows.begin() + std::ssize(island.link_rows), system.rows.end(), pressed)) return;
    if (!has_loaded_loop(island, system)) return;

    const std::vector<ImpulseRow> rows = system.rows;
    std::vector<Motion> motions;
    motions.reserve(island.bodies.size());
    for (const int body : island.bodies) motions.push_back(system.motions[body]);
    const double visited = system.rows_visited;
    if (solve_from_rest(effort, system)) {
        for (ImpulseRow& row : system.rows) row.left_out = false;
    } else {
        system.rows = rows;
        for (std::size_t i = 0; i < motions.size(); ++i) system.motions[island.bodies[i]] = motions[i];
    }
    // The solves that hold a stack up keep their own allowance.
    const double spent = std::exchange(system.rows_visited, visited) - visited;
    stage.bodies[island.bodies.front()].relief_credit -= spent / static_cast<double>(rows.size());
}

bool can_relieve(const Stage& stage, const Island& island) {
    return !island.pairs.empty() && stage.bodies[island.bodies.front()].relief_credit > 0;
}

void earn_relief(double rows_visited, const Island& island, Stage& stage) {
    // Making a kick's rows costs about ten sweeps. The last term lets a scene of a few rows afford more.
    const double sweeps = 1 + rows_visited / (10 * island.row_count) + 200.0 / stage.row_count;
    double& credit = stage.bodies[island.bodies.front()].relief_credit;
    credit = std::min(credit + sweeps, max_relief_credit);
}

}  // namespace freebody::stepped
