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

inline Vec3 vector_in(const Piece& piece, const std::array<Expr, 3>& formulas, double time) {
    return {value_in(piece, formulas[0], time), value_in(piece, formulas[1], time), value_in(piece, formulas[2], time)};
}

}  // namespace freebody
