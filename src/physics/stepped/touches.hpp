// Which pairs meet, part or stick, as a step reports it and the state keeps it.
#pragma once

#include "physics/report.hpp"
#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Bonds the sticky pairs that have met. Returns whether there were any.
bool bond_sticky_pairs(Stage& stage, Step& step);

/// Before the first step's impacts: marks the pairs that already touch.
void adopt_touches(Stage& stage);

/// After a step's impacts: reports the pairs that met or parted, and counts the collisions.
void report_touches(Stage& stage, Step& step);

/// Rewrites the state's `touching`.
void list_touching(Stage& stage);

}  // namespace freebody::stepped
