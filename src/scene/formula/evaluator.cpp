#include "scene/formula/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "scene/formula/conditions.hpp"
#include "scene/formula/events.hpp"
#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Runs `work`, and names the text in whatever it refuses.
template <class Work>
auto quoting(std::string_view text, const Work& work) {
    try {
        return work();
    } catch (const BadInput& error) {
        if (error.problems().empty()) throw;
        const std::string& cause = error.problems()[0].cause;
        if (cause.find(in_quotes(trim(text))) != std::string::npos) throw;
        if (cause.starts_with("it ")) throw BadInput(in_quotes(text) + cause.substr(2));
        throw BadInput("in " + in_quotes(text) + ", " + cause);
    }
}

[[noreturn]] void refuse_dimension(const Dimension& found, const Dimension& wanted, const std::vector<Token>& tokens) {
    std::string cause = "it is " + dimension_name(found) + ", but " + dimension_name(wanted) + " is needed";
    if (wanted != dimensions::plain && wanted != dimensions::angle) cause += ", such as 1 " + si_unit(wanted);
    const Token& last = tokens.back();
    if (last.type == Token::Type::unit && !last.words.empty()) {
        cause += " (" + in_quotes(last.words.back().text) + " is a unit there; as a name it follows * or \" / \")";
    }
    throw BadInput(cause);
}

/// Whether a text with a dot in it was meant as one reading, as `red crat.x` and `tow-lime.length` were.
bool resembles_reading(const Vocabulary& words, std::string_view text) {
    const std::u32string points = to_code_points(text);
    const auto is_wordy = [](char32_t c) { return is_letter(c) || is_space(c) || c == '.' || is_digit(c); };
    if (!is_letter(points[0])) return false;
    if (std::all_of(points.begin(), points.end(), is_wordy)) return true;

    // Else it has signs, and is a formula unless its start is like a name that has those signs too.
    const std::string_view start = text.substr(0, text.find('.'));
    const std::size_t sign = start.find_first_of("+-*/^(),'");
    if (sign == std::string_view::npos || !words.suggests) return false;
    const auto is_like = [&](const std::string& name) {
        return name.find(start[sign]) != std::string::npos && is_misspelling(start, name);
    };
    return std::any_of(words.names.bodies.begin(), words.names.bodies.end(), is_like) ||
           std::any_of(words.names.links.begin(), words.names.links.end(), is_like);
}

void doubt_glued_units(std::span<const Token> tokens, std::vector<std::string>& doubts) {
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const Token& unit = tokens[i];
        if (!unit.like_a_product) continue;
        doubts.push_back(in_quotes(tokens[i - 1].text + unit.text) + " is read as " +
                         dimension_name(unit.unit.dimension) + "; to multiply, write " + tokens[i - 1].text + "*" +
                         unit.text);
    }
}

/// From a calculator, people bring the habit of `*180/pi`, which here converts an angle a second time.
void doubt_conversions(const Vocabulary& words, std::span<const Token> tokens, const Term& whole,
                       std::vector<std::string>& doubts) {
    bool converts = false;
    bool has_angle = whole.has_angle;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::optional<int> parameter = parameter_named_by(words, tokens[i]);
        const std::optional<Term>& term = parameter ? words.parameters[*parameter].term : std::nullopt;
        has_angle = has_angle || (term && term->has_angle);
        if (!is_sign(tokens[i], "/")) continue;
        const Token& above = tokens[i - 1];
        const Token& below = tokens[i + 1];
        converts = converts || (above.number == 180 && is_pi(below.text)) || (is_pi(above.text) && below.number == 180);
    }
    const auto is_unit = [](const Token& token) { return token.type == Token::Type::unit; };
    if (converts && has_angle && std::none_of(tokens.begin(), tokens.end(), is_unit)) {
        doubts.emplace_back(
            "an angle carries its own unit, so 180/pi or pi/180 changes its size; leave that out to keep it");
    }
}

void collect_parameters(const Vocabulary& words, const Value& value, std::vector<int>& named) {
    if (const Value::List* list = value.list()) {
        for (const Value& element : *list) collect_parameters(words, element, named);
    } else if (const Value::Object* members = value.object()) {
        for (const Member& member : *members) collect_parameters(words, member.value, named);
    } else if (const std::string* text = value.text()) {
        try {
            for (const Token& token : tokenize(words, *text)) {
                const std::optional<int> parameter = parameter_named_by(words, token);
                if (parameter || (token.type == Token::Type::name && token.text == "g")) {
                    named.push_back(parameter.value_or(static_cast<int>(words.parameters.size())));
                }
            }
        } catch (const BadInput&) {
            return;  // it is no formula, which is told when it is worked out
        }
    }
}

}  // namespace

Formula formula_aside(const Vocabulary& words, const Value& value) {
    std::vector<ParameterUse> uses = words.uses;
    return Evaluator(words, uses).formula(value);
}

double number_aside(const Vocabulary& words, const Value& value, const std::optional<Dimension>& dimension) {
    std::vector<ParameterUse> uses = words.uses;
    return Evaluator(words, uses).number(value, dimension);
}

std::vector<int> parameters_named_in(const Vocabulary& words, const Value& value) {
    std::vector<int> named;
    collect_parameters(words, value, named);
    return named;
}

std::string shown(const Value& value) {
    if (const double* number = value.number()) return format_number(*number);
    if (const std::string* text = value.text()) return in_quotes(*text);
    if (const bool* flag = value.flag()) return *flag ? "true" : "false";
    if (const Value::List* list = value.list()) return "a list of " + std::to_string(list->size());
    return value.object() != nullptr ? "an object in { }" : "null";
}

