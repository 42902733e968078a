#include "lab/column_formula.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/unit_product.hpp"
#include "scene/formula/bare_angles.hpp"
#include "scene/formula/parser.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// What a formula names: a column, or else a constant.
struct Slot {
    std::optional<std::size_t> column;
    double value = 0;
    std::string unit;
    bool is_bare = false;
};

/// A part of a formula.
struct Operand {
    Expr expr;
    std::optional<UnitProduct> unit = UnitProduct();  ///< none once it cannot be told
    std::optional<double> number;                     ///< if it is a plain number
    double scale = 1;                                 ///< the plain numbers that it has been multiplied by
    const DataColumn* column = nullptr;               ///< whose unit it has, with no other's
};

void multiply_by(Operand& operand, double factor) {
    if (factor != 1) operand.expr.code.insert(operand.expr.code.end(), {{Op::constant, 0, factor}, {Op::multiply}});
}

/// Changes it to `unit` if it is of that dimension, and says whether it was.
bool convert(Operand& operand, const UnitProduct& unit) {
    const std::optional<double> factor = operand.unit ? conversion(*operand.unit, unit) : std::nullopt;
    if (!factor) return false;
    multiply_by(operand, *factor);
    operand.unit = unit;
    return true;
}

bool is_about(double number, double wanted) { return std::abs(std::abs(number) / wanted - 1) <= 0.005; }

/// `omega/(2*pi)` counts turns, and `2*pi/omega` is a time.
void notice_turns(Operand& operand, int angle) {
    if (std::abs(angle) != 1 || operand.unit->text().find("rad") == std::string::npos) return;
    if (!is_about(operand.scale, angle > 0 ? 1 / (2 * pi) : 2 * pi)) return;
    operand.unit = operand.unit->times(UnitProduct("rad"), -angle);
    operand.scale = 1;
}

/// `x/100` of centimetres is metres, and `2*theta*pi/180` of degrees is radians: they must not be converted again.
/// `factor` is the latest of the numbers in its scale.
void notice_conversion_by_hand(Operand& operand, double factor) {
    const std::optional<Unit> unit = operand.unit ? operand.unit->meaning() : std::nullopt;
    if (!unit) return;
    const double size = to_si(1, *unit);
    if (size > 0.1 && size < 10) return notice_turns(operand, unit->dimension.angle);
    const double left = operand.scale / size;
    if (is_about(factor, size) || is_about(left, 0.5) || is_about(left, 1) || is_about(left, 2)) {
        operand.unit = UnitProduct(si_unit(unit->dimension));
        operand.scale = left;
    } else if (operand.column != nullptr && size < 1 && (is_about(left, 0.1) || is_about(left, 0.01))) {
        throw BadInput(in_quotes(operand.column->name) + " is in " + operand.unit->text() + ", so dividing it by " +
                       format_rounded(1 / std::abs(operand.scale)) +
                       " may or may not be meant to change its unit. Write /" + format_rounded(1 / size) +
                       " apart from the rest, or leave it out: a result is put in SI for you");
    }
}

/// `theta*pi/180` and `2*pi*n` are radians, whatever the column is.
bool is_radians_by_hand(double scale) {
    const double half_degrees = std::abs(scale) * 360 / pi;
    const double whole = std::round(half_degrees);
    return whole > 0 && std::abs(half_degrees - whole) < (whole <= 4 ? 0.005 * whole : 1e-9);
}

void require_angle(const Operand& operand) {
    if (operand.column == nullptr) return;
    const DataColumn& column = *operand.column;
    if (is_radians_by_hand(operand.scale)) return;
    require_known_unit(column, "sin, cos and tan need");
    const auto passes_a_turn = [](double angle) { return std::abs(angle) > 2 * pi; };
    if (!column.unit.empty() || column.is_plain) return;
    // Nobody sets an angle to a whole number of radians.
    const auto is_whole = [](double angle) { return !std::isfinite(angle) || angle == std::round(angle); };
    const bool large = std::any_of(column.values.begin(), column.values.end(), passes_a_turn);
    if (!large && !std::all_of(column.values.begin(), column.values.end(), is_whole)) return;
    throw DoubtfulUnit("",
                       in_quotes(column.name) + " has no unit, and its values " + (large ? "pass 2π" : "are whole") +
                           ", so it could be in deg or rad",
                       column.name);
}

