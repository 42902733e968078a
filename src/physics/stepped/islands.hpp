// Sorts the awake bodies into islands. Each is solved on its own, with its share of a step's effort.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

void find_islands(Stage& stage);

inline bool has_stiff_spring(const Stage& stage, const Island& island) {
    return !island.link_rows.empty() && spring_index(stage, island.link_rows.back()) >= 0;
}

/// Empties the system, and gives it the velocities of the island's bodies.
void begin_system(const Stage& stage, const Island& island, Impulses& system);

/// Gives the island's bodies the system's velocities.
void take_motions(const Impulses& system, const Island& island, Stage& stage);

/// The most sweeps that one of an island's solves may take. A whole step's are a fixed amount of work, or a few for
/// each row if that is more.
int sweeps_for(const Stage& stage, const Island& island);

/// At the end of a step: sets its solves against the allowance.
void spend_effort(Impulses& system, Stage& stage);

}  // namespace freebody::stepped
