// Interval arithmetic: each result holds every value that its operands can give (Moore, Interval Analysis, 1966).
// Bounds are not rounded outwards, so they are good to a few units in the last place.
#pragma once

#include <limits>

#include "math/expr.hpp"

namespace freebody {

struct Interval {
    double min = 0;
    double max = min;
    bool operator==(const Interval&) const = default;
};

/// Also stands for a result that may have no value.
inline constexpr Interval whole_line{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

constexpr double width(const Interval& a) { return a.max - a.min; }

/// The greatest and the least absolute value in it.
double magnitude(const Interval& a);
double mignitude(const Interval& a);

constexpr Interval operator-(const Interval& a) { return {-a.max, -a.min}; }
Interval operator+(const Interval& a, const Interval& b);
Interval operator-(const Interval& a, const Interval& b);
Interval operator*(const Interval& a, const Interval& b);
Interval operator/(const Interval& a, const Interval& b);

Interval operate(Op op, const Interval& x);
Interval operate(Op op, const Interval& a, const Interval& b);

}  // namespace freebody