Term Evaluator::term(const Value& value, const std::optional<Dimension>& dimension, Reach reach,
                     std::vector<Reading>* readings) {
    if (const double* number = value.number()) {
        if (!std::isfinite(*number)) throw BadInput("the number is not finite");
        return number_term(dimension == dimensions::angle ? to_si(*number, degree) : *number);
    }
    const std::string* text = value.text();
    if (text == nullptr) throw BadInput("a number or a formula is needed, not " + shown(value));
    return quoting(*text, [&] {
        const std::vector<Token> tokens = tokenize(*words_, *text);
        Mentions mentions{readings != nullptr ? *readings : std::vector<Reading>()};
        Term parsed = parse(tokens, reach, mentions, dimension);
        if (readings != nullptr) *readings = std::move(mentions.readings);
        return dimension ? in_place(std::move(parsed), *dimension, tokens) : parsed;
    });
}

double Evaluator::number(const Value& value, const std::optional<Dimension>& dimension) {
    const double* plain = value.number();
    if (plain != nullptr && dimension != dimensions::angle && std::isfinite(*plain)) return *plain;
    return evaluate(term(value, dimension).expr, {});
}

Formula Evaluator::formula(const Value& value) {
    if (value.text() == nullptr) return {term(value, std::nullopt).expr};
    const std::string_view text = trim(*value.text());
    return quoting(text, [&] {
        // A reading that fills the text needs no quotes round its names.
        std::string as_reading;
        try {
            if (text.size() <= limits::formula_characters && text.find('.') != std::string_view::npos) {
                return formula_of(reading_called(*words_, words_of_column(text)));
            }
        } catch (const BadInput& error) {
            as_reading = error.what();
        }
        try {
            Mentions mentions;
            const Term parsed = parse(tokenize(*words_, text), Reach::readings, mentions);
            return Formula{parsed.expr, mentions.readings, unit_label(parsed)};
        } catch (const BadInput&) {
            if (!as_reading.empty() && resembles_reading(*words_, text)) throw BadInput(as_reading);
            throw;
        }
    });
}

Condition Evaluator::condition(std::string_view text) {
    return quoting(text, [&]() -> Condition {
        if (to_code_points(text).size() > limits::formula_characters) throw BadInput(limits::formula_too_long);
        if (std::optional<Condition> event = event_in(*words_, trim(text))) return std::move(*event);
        const std::optional<std::string> crossing = equation_as_comparison(text);
        Comparison comparison = parse_comparisons(
            tokenize(*words_, crossing.value_or(std::string(text))),
            [&](std::span<const Token> side, Mentions& mentions) { return parse(side, Reach::readings, mentions); });
        comparison.either_way = crossing.has_value();
        return comparison;
    });
}

Term Evaluator::parse(std::span<const Token> tokens, Reach reach, Mentions& mentions,
                      const std::optional<Dimension>& wanted) {
    Term parsed = parse_formula(*words_, tokens, reach, mentions, wanted);
    note(mentions.as_radians, &ParameterUse::as_radians);
    if (doubts_ != nullptr && !parsed.lone) {
        doubt_glued_units(tokens, *doubts_);
        if (reach != Reach::readings) doubt_conversions(*words_, tokens, parsed, *doubts_);
    }
    return parsed;
}

Term Evaluator::in_place(Term term, const Dimension& dimension, const std::vector<Token>& tokens) {
    // Books write a torsion constant both as N·m/rad and as N·m.
    const bool is_per_radian = dimension.angle == -1 && term.dimension == combine(dimension, dimensions::angle);
    if (term.lone && term.dimension && *term.dimension != dimension && !is_per_radian)
        refuse_dimension(*term.dimension, dimension, tokens);
    if (tokens.size() == 1 || (tokens.size() == 2 && is_sign(tokens[0], "-"))) {
        if (const std::optional<int> parameter = parameter_named_by(*words_, tokens.back())) {
            ParameterUse& use = (*uses_)[*parameter];
            use.alone_as_several = use.alone_as_several || use.alone_as.value_or(dimension) != dimension;
            use.alone_as = dimension;
        }
    }
    if (dimension != dimensions::angle || term.has_angle) return term;
    if (term.has_pi) {
        const std::optional<double> number = value_of(term);
        throw BadInput("it has pi but no unit of angle, so it could mean " +
                       (number ? both_angles(*number) : "degrees or radians") +
                       "; write (…) rad for radians or (…) deg for degrees");
    }
    note(term.unitless, &ParameterUse::as_degrees);
    return with_unit(std::move(term), degree);
}

void Evaluator::note(std::vector<int> parameters, bool ParameterUse::*sense) {
    while (!parameters.empty()) {
        const ParameterMeaning& meaning = words_->parameters[parameters.back()];
        ParameterUse& use = (*uses_)[parameters.back()];
        parameters.pop_back();
        if (use.*sense || !meaning.term) continue;
        use.*sense = true;
        if (use.as_degrees && use.as_radians) {
            throw BadInput(
                "the parameter " + in_quotes(meaning.name) +
                " has no unit, so it is degrees as an angle but radians inside sin, cos or tan; write it as " +
                both_angles(value_of(*meaning.term).value_or(0)));
        }
        parameters.insert(parameters.end(), meaning.term->unitless.begin(), meaning.term->unitless.end());
    }
}

}  // namespace freebody