void apply_function(Op op, Operand& operand) {
    if (op == Op::sqrt) {
        if (operand.unit) operand.unit = UnitProduct().times(*operand.unit, 0.5);
        operand.scale = 1;
    } else if (op != Op::negate && op != Op::abs) {
        if (is_trigonometric(op)) require_angle(operand);
        if (!convert(operand, UnitProduct()) && is_trigonometric(op)) convert(operand, UnitProduct("rad"));
        operand.unit = UnitProduct(op == Op::asin || op == Op::acos || op == Op::atan ? "rad" : "");
        operand.scale = 1;
    }
    if (op != Op::negate && op != Op::abs) operand.column = nullptr;
    operand.expr.code.push_back({op});
}

/// That of a result whose operands are still apart.
const DataColumn* column_behind(Op op, const Operand& left, const Operand& right) {
    if (op == Op::power || op == Op::atan2) return nullptr;
    if (right.number) return left.column;
    if (left.number) return op == Op::divide ? nullptr : right.column;
    if (op == Op::multiply || op == Op::divide) return nullptr;
    return left.column != nullptr ? left.column : right.column;
}

void multiply_units(Operand& left, const Operand& right, bool divides) {
    left.unit = left.unit && right.unit ? std::optional(left.unit->times(*right.unit, divides ? -1 : 1)) : std::nullopt;
    left.scale = divides ? left.scale / right.scale : left.scale * right.scale;
    notice_conversion_by_hand(left, !right.number ? 1 : divides ? 1 / *right.number : *right.number);
}

void apply_operator(Op op, Operand& left, Operand right) {
    const DataColumn* column = column_behind(op, left, right);
    if (op == Op::multiply || op == Op::divide) {
        left.column = column;
        multiply_units(left, right, op == Op::divide);
    } else if (op == Op::power) {
        const bool plain = left.unit && left.unit->text().empty();
        if (!plain)
            left.unit = left.unit && right.number ? std::optional(UnitProduct().times(*left.unit, *right.number))
                                                  : std::nullopt;
        left.scale = 1;
    } else if (left.number) {
        left.unit = right.unit;
        left.scale = right.scale;
    } else if (!right.number && !(left.unit && convert(right, *left.unit))) {
        for (const DataColumn* each : {left.column, right.column}) {
            if (each != nullptr) require_known_unit(*each, "a sum with another unit needs");
        }
        left.unit.reset();
    }
    left.column = column;
    if (op == Op::atan2) left.unit = UnitProduct("rad");
    left.number.reset();
    left.expr.code.insert(left.expr.code.end(), right.expr.code.begin(), right.expr.code.end());
    left.expr.code.push_back({op});
}

/// The program again with its conversions, and its unit.
Operand with_units(const Dataset& data, const Expr& expr, const std::vector<Slot>& slots) {
    std::vector<Operand> stack;
    for (const Instruction& step : expr.code) {
        if (step.op == Op::constant) {
            stack.push_back({Expr{{step}}, UnitProduct(), step.value, step.value});
        } else if (step.op == Op::slot) {
            const Slot& slot = slots[step.slot];
            stack.push_back({Expr{{step}}, UnitProduct(slot.unit)});
            if (slot.column) stack.back().column = &data.columns[*slot.column];
        } else if (!is_binary(step.op)) {
            apply_function(step.op, stack.back());
        } else {
            Operand right = std::move(stack.back());
            stack.pop_back();
            apply_operator(step.op, stack.back(), std::move(right));
        }
    }
    return stack.back();
}

[[noreturn]] void refuse_unknown(const Dataset& data, std::string_view name) {
    std::vector<std::string> names;
    for (const DataColumn& column : data.columns) {
        names.push_back(column.name);
        names.insert(names.end(), column.short_names.begin(), column.short_names.end());
    }
    for (const NamedNumber& known : data.constants) names.push_back(known.name);
    const std::string hint = did_you_mean(name, names);
    throw BadInput("there is no column called " + in_quotes(name) + hint + (hint.ends_with('?') ? " " : ". ") +
                   columns_in_words(data));
}

