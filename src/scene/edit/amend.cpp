#include "scene/edit/amend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/portable.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/number.hpp"
#include "scene/parameter_units.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr double rounding = 1e-11;

std::optional<LoneNumber> lone_number_in(const Setup& setup, std::string_view text) {
    try {
        return lone_number(tokenize(*setup.vocabulary, text));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::optional<double> worked_out(const Setup& setup, std::string_view text, const Dimension& dimension) {
    try {
        return evaluate_value(setup, text, dimension);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

struct Offset {
    std::string formula;  ///< without it
    Unit unit;
    std::string unit_text;
};

/// A formula that ends by adding or taking away a quantity has that changed, so that offsets do not pile up.
Offset offset_in(const Setup& setup, const std::string& text, const Dimension& dimension) {
    const std::size_t sign = text.find_last_of("+-");
    if (sign != std::string::npos && sign > 0 && text[sign - 1] == ' ') {
        const std::string formula(trim(std::string_view(text).substr(0, sign)));
        const auto last = lone_number_in(setup, std::string_view(text).substr(sign + 1));
        const bool fits = last && (last->unit_text.empty() || last->unit.dimension == dimension);
        if (fits && worked_out(setup, formula, dimension) && !lone_number_in(setup, formula)) {
            return {formula, last->unit_text.empty() ? plain_unit(dimension) : last->unit, last->unit_text};
        }
    }
    return {text, plain_unit(dimension), dimension == dimensions::angle ? "deg" : si_unit(dimension)};
}

std::string with_offset(const Setup& setup, const std::string& text, double wanted, const Dimension& dimension,
                        double scale) {
    const Offset offset = offset_in(setup, text, dimension);
    const double gap = wanted - evaluate_value(setup, offset.formula, dimension);
    const double number = tidied(from_si(gap, offset.unit), from_si(scale, offset.unit));
    if (number == 0) return offset.formula;
    const std::string start = offset.formula + (number < 0 ? " - " : " + ");
    // An angle that is written with no unit refuses to have one added.
    std::string sum = start + quantity_text(format_number(std::abs(number)), offset.unit_text);
    return worked_out(setup, sum, dimension) ? sum : start + format_number(std::abs(number));
}

void amend_within(const Setup& setup, Value& value, double wanted, const Dimension& dimension, double scale) {
    const double present = number_in(setup, value, dimension);
    scale = std::max({scale, std::abs(present), std::abs(wanted)});
    if (value != Value{} && std::abs(wanted - present) <= rounding * scale) return;
    const auto in = [&](const Unit& unit) { return tidied(from_si(wanted, unit), from_si(scale, unit)); };
    if (value.text() == nullptr) {
        value = {in(plain_unit(dimension))};
    } else if (const auto lone = lone_number_in(setup, *value.text())) {
        const double number = in(lone->unit_text.empty() ? plain_unit(dimension) : lone->unit);
        value = {quantity_text(format_number(number), lone->unit_text)};
    } else {
        value = {with_offset(setup, *value.text(), wanted, dimension, scale)};
    }
}

const char* size_key(const Value& polar) { return polar.find("speed") != nullptr ? "speed" : "size"; }

Value part_of(const Value& polar, std::string_view key) {
    const Value* part = polar.find(key);
    return part != nullptr ? *part : Value{0.0};
}

/// `{"size", "angle"}` as x and y, with its formulas and its unit.
Value as_components(const Setup& setup, const Value& polar, const Dimension& dimension) {
    const Vec3 present = vector_in(setup, polar, dimension);
    const Value size = part_of(polar, size_key(polar));
    const Value angle = part_of(polar, "angle");
    if (!holds_formula(setup, polar)) {
        Value::List parts{size, size};
        for (const int i : {0, 1}) amend_within(setup, parts[i], present[i], dimension, length(present));
        return {parts};
    }
    std::string turn = text_of(angle);
    const std::optional<double> radians = worked_out(setup, "(" + turn + ")*1", dimensions::plain);
    if (radians != number_in(setup, angle, dimensions::angle)) turn = "(" + turn + ")*1 deg";
    const std::string factor = "(" + text_of(size) + ")*";
    return {Value::List{{factor + "cos(" + turn + ")"}, {factor + "sin(" + turn + ")"}}};
}

double nearest_turn(double angle, double to) { return to + std::remainder(angle - to, 2 * pi); }

/// For a rotation about x, then y, then z.
Vec3 angles_near(const Quat& rotation, const Vec3& near) {
    const Mat3 m = to_matrix(rotation);
    const double level = length({m.x.x, m.x.y, 0});
    const double y = portable::atan2(-m.x.z, level);
    // A quarter turn about y leaves only the sum or the difference of the other two, so x stays.
    const bool locked = level < 1e-9;
    const double x = locked ? near.x : portable::atan2(m.y.z, m.z.z);
    const double z = locked ? portable::atan2(-m.y.x, m.y.y) - m.x.z * x : portable::atan2(m.x.y, m.x.x);
    std::array ways{Vec3{x, y, z}, Vec3{x + pi, pi - y, z + pi}};
    for (Vec3& way : ways) {
        for (int axis = 0; axis < 3; ++axis) way[axis] = nearest_turn(way[axis], near[axis]);
    }
    return length(ways[1] - near) < length(ways[0] - near) - 1e-9 ? ways[1] : ways[0];
}

}  // namespace

double tidied(double number, double scale) {
    if (std::abs(number) <= rounding * std::abs(scale)) return 0;
    const int lost = static_cast<int>(portable::log10(std::max(1.0, std::abs(scale / number))));
    return rounded_to_figures(number, std::max(1, 12 - lost));
}

Value list_of(const Vec3& vector) {
    const double scale = length(vector);
    return {Value::List{{tidied(vector.x, scale)}, {tidied(vector.y, scale)}, {tidied(vector.z, scale)}}};
}

std::string text_of(const Value& value) {
    return value.text() != nullptr ? *value.text() : value.number() != nullptr ? format_number(*value.number()) : "";
}

Value value_from_text(std::string_view text) {
    const std::optional<double> number = parse_number(trim(text));
    return number ? Value{*number} : Value{std::string(trim(text))};
}

double number_in(const Setup& setup, const Value& value, const Dimension& dimension) {
    if (const std::string* text = value.text()) return evaluate_value(setup, *text, dimension);
    return value.number() != nullptr ? to_si(*value.number(), plain_unit(dimension)) : 0;
}

Vec3 vector_in(const Setup& setup, const Value& value, const Dimension& dimension) {
    if (value.object() != nullptr) {
        const double angle = number_in(setup, part_of(value, "angle"), dimensions::angle);
        return number_in(setup, part_of(value, size_key(value)), dimension) *
               Vec3{portable::cos(angle), portable::sin(angle), 0};
    }
    Vec3 vector;
    const Value::List* parts = value.list();
    for (int i = 0; parts != nullptr && i < std::min(3, static_cast<int>(parts->size())); ++i) {
        vector[i] = number_in(setup, (*parts)[i], dimension);
    }
    return vector;
}

bool holds_formula(const Setup& setup, const Value& value) {
    if (const Value::List* parts = value.list()) {
        return std::any_of(parts->begin(), parts->end(), [&](const Value& part) { return holds_formula(setup, part); });
    }
    if (const Value::Object* members = value.object()) {
        return std::any_of(members->begin(), members->end(),
                           [&](const Member& member) { return holds_formula(setup, member.value); });
    }
    return value.text() != nullptr && !lone_number_in(setup, *value.text());
}

void amend(const Setup& setup, Value& value, double wanted, const Dimension& dimension, double scale) {
    amend_within(setup, value, wanted, dimension, dimension == dimensions::angle ? 1 : scale);
}

const Parameter* parameter_behind(const Scene& scene, const Setup& setup, const Value& value) {
    for (const Parameter& parameter : setup.parameters) {
        if (value.text() == nullptr || trim(*value.text()) != parameter.name) continue;
        const Value& own = value_of_parameter(*find_at(scene.root, {"parameters", parameter.name}));
        return holds_formula(setup, own) ? nullptr : &parameter;
    }
    return nullptr;
}

void amend_at(Scene& scene, const Setup& setup, const Path& path, double wanted, const Dimension& dimension) {
    Value& value = make_at(scene.root, path);
    const Parameter* parameter = parameter_behind(scene, setup, value);
    const double present = number_in(setup, value, dimension);
    if (parameter == nullptr || present == 0) return amend(setup, value, wanted, dimension);
    const double number = tidied(parameter->value * wanted / present, 0);
    set_parameter(scene, parameter->name,
                  std::clamp(number, parameter->min.value_or(-infinity), parameter->max.value_or(infinity)));
}

void amend_vector(const Setup& setup, Value& value, const Vec3& wanted, const Dimension& dimension, double scale) {
    scale = std::max({scale, length(wanted), length(vector_in(setup, value, dimension))});
    const bool flat = std::abs(wanted.z) <= rounding * scale;
    if (value.object() != nullptr && flat) {
        Value size = part_of(value, size_key(value));
        Value angle = part_of(value, "angle");
        amend_within(setup, size, length(wanted), dimension, scale);
        const double turn =
            nearest_turn(portable::atan2(wanted.y, wanted.x), number_in(setup, angle, dimensions::angle));
        if (length(wanted) > 0) amend(setup, angle, turn, dimensions::angle);
        value.set(size_key(value), size);
        value.set("angle", angle);
        return;
    }
    if (value.object() != nullptr) value = as_components(setup, value, dimension);
    if (value.list() == nullptr) value = {Value::List(3)};
    Value::List& parts = *value.list();
    if (parts.size() < 3 && !flat) parts.resize(3);
    for (int i = 0; i < static_cast<int>(parts.size()); ++i) amend_within(setup, parts[i], wanted[i], dimension, scale);
}

void amend_rotation(const Setup& setup, Value& value, const Quat& wanted) {
    const Vec3 angles = angles_near(wanted, vector_in(setup, value, dimensions::angle));
    if (value.list() == nullptr) value = {Value::List(3)};
    for (int axis = 0; axis < 3; ++axis) amend(setup, (*value.list())[axis], angles[axis], dimensions::angle);
}

}  // namespace freebody
