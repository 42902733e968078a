#include "physics/exact/islands.hpp"

#include <algorithm>

#include "math/disjoint_sets.hpp"

namespace freebody::exact {
namespace {

int first_mover(const Rig& rig, const Instant& now, int row) {
    for (const Term& term : terms_of(now.rows, row)) {
        if (rig.model->bodies[term.body].active) return term.body;
    }
    return -1;
}

}  // namespace

std::vector<Island> islands_of(const Rig& rig, const Modes& modes, const Instant& now, const std::vector<bool>& used) {
    DisjointSets joined(now.frames.size());
    std::vector<int> movers(used.size(), -1);
    for (int row = 0; row < std::ssize(used); ++row) {
        if (!used[row]) continue;
        movers[row] = first_mover(rig, now, row);
        for (const Term& term : terms_of(now.rows, row)) {
            if (rig.model->bodies[term.body].active) joined.join(term.body, movers[row]);
        }
    }
    std::vector<Island> islands;
    std::vector<int> index(now.frames.size(), -1);
    for (int row = 0; row < std::ssize(used); ++row) {
        if (movers[row] < 0) continue;
        int& own = index[joined.find(movers[row])];
        if (own < 0) {
            own = static_cast<int>(islands.size());
            islands.push_back({.columns = std::vector(now.frames.size(), -1)});
        }
        islands[own].rows.push_back(row);
    }
    for (const int body : rig.moving) {
        const int own = index[joined.find(body)];
        if (own < 0) continue;
        islands[own].columns[body] = coordinate_count(islands[own]);
        islands[own].bodies.push_back(body);
    }
    for (int i = 0; i < std::ssize(modes.unilaterals); ++i) {
        const int mover = movers[modes.unilaterals[i].row];
        if (mover >= 0) islands[index[joined.find(mover)]].unilaterals.push_back(i);
    }
    for (const Patch& patch : modes.patches) {
        int mover = -1;
        for (const Unilateral& unilateral : unilaterals_of(modes, patch))
            mover = std::max(mover, movers[unilateral.row]);
        if (mover >= 0) islands[index[joined.find(mover)]].patches.push_back(patch.index);
    }
    return islands;
}

std::vector<bool> two_way_link_rows(const Instant& now) {
    std::vector<bool> used(row_count(now.rows));
    for (int row = 0; row < link_row_count(now); ++row) used[row] = !now.rows.rows[row].one_way;
    return used;
}

void add_velocities(const Island& island, std::span<const double> x, State& state, Instant& now) {
    each_twist(now, island, x, [&](int body, const Twist& change) {
        const Twist sum = combined(now, body, {state.bodies[body].velocity, state.bodies[body].spin}, change);
        now.frames[body].velocity = state.bodies[body].velocity = sum.linear;
        now.frames[body].spin = state.bodies[body].spin = sum.angular;
    });
}

}  // namespace freebody::exact
