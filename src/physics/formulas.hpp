// The formulas of the time in drives, motors and pushes: where their corners are, and how long a step can follow them.
#pragma once

#include "physics/state.hpp"

namespace freebody {

/// Starts the next piece if the state's has ended.
void update_piece(const Rig& rig, State& state);

/// Halves `step`, in seconds, until no peak or wave of a formula can hide within it.
double resolving_step(const Rig& rig, const State& state, double step);

/// A formula's value at a time within a piece, or at either end of it.
double value_in(const Piece& piece, const Expr& formula, double time);

}  // namespace freebody
