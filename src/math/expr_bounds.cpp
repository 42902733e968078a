#include "math/expr_bounds.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <vector>

#include "math/bisection.hpp"
#include "math/expr_rates.hpp"
#include "math/operations.hpp"

namespace freebody {
namespace {

/// A part of a formula over an interval of time.
struct Enclosure {
    Interval value;
    Interval rate;
    std::array<double, 2> ends{};  ///< its values at the interval's ends
    double inside = 0;             ///< its value at the time that settles the corners
};

Interval squared(const Interval& x) { return operate(Op::power, x, {2}); }

/// dy/dx, for y = op(x).
Interval slope_of(Op op, const Interval& x, const Interval& y) {
    const Interval one{1};
    switch (op) {
        case Op::negate:
            return -one;
        case Op::sqrt:
            return Interval{0.5} / y;
        case Op::exp:
            return y;
        case Op::ln:
            return one / x;
        case Op::log10:
            return Interval{1 / operate(Op::ln, 10.0)} / x;
        case Op::sin:
            return operate(Op::cos, x);
        case Op::cos:
            return -operate(Op::sin, x);
        case Op::tan:
            return one + squared(y);
        case Op::asin:
        case Op::acos:
            return Interval{op == Op::asin ? 1.0 : -1.0} / operate(Op::sqrt, one - squared(x));
        default:
            return one / (one + squared(x));
    }
}

/// The rate of y = op(a, b).
Interval rate_of(Op op, const Enclosure& a, const Enclosure& b, const Interval& y) {
    switch (op) {
        case Op::add:
        case Op::subtract:
            return operate(op, a.rate, b.rate);
        case Op::multiply:
            return a.rate * b.value + a.value * b.rate;
        case Op::divide:
            return (a.rate - y * b.rate) / b.value;
        case Op::power:
            return b.value * operate(Op::power, a.value, b.value - Interval{1}) * a.rate +
                   y * operate(Op::ln, a.value) * b.rate;
        default:
            if (width(y) >= 6) return whole_line;  // it may jump by a whole turn
            return (a.rate * b.value - a.value * b.rate) / (squared(a.value) + squared(b.value));
    }
}

/// Narrows the value by the mean value theorem, which sees terms cancel where plain intervals cannot.
Enclosure narrowed(Enclosure a, double duration) {
    if (!std::isfinite(a.ends[0] + a.ends[1] + width(a.rate))) return a;
    const Interval change = a.rate * Interval{0, duration};
    const auto [min, max] = std::minmax(a.ends[0], a.ends[1]);
    a.value = {std::min(min, std::max({a.value.min, a.ends[0] + change.min, a.ends[1] - change.max})),
               std::max(max, std::min({a.value.max, a.ends[0] + change.max, a.ends[1] - change.min}))};
    return a;
}

/// `b` is ignored by an operator with one operand.
Enclosure enclose(Op op, const Enclosure& a, const Enclosure& b, double duration) {
    const auto plain = [&](double x, double y) { return is_binary(op) ? operate(op, x, y) : operate(op, x); };
    const Interval value = is_binary(op) ? operate(op, a.value, b.value) : operate(op, a.value);
    const Interval rate = is_binary(op) ? rate_of(op, a, b, value) : slope_of(op, a.value, value) * a.rate;
    return narrowed(
        {value, rate, {plain(a.ends[0], b.ends[0]), plain(a.ends[1], b.ends[1])}, plain(a.inside, b.inside)}, duration);
}

/// Whether `test(op, a, b, result)` passes for each operator. For a corner, `result` is the side taken, and `a` and `b`
/// are the two sides, the greater at `inside` first.
template <class Test>
bool all_operators(const Expr& expr, const Interval& times, double inside, Test test) {
    std::vector<Enclosure> stack;
    stack.reserve(expr.code.size() / 2 + 1);
    for (const Instruction& step : expr.code) {
        if (step.op == Op::constant || step.op == Op::slot) {
            stack.push_back(step.op == Op::slot ? Enclosure{times, {1}, {times.min, times.max}, inside}
                                                : Enclosure{{step.value}, {0}, {step.value, step.value}, step.value});
            continue;
        }
        Enclosure b = stack.back();
        if (is_binary(step.op)) stack.pop_back();
        Enclosure a = stack.back();
        if (is_corner(step.op)) {
            if (step.op == Op::abs) b = enclose(Op::negate, a, a, width(times));
            if (step.op == Op::min ? !(b.inside < a.inside) : a.inside < b.inside) std::swap(a, b);
            stack.back() = step.op == Op::min ? b : a;
        } else {
            stack.back() = enclose(step.op, a, b, width(times));
        }
        if (!test(step.op, a, b, stack.back())) return false;
    }
    return true;
}

/// Whether every corner keeps, all through the interval, the side that it takes as that begins.
bool keeps_sides(const Expr& expr, const Interval& times) {
    constexpr double tie = 1e-10;  // of the sides' size: a crossing this slight changes no reading
    return all_operators(expr, times, times.min, [&](Op op, const Enclosure& a, const Enclosure& b, const Enclosure&) {
        if (!is_corner(op)) return true;
        const Enclosure lead = enclose(Op::subtract, a, b, width(times));
        if (std::isnan(lead.ends[0])) return std::isnan(lead.ends[1]);
        return lead.value.min >= -tie * std::min(mignitude(a.value), mignitude(b.value));
    });
}

/// A reciprocal, a root or a logarithm has a peak only where its operand comes near zero and turns back.
bool has_no_dip(const Enclosure& x) {
    return x.rate.min >= 0 || x.rate.max <= 0 || magnitude(x.value) <= 2 * mignitude(x.value);
}

/// Beyond ±40 an exponential is lost in rounding beside 1, or 1 beside it.
bool is_short_for_exp(const Interval& exponent) {
    return std::clamp(exponent.max, -40.0, 40.0) - std::clamp(exponent.min, -40.0, 40.0) <= 2;
}

bool is_short_for_power(const Enclosure& base, const Enclosure& exponent) {
    const double n = exponent.value.min;
    if (width(exponent.value) != 0 || std::abs(n) > 8) {
        const Interval size = operate(Op::abs, base.value);
        return is_short_for_exp(exponent.value * operate(Op::ln, size));
    }
    return n >= 1 || has_no_dip(base);
}

}  // namespace

double next_corner(const Expr& expr, double from, double horizon) {
    assert(from < horizon);
    constexpr int max_looks = 4000;
    const auto sides_at = [&](double time) {
        std::vector<bool> sides;
        add_sides(expr, time, sides);
        return sides;
    };
    const std::vector<bool> first = sides_at(from);
    const auto differs = [&](double time) { return sides_at(time) != first; };
    double stride = 1;
    for (int looks = 0; from < horizon && looks < max_looks; ++looks) {
        const double to = std::min(from + stride, horizon);
        // At a few hundred units in the last place of the time, the ends alone decide.
        if (stride > 1e-13 * std::max(from, 1e-3) && !keeps_sides(expr, {from, to})) {
            stride /= 2;
            continue;
        }
        if (differs(to)) return first_passing(from, to, differs);
        from = to;
        stride *= 2;
    }
    return from;
}

bool is_resolved(const Expr& expr, const Interval& times, double inside) {
    return all_operators(expr, times, inside, [](Op op, const Enclosure& a, const Enclosure& b, const Enclosure& y) {
        switch (op) {
            case Op::exp:
                return is_short_for_exp(a.value);
            case Op::sin:
            case Op::cos:
            case Op::tan:
                return !(width(a.value) > 2);
            case Op::atan:
            case Op::atan2:
                return width(y.value) <= 1;
            case Op::sqrt:
            case Op::ln:
            case Op::log10:
                return has_no_dip(a);
            case Op::divide:
                return has_no_dip(b);
            case Op::power:
                return is_short_for_power(a, b);
            default:
                return true;
        }
    });
}

}  // namespace freebody
