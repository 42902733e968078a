// The corners and peaks of a formula of the time, found from bounds on it over intervals, so that none is too brief.
#pragma once

#include "math/expr.hpp"
#include "math/interval.hpp"

namespace freebody {

/// The first time after `from`, to the last bit, at which a min, max or abs changes side; or `horizon` if none does
/// before it. Where two sides stay too close to tell apart, it may give an earlier time, up to which none does.
double next_corner(const Expr& expr, double from, double horizon);

/// Whether no peak or wave can hide between the ends of an interval. Corners keep the sides that they take at `inside`.
bool is_resolved(const Expr& expr, const Interval& times, double inside);

}  // namespace freebody
