#include "scene/formula/term.hpp"

#include <cmath>
#include <utility>

#include "scene/number.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

void set_dimension(Term& term, const std::optional<Dimension>& dimension) {
    term.dimension = dimension;
    if (dimension) term.has_angle = dimension->angle != 0;
    if (!term.has_angle) return;
    term.unitless.clear();
    term.bare = false;
}

/// Of a reading or a unit.
void set_own_dimension(Term& term, const Dimension& dimension) {
    set_dimension(term, dimension);
    term.angular_time = dimension.length == 0 && dimension.mass == 0 ? dimension.time : 0;
}

Dimension without_angle(Dimension dimension) {
    dimension.angle = 0;
    return dimension;
}

void set_value(Term& term, double value) {
    if (std::isnan(value))
        throw BadInput("it has no value: part of it, such as the root of a negative, is not a number");
    if (std::isinf(value)) throw BadInput("it has no finite value: part of it divides by zero or is too large");
    term.expr = constant(value);
}

/// Ends the program with `op`, and works it out if its operands are constant.
void finish(Term& term, Op op, bool is_known) {
    term.expr.code.push_back({op});
    if (is_known) set_value(term, evaluate(term.expr, {}));
}

std::optional<double> plain_number(const Term& term) {
    return term.dimension == dimensions::plain ? value_of(term) : std::nullopt;
}

void refuse_angle_with_number(const Term& angle, const Term& other) {
    const double number = plain_number(other).value_or(0);
    if (angle.dimension != dimensions::angle || number == 0) return;
    throw BadInput("it adds or compares an angle and the plain number " + format_rounded(number) +
                   ", which could mean " + both_angles(number) + "; give the number its unit, degrees or radians");
}

/// A plain number is SI, so it takes the other's dimension.
std::optional<Dimension> shared_dimension(const Term& a, const Term& b) {
    refuse_angle_with_number(a, b);
    refuse_angle_with_number(b, a);
    if (a.dimension == b.dimension || plain_number(b)) return a.dimension;
    if (plain_number(a)) return b.dimension;
    // ω²·r is an acceleration like any other.
    const bool is_linear = a.dimension && b.dimension && (a.dimension->length != 0 || a.dimension->mass != 0);
    return is_linear && without_angle(*a.dimension) == without_angle(*b.dimension) ? a.dimension : std::nullopt;
}

std::optional<Dimension> dimension_of_result(Op op, const Term& a, const Term& b) {
    switch (op) {
        case Op::multiply:
        case Op::divide:
            if (!a.dimension || !b.dimension) return std::nullopt;
            return raised(combine(*a.dimension, *b.dimension, op == Op::multiply ? 1 : -1), 1);
        case Op::power: {
            const std::optional<double> power = value_of(b);
            if (a.dimension == dimensions::plain) return a.dimension;
            return a.dimension && power ? raised(*a.dimension, *power) : std::nullopt;
        }
        case Op::atan2:
            return dimensions::angle;
        default:
            return shared_dimension(a, b);
    }
}

double angular_time_of(Op op, const Term& a, const Term& b) {
    if (op == Op::multiply) return a.angular_time + b.angular_time;
    if (op == Op::divide) return a.angular_time - b.angular_time;
    if (op == Op::power) return a.angular_time * value_of(b).value_or(0);
    if (op == Op::atan2) return 0;
    return plain_number(a) ? b.angular_time : a.angular_time;
}

/// A sum of torques is one, and so are a multiple of one and I·α.
bool is_in_newtons(const Dimension& result, const Term& a, const Term& b) {
    constexpr Dimension angular_acceleration = combine(dimensions::spin, dimensions::time, -1);
    const auto gives_it = [&](const Term& one, const Term& other) {
        return (one.in_newtons && one.dimension == result) ||
               (one.dimension == dimensions::inertia && other.dimension == angular_acceleration);
    };
    return gives_it(a, b) || gives_it(b, a);
}

}  // namespace

