#include "math/expr.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "math/operations.hpp"
#include "math/portable.hpp"

namespace freebody {

double operate(Op op, double x) {
    switch (op) {
        case Op::negate:
            return -x;
        case Op::sqrt:
            return std::sqrt(x);
        case Op::abs:
            return std::abs(x);
        case Op::exp:
            return portable::exp(x);
        case Op::ln:
            return portable::log(x);
        case Op::log10:
            return portable::log10(x);
        case Op::sin:
            return portable::sin(x);
        case Op::cos:
            return portable::cos(x);
        case Op::tan:
            return portable::tan(x);
        case Op::asin:
            return portable::asin(x);
        case Op::acos:
            return portable::acos(x);
        default:
            return portable::atan(x);
    }
}

double operate(Op op, double a, double b) {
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
            return b == 2 ? a * a : portable::pow(a, b);
        case Op::atan2:
            return portable::atan2(a, b);
        // std::min and std::max would hide a second operand that has no value.
        case Op::min:
            return std::isnan(b) ? b : std::min(a, b);
        default:
            return std::isnan(b) ? b : std::max(a, b);
    }
}

namespace {

double run(const Expr& expr, std::span<const double> slots, std::span<double> stack) {
    std::size_t size = 0;
    for (const Instruction& step : expr.code) {
        if (step.op == Op::constant) {
            stack[size++] = step.value;
        } else if (step.op == Op::slot) {
            stack[size++] = slots[static_cast<std::size_t>(step.slot)];
        } else if (is_binary(step.op)) {
            --size;
            stack[size - 1] = operate(step.op, stack[size - 1], stack[size]);
        } else {
            stack[size - 1] = operate(step.op, stack[size - 1]);
        }
    }
    return stack[0];
}

struct Rounded {
    double value = 0;
    double error = 0;
};

/// How much the error of one operand changes `result`. One side of it may lie across a jump, or have no value.
template <class Operation>
double passed_on(const Rounded& operand, double result, Operation operation) {
    if (operand.error == 0) return 0;
    const double change = std::fmin(std::abs(operation(operand.value + operand.error) - result),
                                    std::abs(operation(operand.value - operand.error) - result));
    return std::isfinite(change) ? change : 0;
}

Rounded rounded(Op op, const Rounded& a) {
    const double result = operate(op, a.value);
    return {result, passed_on(a, result, [&](double x) { return operate(op, x); })};
}

Rounded rounded(Op op, const Rounded& a, const Rounded& b) {
    const double result = operate(op, a.value, b.value);
    return {result, passed_on(a, result, [&](double x) { return operate(op, x, b.value); }) +
                        passed_on(b, result, [&](double x) { return operate(op, a.value, x); })};
}

}  // namespace

double evaluate(const Expr& expr, std::span<const double> slots) {
    constexpr std::size_t short_program = 16;
    const std::size_t deepest = expr.code.size() / 2 + 1;  // each operand but one needs an operator
    if (deepest <= short_program) {
        std::array<double, short_program> stack{};
        return run(expr, slots, stack);
    }
    std::vector<double> stack(deepest);
    return run(expr, slots, stack);
}

double rounding_error(const Expr& expr, std::span<const double> slots, double share) {
    if (expr.code.size() <= 1) return 0;
    std::vector<Rounded> stack;
    stack.reserve(expr.code.size() / 2 + 1);
    for (const Instruction& step : expr.code) {
        if (step.op == Op::constant || step.op == Op::slot) {
            stack.push_back({step.op == Op::slot ? slots[static_cast<std::size_t>(step.slot)] : step.value});
            continue;
        }
        const Rounded last = stack.back();
        if (is_binary(step.op)) stack.pop_back();
        Rounded& result = stack.back();
        result = is_binary(step.op) ? rounded(step.op, result, last) : rounded(step.op, last);
        if (std::isfinite(result.value)) result.error += share * std::abs(result.value);
    }
    return stack.back().error;
}

bool is_constant(const Expr& expr) {
    return std::none_of(expr.code.begin(), expr.code.end(), [](const Instruction& i) { return i.op == Op::slot; });
}

}  // namespace freebody