Slot column_slot(const Dataset& data, std::size_t index) {
    const DataColumn& column = data.columns[index];
    if (!has_numbers(column)) {
        const std::string what =
            column.texts.empty() ? "is empty" : "holds text, such as " + in_quotes(column.texts.begin()->second);
        throw BadInput("the column " + in_quotes(column.name) + " has no numbers: it " + what);
    }
    return {index, 0, column.unit};
}

/// A constant's exact name wins over a column's name in another letter case: `M` is not `m`.
Slot slot_called(const Dataset& data, const std::string& name) {
    const bool names_column = std::any_of(data.columns.begin(), data.columns.end(),
                                          [&](const DataColumn& column) { return column.name == name; });
    for (const NamedNumber& known : data.constants) {
        if (known.name == name && !names_column) return {std::nullopt, known.value, known.unit, known.is_bare};
    }
    if (const std::optional<std::size_t> column = find_column(data, name)) return column_slot(data, *column);
    constexpr double gravity = 9.8;
    if (name == "g") return {std::nullopt, gravity, "m/s²"};
    refuse_unknown(data, name);
}

/// Text with no operator in it is a name, however many words it has.
bool looks_like_a_name(std::string_view text) {
    return text.find_first_of("+-*/^('\"") == std::string_view::npos && text.find("²") == std::string_view::npos &&
           text.find("³") == std::string_view::npos && text.find("·") == std::string_view::npos &&
           text.find("×") == std::string_view::npos && text.find("−") == std::string_view::npos &&
           text.find_first_of("0123456789") != 0;
}

/// A constant with no unit is as bare an angle here as in its scene.
void add_slot(const Slot& slot, const std::string& name, std::vector<Slot>& slots, Vocabulary& words) {
    if (!words.parameter_index.emplace(name, static_cast<int>(slots.size())).second) return;
    Term term{Expr{{{Op::slot, static_cast<int>(slots.size())}}}, std::nullopt};
    term.bare = slot.is_bare;
    words.parameters.push_back({name, term});
    slots.push_back(slot);
}

/// Makes `30 deg` one name, whose slot has that unit.
void name_angles(std::vector<Token>& tokens, std::vector<Slot>& slots, Vocabulary& words) {
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        Token& number = tokens[i - 1];
        const Token& unit = tokens[i];
        if (number.type != Token::Type::number || unit.type != Token::Type::unit ||
            unit.unit.dimension != dimensions::angle)
            continue;
        const std::string name = number.text + " " + unit.text;
        add_slot({std::nullopt, number.number, unit.text}, name, slots, words);
        number = {.type = Token::Type::name, .text = name, .words = {{name}}};
        tokens.erase(tokens.begin() + static_cast<long>(i));
    }
}

/// Scenes' own parser reads it, with each name standing as a parameter whose value is a slot.
Expr parse(const Dataset& data, std::string_view text, std::vector<Slot>& slots) {
    std::vector<Token> tokens = tokenize(text, [](const std::string&) { return true; });
    Vocabulary words;
    name_angles(tokens, slots, words);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (token.type == Token::Type::unit) {
            throw BadInput("a formula of columns is worked out in their own units, so leave out the unit " +
                           in_quotes(token.text) +
                           "; if it is a column, put * before it, or quotes around a name that starts with a digit");
        }
        const Token* next = i + 1 < tokens.size() ? &tokens[i + 1] : nullptr;
        if (token.type != Token::Type::name || is_pi(token.text) || (next != nullptr && is_sign(*next, "("))) continue;
        if (next != nullptr && next->type == Token::Type::name) {
            throw BadInput("in a formula, a name of several words goes in quotes, as in '" + token.text + " " +
                           next->text + "'; a product needs *");
        }
        std::string name;
        for (const Word& word : token.words) name += (name.empty() ? "" : ".") + word.text;
        token.words = {{name}};
        if (!words.parameter_index.contains(name)) add_slot(slot_called(data, name), name, slots, words);
    }
    Mentions mentions;
    return parse_formula(words, tokens, Reach::constants, mentions).expr;
}

