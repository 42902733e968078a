#include "math/interval.hpp"

#include <algorithm>
#include <cmath>

#include "math/operations.hpp"
#include "math/vec.hpp"

namespace freebody {
namespace {

Interval between(double a, double b) {
    return std::isnan(a) || std::isnan(b) ? whole_line : Interval{std::min(a, b), std::max(a, b)};
}

Interval joined(const Interval& a, const Interval& b) { return {std::min(a.min, b.min), std::max(a.max, b.max)}; }

/// Whether it holds `phase` plus some whole number of periods.
bool holds_phase(const Interval& x, double phase, double period) {
    return !(width(x) < period) || std::floor((x.max - phase) / period) >= std::ceil((x.min - phase) / period);
}

Interval at_ends(Op op, const Interval& x) { return between(operate(op, x.min), operate(op, x.max)); }

Interval wave(Op op, const Interval& x) {
    const double crest = op == Op::sin ? pi / 2 : 0;
    Interval y = at_ends(op, x);
    if (holds_phase(x, crest, 2 * pi)) y.max = 1;
    if (holds_phase(x, crest + pi, 2 * pi)) y.min = -1;
    return y;
}

Interval raised(const Interval& base, const Interval& exponent) {
    if (width(exponent) != 0) return operate(Op::exp, exponent * operate(Op::ln, base));
    const double n = exponent.min;
    const Interval ends = between(operate(Op::power, base.min, n), operate(Op::power, base.max, n));
    if (n == 0 || mignitude(base) > 0) return ends;
    return n > 0 ? joined(ends, {0}) : whole_line;
}

/// Away from its cut, the angle is least and greatest at corners of the box.
Interval bearing(const Interval& y, const Interval& x) {
    if (x.min <= 0 && y.min < 0 && y.max >= 0) return {-pi, pi};
    const auto along = [&](double at) { return between(operate(Op::atan2, y.min, at), operate(Op::atan2, y.max, at)); };
    return joined(along(x.min), along(x.max));
}

}  // namespace

double magnitude(const Interval& a) { return std::max(-a.min, a.max); }
double mignitude(const Interval& a) { return std::max({a.min, -a.max, 0.0}); }

Interval operator+(const Interval& a, const Interval& b) { return between(a.min + b.min, a.max + b.max); }
Interval operator-(const Interval& a, const Interval& b) { return a + -b; }

Interval operator*(const Interval& a, const Interval& b) {
    // An endless bound stands for numbers that are merely large, so zero times it is zero.
    const auto product = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
    return joined(between(product(a.min, b.min), product(a.min, b.max)),
                  between(product(a.max, b.min), product(a.max, b.max)));
}

Interval operator/(const Interval& a, const Interval& b) {
    return a * (mignitude(b) > 0 ? between(1 / b.min, 1 / b.max) : whole_line);
}

Interval operate(Op op, const Interval& x) {
    if (op == Op::abs) return {mignitude(x), magnitude(x)};
    if (op == Op::sin || op == Op::cos) return wave(op, x);
    if (op == Op::tan && holds_phase(x, pi / 2, pi)) return whole_line;
    return at_ends(op, x);
}

Interval operate(Op op, const Interval& a, const Interval& b) {
    switch (op) {
        case Op::add:
            return a + b;
        case Op::subtract:
            return a - b;
        case Op::multiply:
            return a * b;
        case Op::divide:
            return a / b;
        case Op::power:
            return raised(a, b);
        case Op::atan2:
            return bearing(a, b);
        default:
            return {operate(op, a.min, b.min), operate(op, a.max, b.max)};
    }
}

}  // namespace freebody
