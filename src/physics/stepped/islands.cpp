#include "physics/stepped/islands.hpp"

#include <algorithm>

#include "math/disjoint_sets.hpp"

namespace freebody::stepped {
namespace {

/// One of a row's awake bodies, or the world if it has none.
int host_of(const Stage& stage, int row) {
    for (const Term& term : terms_of(stage.link_rows, row)) {
        if (stage.bodies[term.body].awake) return term.body;
    }
    return the_world;
}

DisjointSets joined_bodies(const Stage& stage) {
    DisjointSets sets(stage.bodies.size());
    for (const Pair& pair : stage.pairs) {
        const auto [a, b] = pair.bodies;
        if (!pair.points.empty() && stage.bodies[a].awake && stage.bodies[b].awake) sets.join(a, b);
    }
    for (int row = 0; row < row_count(stage.link_rows); ++row) {
        for (const Term& term : terms_of(stage.link_rows, row)) {
            if (stage.bodies[term.body].awake) sets.join(host_of(stage, row), term.body);
        }
    }
    return sets;
}

/// Keeps its lists' memory.
void reset(Island& island) {
    island.bodies.clear();
    island.pairs.clear();
    island.link_rows.clear();
    island.row_count = 0;
    island.rough = false;
    island.loss = 0;
}

}  // namespace

void find_islands(Stage& stage) {
    DisjointSets sets = joined_bodies(stage);
    std::vector<std::size_t> homes(stage.bodies.size());
    std::size_t count = 0;
    for (int body = 0; body < std::ssize(stage.bodies); ++body) {
        if (!stage.bodies[body].awake) continue;
        const int root = sets.find(body);
        if (root == body) {
            if (count == stage.islands.size()) stage.islands.emplace_back();
            reset(stage.islands[count]);
        }
        homes[body] = root == body ? count++ : homes[root];
        stage.islands[homes[body]].bodies.push_back(body);
    }
    stage.islands.resize(count);
    for (int i = 0; i < std::ssize(stage.pairs); ++i) {
        const Pair& pair = stage.pairs[i];
        if (pair.points.empty() || !is_awake(stage, pair)) continue;
        Island& island = stage.islands[homes[pair.bodies[stage.bodies[pair.bodies[0]].awake ? 0 : 1]]];
        island.pairs.push_back(i);
        const int points = static_cast<int>(pair.points.size());
        island.row_count += points + (is_rough(pair.points[0]) ? std::min(points + 1, 3) : 0);
    }
    for (int row = 0; row < row_count(stage.link_rows); ++row) {
        const int host = host_of(stage, row);
        if (host == the_world) continue;
        stage.islands[homes[host]].link_rows.push_back(row);
        ++stage.islands[homes[host]].row_count;
    }
    stage.row_count = 0;
    for (const Island& island : stage.islands) stage.row_count += island.row_count;
}

void begin_system(const Stage& stage, const Island& island, Impulses& system) {
    clear(system);
    system.motions.resize(stage.frames.size());
    for (const int body : island.bodies) system.motions[body] = {stage.frames[body].velocity, stage.frames[body].spin};
}

void take_motions(const Impulses& system, const Island& island, Stage& stage) {
    for (const int body : island.bodies) {
        stage.frames[body].velocity = system.motions[body].velocity;
        stage.frames[body].spin = system.motions[body].spin;
    }
}

int sweeps_for(const Stage& stage, const Island& island) {
    constexpr double share_of_savings = 1.0 / 200;
    // A small island in a crowd gets more than its share, since it will seldom use it.
    const double rows = std::sqrt((island.row_count + 1.0) * (stage.row_count + 1.0));
    return static_cast<int>(std::clamp((stage.tuning.budget + share_of_savings * stage.savings) / rows, 4.0, 1000.0));
}

void spend_effort(Impulses& system, Stage& stage) {
    stage.savings =
        std::clamp(stage.savings + 2 * stage.tuning.budget - system.rows_visited, 0.0, stage.tuning.max_savings);
    system.rows_visited = 0;
}

}  // namespace freebody::stepped