/// `T^2` as `T²`.
std::string with_superscripts(std::string text) {
    for (std::size_t at = text.find('^'); at != std::string::npos; at = text.find('^', at + 1)) {
        const std::string power = text.substr(at + 1, text.find_first_of(" +-*/)", at) - at - 1);
        if (power == "2" || power == "3") text.replace(at, 2, power == "2" ? "²" : "³");
    }
    return text;
}

/// Where lengths have cancelled, as in ω²·r/g, the radians that are left are no unit. In ω·r/R they are.
UnitProduct label_of(const UnitProduct& unit, const std::vector<Slot>& slots) {
    const std::optional<Unit> meaning = unit.meaning();
    const int angle = meaning ? meaning->dimension.angle : 0;
    const auto any = [&](const auto& holds) {
        return std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) { return holds(UnitProduct(slot.unit)); });
    };
    const bool is_own = any([&](const UnitProduct& own) { return conversion(own, unit).has_value(); });
    const bool cancelled = angle > 1 && !is_own && unit.text().find("rad") != std::string::npos &&
                           any([](const UnitProduct& own) { return own.is_linear(); });
    return (cancelled ? unit.times(UnitProduct("rad"), -angle) : unit).simplified();
}

/// To first order, and with the columns' errors independent.
double error_in_row(const Dataset& data, const Expr& expr, const std::vector<Slot>& slots, std::vector<double> values,
                    std::size_t row) {
    constexpr double nudge = 1e-3;
    double variance = 0;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (!slots[i].column || row >= data.columns[*slots[i].column].errors.size()) continue;
        const double value = values[i];
        const double step = nudge * data.columns[*slots[i].column].errors[row];
        values[i] = value + step;
        const double above = evaluate(expr, values);
        values[i] = value - step;
        const double error = (above - evaluate(expr, values)) / (2 * nudge);
        values[i] = value;
        variance += std::isfinite(error) ? error * error : 0;
    }
    return std::sqrt(variance);
}

}  // namespace

void require_known_unit(const DataColumn& column, const std::string& use) {
    if (UnitProduct(column.unit).in_si()) return;
    throw DoubtfulUnit(
        "", use + " the unit of " + in_quotes(column.name) + ", and " + in_quotes(column.unit) + " is not understood",
        column.name);
}

ComputedColumn compute_column(const Dataset& data, std::string_view text) {
    text = trim(text);
    if (text.empty()) throw BadInput("it is empty; give a column's name or a formula");
    std::vector<Slot> slots;
    Expr expr{{{Op::slot, 0}}};
    ComputedColumn result{std::string(text)};
    if ((looks_like_a_name(text) && !is_pi(text)) || find_column(data, text)) {
        slots.push_back(slot_called(data, std::string(text)));
        if (const std::optional<std::size_t> column = slots[0].column) result.label = data.columns[*column].name;
    } else {
        expr = parse(data, text, slots);
        result.label = with_superscripts(result.label);
    }
    const Operand whole = with_units(data, expr, slots);
    if (whole.unit)
        result.unit = expr.code.size() == 1 && !slots.empty() ? slots[0].unit : label_of(*whole.unit, slots).text();

    const bool has_errors = std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) {
        return slot.column && !data.columns[*slot.column].errors.empty();
    });
    std::vector<double> values(slots.size());
    for (std::size_t row = 0; row < data.rows(); ++row) {
        bool complete = true;
        for (std::size_t i = 0; i < slots.size(); ++i) {
            const std::optional<std::size_t> column = slots[i].column;
            values[i] = column ? data.columns[*column].values[row] : slots[i].value;
            complete = complete && std::isfinite(values[i]);
        }
        result.values.push_back(complete ? evaluate(whole.expr, values) : no_number);
        if (has_errors) result.errors.push_back(error_in_row(data, whole.expr, slots, values, row));
    }
    for (const Slot& slot : slots) {
        if (slot.column) result.inputs.push_back(*slot.column);
    }
    return result;
}

}  // namespace freebody