Term number_term(double value) { return {.expr = constant(value), .numbers_only = true, .bare = true}; }

Term reading_term(int slot, const Dimension& dimension) {
    Term term{Expr{{{Op::slot, slot}}}};
    set_own_dimension(term, dimension);
    return term;
}

std::optional<double> value_of(const Term& term) {
    const std::vector<Instruction>& code = term.expr.code;
    if (code.size() != 1 || code[0].op != Op::constant) return std::nullopt;
    return code[0].value;
}

Term with_unit(Term term, const Unit& unit) {
    const bool lone = term.numbers_only;
    const std::optional<double> number = value_of(term);
    Term one{constant(number ? 1 : to_si(1, unit))};
    set_own_dimension(one, unit.dimension);
    term = apply(Op::multiply, std::move(term), one);
    if (number) set_value(term, to_si(*number, unit));
    term.lone = lone;
    return term;
}

Term apply(Op op, Term operand) {
    Term term = std::move(operand);
    finish(term, op, value_of(term).has_value());
    if (op == Op::negate) return term;
    term.lone = false;
    if (op == Op::sqrt) {
        set_dimension(term, term.dimension ? raised(*term.dimension, 0.5) : std::nullopt);
        term.angular_time /= 2;
    } else if (op != Op::abs) {
        term.unit_unsure = false;
        term.angular_time = 0;
        if (op == Op::sin || op == Op::cos || op == Op::tan) term.unitless.clear();
        set_dimension(term, op == Op::asin || op == Op::acos || op == Op::atan ? dimensions::angle : dimensions::plain);
    }
    return term;
}

Term apply(Op op, Term left, const Term& right) {
    const std::optional<Dimension> dimension = dimension_of_result(op, left, right);
    const bool is_known = value_of(left) && value_of(right);
    const bool in_newtons = dimension && is_in_newtons(*dimension, left, right);
    const double angular_time = angular_time_of(op, left, right);
    Term term = std::move(left);
    term.in_newtons = in_newtons;
    term.angular_time = angular_time;
    term.bare = term.bare && right.bare;
    term.expr.code.insert(term.expr.code.end(), right.expr.code.begin(), right.expr.code.end());
    finish(term, op, is_known);
    term.has_angle = term.has_angle || right.has_angle;
    term.has_pi = term.has_pi || right.has_pi;
    term.lone = false;
    term.numbers_only = term.numbers_only && right.numbers_only;
    term.unit_unsure = op != Op::atan2 && (term.unit_unsure || right.unit_unsure);
    term.unitless.insert(term.unitless.end(), right.unitless.begin(), right.unitless.end());
    set_dimension(term, dimension);
    return term;
}

std::optional<Dimension> labelled_dimension(const Term& term) {
    if (!term.dimension || term.unit_unsure) return std::nullopt;
    const Dimension& dimension = *term.dimension;
    // r·θ is in metres, ½·I·ω² in joules and 2π/ω in seconds, and θ·180/π is not in radians.
    if (dimension.length != 0 || dimension.mass != 0 || term.has_pi) return without_angle(dimension);
    // Where lengths cancel, ω·r/R and θ·√(g/L) are spins, but ω²·r/g is a plain number.
    const bool is_rate = dimension.angle == 1 && dimension.time < 0;
    return is_rate || dimension.time == term.angular_time ? dimension : without_angle(dimension);
}

std::string unit_label(const Term& term) {
    const Dimension dimension = labelled_dimension(term).value_or(dimensions::plain);
    if (term.in_newtons && dimension == dimensions::energy) return "N·m";
    return term.in_newtons && dimension == dimensions::momentum ? "N·s" : si_unit(dimension);
}

std::string both_angles(double number) {
    const std::string text = format_rounded(number);
    return text + " deg or " + text + " rad (" + format_rounded(from_si(number, degree)) + " deg)";
}

}  // namespace freebody
