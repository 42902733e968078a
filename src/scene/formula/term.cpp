#include "scene/formula/term.hpp"

#include <cmath>
#include <utility>

#include "scene/number.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

void set_kind(Term& term, const std::optional<Kind>& kind) {
    term.kind = kind;
    if (kind) term.has_angle = kind->angle != 0;
    if (!term.has_angle) return;
    term.unitless.clear();
    term.bare = false;
}

/// Of a reading or a unit.
void set_own_kind(Term& term, const Kind& kind) {
    set_kind(term, kind);
    term.angular_time = kind.length == 0 && kind.mass == 0 ? kind.time : 0;
}

Kind without_angle(Kind kind) {
    kind.angle = 0;
    return kind;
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
    return term.kind == kinds::plain ? value_of(term) : std::nullopt;
}

void refuse_angle_with_number(const Term& angle, const Term& other) {
    const double number = plain_number(other).value_or(0);
    if (angle.kind != kinds::angle || number == 0) return;
    throw BadInput("it adds or compares an angle and the plain number " + format_rounded(number) +
                   ", which could mean " + both_angles(number) + "; give the number its unit, degrees or radians");
}

/// A plain number is SI, so it takes the other's kind.
std::optional<Kind> shared_kind(const Term& a, const Term& b) {
    refuse_angle_with_number(a, b);
    refuse_angle_with_number(b, a);
    if (a.kind == b.kind || plain_number(b)) return a.kind;
    if (plain_number(a)) return b.kind;
    // ω²·r is an acceleration like any other.
    const bool is_linear = a.kind && b.kind && (a.kind->length != 0 || a.kind->mass != 0);
    return is_linear && without_angle(*a.kind) == without_angle(*b.kind) ? a.kind : std::nullopt;
}

std::optional<Kind> kind_of_result(Op op, const Term& a, const Term& b) {
    switch (op) {
        case Op::multiply:
        case Op::divide:
            if (!a.kind || !b.kind) return std::nullopt;
            return raised(combine(*a.kind, *b.kind, op == Op::multiply ? 1 : -1), 1);
        case Op::power: {
            const std::optional<double> power = value_of(b);
            if (a.kind == kinds::plain) return a.kind;
            return a.kind && power ? raised(*a.kind, *power) : std::nullopt;
        }
        case Op::atan2:
            return kinds::angle;
        default:
            return shared_kind(a, b);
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
bool is_in_newtons(const Kind& result, const Term& a, const Term& b) {
    constexpr Kind angular_acceleration = combine(kinds::spin, kinds::time, -1);
    const auto gives_it = [&](const Term& one, const Term& other) {
        return (one.in_newtons && one.kind == result) ||
               (one.kind == kinds::inertia && other.kind == angular_acceleration);
    };
    return gives_it(a, b) || gives_it(b, a);
}

}  // namespace

Term number_term(double value) { return {.expr = constant(value), .numbers_only = true, .bare = true}; }

Term reading_term(int slot, const Kind& kind) {
    Term term{Expr{{{Op::slot, slot}}}};
    set_own_kind(term, kind);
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
    set_own_kind(one, unit.kind);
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
        set_kind(term, term.kind ? raised(*term.kind, 0.5) : std::nullopt);
        term.angular_time /= 2;
    } else if (op != Op::abs) {
        term.unit_unsure = false;
        term.angular_time = 0;
        if (op == Op::sin || op == Op::cos || op == Op::tan) term.unitless.clear();
        set_kind(term, op == Op::asin || op == Op::acos || op == Op::atan ? kinds::angle : kinds::plain);
    }
    return term;
}

Term apply(Op op, Term left, const Term& right) {
    const std::optional<Kind> kind = kind_of_result(op, left, right);
    const bool is_known = value_of(left) && value_of(right);
    const bool in_newtons = kind && is_in_newtons(*kind, left, right);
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
    set_kind(term, kind);
    return term;
}

std::optional<Kind> labelled_kind(const Term& term) {
    if (!term.kind || term.unit_unsure) return std::nullopt;
    const Kind& kind = *term.kind;
    // r·θ is in metres, ½·I·ω² in joules and 2π/ω in seconds, and θ·180/π is not in radians.
    if (kind.length != 0 || kind.mass != 0 || term.has_pi) return without_angle(kind);
    // Where lengths cancel, ω·r/R and θ·√(g/L) are spins, but ω²·r/g is a plain number.
    const bool is_rate = kind.angle == 1 && kind.time < 0;
    return is_rate || kind.time == term.angular_time ? kind : without_angle(kind);
}

std::string unit_label(const Term& term) {
    const Kind kind = labelled_kind(term).value_or(kinds::plain);
    if (term.in_newtons && kind == kinds::energy) return "N·m";
    return term.in_newtons && kind == kinds::momentum ? "N·s" : si_unit(kind);
}

std::string both_angles(double number) {
    const std::string text = format_rounded(number);
    return text + " deg or " + text + " rad (" + format_rounded(from_si(number, degree)) + " deg)";
}

}  // namespace freebody
