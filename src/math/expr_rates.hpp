// The derivatives of a formula of the time, which it reads from slot 0, and the corners at which they jump.
#pragma once

#include <array>
#include <vector>

#include "math/expr.hpp"

namespace freebody {

/// A value, its rate, and the rate of that.
using Derivatives = std::array<double, 3>;

/// Each min, max and abs keeps to the side that it takes at the time `inside`, so the result is smooth in `time`.
Derivatives rates_of(const Expr& expr, double time, double inside);

/// The same with respect to one slot of several. Each corner takes the side that it has there.
Derivatives partials_of(const Expr& expr, std::span<const double> slots, int slot);

constexpr bool is_corner(Op op) { return op == Op::abs || op == Op::min || op == Op::max; }

bool has_corners(const Expr& expr);

/// Adds the side that each min, max and abs takes at a time.
void add_sides(const Expr& expr, double time, std::vector<bool>& sides);

}  // namespace freebody
