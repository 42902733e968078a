// Contacts and links that close a loop can squeeze each other with no load at all. Sweeps make such self-stress, warm
// starting keeps it, and friction turns it into a grip. This solves again as if the loads rose gently from nothing.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// For an island's system that is solved. Where its loaded contacts and links close a loop, gives friction only to the
/// contacts that bear load without it or would otherwise close, and takes the least squares among those. If that does
/// not converge, the system is left as it was. The work is charged to the island's credit.
void relieve(const Effort& effort, const Island& island, Stage& stage, Impulses& system);

/// Whether the island has credit for that.
bool can_relieve(const Stage& stage, const Island& island);

/// Adds to its credit, for one kick that visited some rows. A heap that never stops changing thus spends about a tenth
/// of its effort on relief, and one that has been steady can answer a sudden load at once.
void earn_relief(double rows_visited, const Island& island, Stage& stage);

}  // namespace freebody::stepped
