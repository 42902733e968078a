// Links that tie one motion to another: gears and hydraulic pistons.
#pragma once

#include "physics/rows.hpp"
#include "physics/state.hpp"

namespace freebody {

void add_gear_row(const Rig& rig, const Gear& gear, Frames frames, Rows& rows);

/// The first row is the liquid's, and the rest keep each piston upright in its cylinder.
void add_hydraulic_rows(const Rig& rig, const Hydraulic& hydraulic, const LinkState& now, Frames frames, Rows& rows);

/// Pa, given the force of the liquid's row.
double pressure_for(const Hydraulic& hydraulic, double force);

}  // namespace freebody
