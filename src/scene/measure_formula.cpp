#include "scene/measure_formula.hpp"

#include <algorithm>
#include <utility>

#include "scene/formula/evaluator.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::optional<Dimension> dimension_of_unit(const std::string& unit) {
    if (unit.empty()) return dimensions::plain;
    const std::optional<LoneNumber> one =
        lone_number(tokenize("1 " + unit, [](const std::string& /*word*/) { return false; }));
    return one ? std::optional(one->unit.dimension) : std::nullopt;
}

/// The scene's parameters, and after them each measure as if it were one, which reads the slot of its own index.
Vocabulary with_measures(const Vocabulary& words, std::span<const Measure> measures) {
    Vocabulary both{words.parameters, words.uses, words.parameter_index, words.gravity, words.hidden};
    for (int i = 0; i < std::ssize(measures); ++i) {
        const std::optional<Dimension> dimension = dimension_of_unit(measures[i].unit);
        Term term = reading_term(i, dimension.value_or(dimensions::plain));
        term.dimension = dimension;
        term.in_newtons = measures[i].unit.starts_with("N·");
        both.parameter_index.emplace(measures[i].name, static_cast<int>(both.parameters.size()));
        both.parameters.push_back({measures[i].name, std::move(term)});
        both.uses.emplace_back();
    }
    return both;
}

Term measure_term(const Vocabulary& words, std::span<const Measure> measures, std::string_view text) {
    for (const int index : measures_named_in(words, measures, text)) {
        if (find_parameter(words, measures[index].name))
            throw BadInput(in_quotes(measures[index].name) + " is both a measure and a parameter; rename one of them");
    }
    Vocabulary both = with_measures(words, measures);
    return Evaluator(both, both.uses).term(Value{std::string(trim(text))}, std::nullopt, Reach::measures);
}

MeasureFormula with_own_slots(const Term& term, std::span<const Measure> measures) {
    MeasureFormula formula{term.expr, {}, unit_label(term)};
    for (Instruction& instruction : formula.expr.code) {
        if (instruction.op != Op::slot) continue;
        const Measure& measure = measures[instruction.slot];
        if (formula.expr.code.size() == 1) formula.unit = measure.unit;
        instruction.slot = static_cast<int>(formula.measures.size());
        formula.measures.push_back(measure.name);
    }
    return formula;
}

}  // namespace

MeasureFormula parse_measure_formula(const Vocabulary& words, std::span<const Measure> measures,
                                     std::string_view text) {
    return with_own_slots(measure_term(words, measures, text), measures);
}

MeasureEquation parse_measure_equation(const Vocabulary& words, std::span<const Measure> measures,
                                       std::string_view left_text, std::string_view right_text) {
    const Term left = measure_term(words, measures, left_text);
    const Term right = measure_term(words, measures, right_text);
    apply(Op::subtract, left, right);  // which refuses an angle beside a plain number
    const std::optional<Dimension> one = labelled_dimension(left);
    const std::optional<Dimension> other = labelled_dimension(right);
    if ((left.lone || right.lone) && one && other && one != other && one != dimensions::plain &&
        other != dimensions::plain)
        throw BadInput("one side is " + dimension_name(*one) + ", and the other " + dimension_name(*other));
    return {with_own_slots(left, measures), with_own_slots(right, measures)};
}

std::vector<int> measures_named_in(const Vocabulary& words, std::span<const Measure> measures, std::string_view text) {
    const auto index_of = [&](const std::string& name) {
        return std::find_if(measures.begin(), measures.end(), [&](const Measure& each) { return each.name == name; }) -
               measures.begin();
    };
    const auto is_name = [&](const std::string& word) {
        return word == "g" || find_parameter(words, word) || index_of(word) < std::ssize(measures);
    };
    std::vector<int> named;
    try {
        for (const Token& token : tokenize(text, is_name)) {
            if (token.type != Token::Type::name || token.words.size() != 1) continue;
            const auto index = index_of(token.words[0].text);
            if (index < std::ssize(measures)) named.push_back(static_cast<int>(index));
        }
    } catch (const BadInput&) {
        return {};
    }
    return named;
}

void drop_orphans(std::vector<Measure>& measures) {
    const auto is_gone = [&](const std::string& name) {
        return std::none_of(measures.begin(), measures.end(), [&](const Measure& each) { return each.name == name; });
    };
    const auto is_orphan = [&](const Measure& measure) {
        return std::any_of(measure.inputs.begin(), measure.inputs.end(), is_gone);
    };
    for (auto at = measures.begin();
         (at = std::find_if(measures.begin(), measures.end(), is_orphan)) != measures.end();)
        measures.erase(at);
}

}  // namespace freebody
