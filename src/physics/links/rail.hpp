// A body that slides along a line, which is fixed in the world or in another body.
#pragma once

#include "physics/rows.hpp"
#include "physics/state.hpp"

namespace freebody {

/// Fills in `now` as the rail comes to exist.
void lay_rail(const Model& model, const Rail& rail, const State& state, LinkState& now);

void add_rail_rows(const Rig& rig, const Rail& rail, const State& state, const LinkState& now, Frames frames,
                   Rows& rows);

}  // namespace freebody
