// Root finding in a bracket, by Chandrupatla's rule: inverse quadratic interpolation where it is safe, else bisection.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace freebody {

struct Ordinate {
    double x = 0;
    double value = 0;
};

/// A point between `a` and `b`, whose values differ in sign, at which |f| ≤ `tolerance`. If f jumps across zero, the
/// point just on the negative side of the jump.
template <class Function>
double find_crossing(Function f, Ordinate a, Ordinate b, double tolerance) {
    double share = 0.5;
    for (int round = 0; round < 200; ++round) {
        const double x = a.x + share * (b.x - a.x);
        const Ordinate next{x, f(x)};
        if (std::abs(next.value) <= tolerance) return x;
        if ((next.value < 0) != (a.value < 0)) std::swap(a, b);
        const Ordinate c = std::exchange(a, next);

        const double min = 2 * std::numeric_limits<double>::epsilon() * std::abs(x) / std::abs(b.x - a.x);
        if (!(min < 0.5)) break;
        const double along = (a.x - b.x) / (c.x - b.x);
        const double rise = (a.value - b.value) / (c.value - b.value);
        share = 0.5;
        if (rise * rise < along && (1 - rise) * (1 - rise) < 1 - along) {
            share = a.value / (b.value - a.value) * c.value / (b.value - c.value) +
                    (c.x - a.x) / (b.x - a.x) * a.value / (c.value - a.value) * b.value / (c.value - b.value);
        }
        share = std::clamp(share, min, 1 - min);
    }
    return a.value < 0 ? a.x : b.x;
}

}  // namespace freebody
