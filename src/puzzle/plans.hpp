// A plan as a part of its level's scene, and what it costs.
#pragma once

#include "puzzle/progress.hpp"
#include "puzzle/settings.hpp"
#include "scene/level.hpp"

namespace freebody {

/// All that a player chooses.
struct Try {
    Settings controls;
    Plan plan;
};

/// Its parts and burns become bodies and effectors, after the level's own.
Scene with_try(const Scene& scene, const Setup& setup, const Try& chosen);

inline Try solution_of(const Setup& setup) { return {setup.puzzle->solution, setup.level->plan}; }
bool has_solution(const Setup& setup);

/// Null if the bin has none.
const Level::Stock* stock_of(const Level& level, PartKind kind);

int parts_left(const Level& level, const Plan& plan, PartKind kind);
double ink_left(const Level& level, const Plan& plan);  ///< m

/// s of burning, up to a time.
double fuel_used(const Plan& plan, double until = infinity);

/// What the later stars are judged by: parts and metres of ink; or seconds of fuel, or kicks.
double cost_of(const Level& level, const Plan& plan, double until = infinity);

/// `2 parts`, `3.5 m of ink`.
std::string cost_in_words(const Level& level, double cost);

/// For a win at this cost.
std::set<Star> stars_at_cost(const Level& level, double cost);

/// As `plan` and `shared` hold it.
Value value_of(const Plan& plan);

}  // namespace freebody
