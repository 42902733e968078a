#include "math/expr_rates.hpp"

#include <algorithm>
#include <cmath>

#include "math/operations.hpp"
#include "math/portable.hpp"

namespace freebody {
namespace {

bool is_steady(const Derivatives& a) { return a[1] == 0 && a[2] == 0; }

/// Zero if the factor is, even where the other has no value.
double times(double factor, double other) { return factor == 0 ? 0 : factor * other; }

/// The chain rule, given a function's value and its first two derivatives at `a`.
Derivatives through(const Derivatives& a, double value, double first, double second) {
    return {value, times(a[1], first), times(a[1] * a[1], second) + times(a[2], first)};
}

Derivatives product(const Derivatives& a, const Derivatives& b) {
    return {a[0] * b[0], a[1] * b[0] + a[0] * b[1], a[2] * b[0] + 2 * a[1] * b[1] + a[0] * b[2]};
}

Derivatives quotient(const Derivatives& a, const Derivatives& b) {
    const double value = a[0] / b[0];
    const double rate = (a[1] - value * b[1]) / b[0];
    return {value, rate, (a[2] - 2 * rate * b[1] - value * b[2]) / b[0]};
}

Derivatives of_one(Op op, const Derivatives& a) {
    const double x = a[0];
    const double y = operate(op, x);
    switch (op) {
        case Op::negate:
            return {y, -a[1], -a[2]};
        case Op::sqrt:
            return through(a, y, 0.5 / y, -0.25 / (x * y));
        case Op::exp:
            return through(a, y, y, y);
        case Op::ln:
        case Op::log10: {
            const double slope = 1 / (op == Op::ln ? x : x * portable::log(10));
            return through(a, y, slope, -slope / x);
        }
        case Op::sin:
            return through(a, y, portable::cos(x), -y);
        case Op::cos:
            return through(a, y, -portable::sin(x), -y);
        case Op::tan:
            return through(a, y, 1 + y * y, 2 * y * (1 + y * y));
        case Op::asin:
        case Op::acos: {
            const double slope = (op == Op::asin ? 1 : -1) / std::sqrt(1 - x * x);
            return through(a, y, slope, slope * x / (1 - x * x));
        }
        default:
            return through(a, y, 1 / (1 + x * x), -2 * x / ((1 + x * x) * (1 + x * x)));
    }
}

Derivatives power(const Derivatives& a, const Derivatives& b) {
    if (!is_steady(b)) return of_one(Op::exp, product(b, of_one(Op::ln, a)));
    const double n = b[0];
    return through(a, operate(Op::power, a[0], n), times(n, portable::pow(a[0], n - 1)),
                   times(n * (n - 1), portable::pow(a[0], n - 2)));
}

Derivatives of_two(Op op, const Derivatives& a, const Derivatives& b) {
    switch (op) {
        case Op::add:
        case Op::subtract:
            return {operate(op, a[0], b[0]), operate(op, a[1], b[1]), operate(op, a[2], b[2])};
        case Op::multiply:
            return product(a, b);
        case Op::divide:
            return quotient(a, b);
        case Op::power:
            return power(a, b);
        default: {
            // atan2 differs by a constant from the arctangent of whichever ratio is the tamer.
            Derivatives angle = std::abs(b[0]) >= std::abs(a[0]) ? of_one(Op::atan, quotient(a, b))
                                                                 : of_one(Op::negate, of_one(Op::atan, quotient(b, a)));
            angle[0] = operate(op, a[0], b[0]);
            return angle;
        }
    }
}

struct Operand {
    Derivatives rates{};
    double inside = 0;  ///< its value at the time that settles the corners
};

/// `read` gives a slot's operand. Calls `note` with the side that each corner takes.
template <class Read, class Note>
Derivatives run(const Expr& expr, Read read, Note note) {
    std::vector<Operand> stack;
    stack.reserve(expr.code.size() / 2 + 1);
    for (const Instruction& step : expr.code) {
        if (step.op == Op::constant || step.op == Op::slot) {
            stack.push_back(step.op == Op::slot ? read(step.slot) : Operand{{step.value}, step.value});
            continue;
        }
        const Operand last = stack.back();
        if (is_binary(step.op)) stack.pop_back();
        Operand& result = stack.back();
        const double settled =
            is_binary(step.op) ? operate(step.op, result.inside, last.inside) : operate(step.op, last.inside);
        if (is_corner(step.op)) {
            const bool changes = settled != result.inside;
            note(changes);
            if (changes) result.rates = step.op == Op::abs ? of_one(Op::negate, last.rates) : last.rates;
        } else {
            result.rates = is_binary(step.op) ? of_two(step.op, result.rates, last.rates) : of_one(step.op, last.rates);
        }
        result.inside = settled;
    }
    return stack.empty() ? Derivatives{} : stack.back().rates;
}

template <class Note>
Derivatives run(const Expr& expr, double time, double inside, Note note) {
    return run(
        expr,
        [&](int /*slot*/) {
            return Operand{{time, 1, 0}, inside};
        },
        note);
}

}  // namespace

Derivatives partials_of(const Expr& expr, std::span<const double> slots, int slot) {
    const auto read = [&](int each) { return Operand{{slots[each], each == slot ? 1.0 : 0.0}, slots[each]}; };
    return run(expr, read, [](bool /*side*/) {});
}

Derivatives rates_of(const Expr& expr, double time, double inside) {
    const auto ignore = [](bool /*side*/) {};
    const Derivatives rates = run(expr, time, inside, ignore);
    if (!std::isnan(rates[0] + rates[1] + rates[2])) return rates;
    // A step written as abs(x)/x has no value at its corner, but has one just beside it.
    return run(expr, time + std::copysign(1e-14 * std::max(time, 1e-3), inside - time), inside, ignore);
}

bool has_corners(const Expr& expr) {
    return !is_constant(expr) &&
           std::any_of(expr.code.begin(), expr.code.end(), [](const Instruction& step) { return is_corner(step.op); });
}

void add_sides(const Expr& expr, double time, std::vector<bool>& sides) {
    run(expr, time, time, [&](bool side) { sides.push_back(side); });
}

}  // namespace freebody
