#include "quiz/quantities.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "quiz/wording.hpp"
#include "scene/formula/evaluator.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// A radian is a plain number beside any other unit.
Dimension without_angle(Dimension dimension) {
    if (dimension != dimensions::angle) dimension.angle = 0;
    return dimension;
}

Grade own_mistake(const Paper& paper, const Question::Mistake& mistake) {
    return {0, typeset_formula(mistake.equals), worded(*paper.setup, mistake.reply)};
}

/// For an answer that is `ratio` times the right one; none unless that tells something.
std::optional<Grade> slip_in(double ratio, double tolerance) {
    if (is_within(ratio, -1, tolerance))
        return Grade{0, "Wrong sign", "The size is right, and the sign is wrong. Which way counts as positive?"};
    const double power = std::round(std::log10(std::abs(ratio)));
    if (power != 0 && std::abs(power) < 20 && is_within(ratio, std::pow(10.0, power), tolerance)) {
        return Grade{0, "Wrong power of ten",
                     "The figures are right, and the power of ten is wrong: it is " +
                         shown_quantity(std::pow(10.0, std::abs(power)), "") + " times too " +
                         (power > 0 ? "large" : "small") + ". Check each conversion of units."};
    }
    if (is_within(ratio, 2, tolerance))
        return Grade{0, "Twice too large", "That is twice the answer. Look for a missing ½."};
    if (is_within(ratio, 0.5, tolerance))
        return Grade{0, "Half the answer", "That is half the answer. Look for a missing 2."};
    return std::nullopt;
}

Grade wrong_dimension(const Dimension& given, const Dimension& wanted) {
    return {0, "Wrong unit",
            "Check the unit: that is " + dimension_name(given) + ", and the question asks for " +
                dimension_name(wanted) + "."};
}

Term formula_term(const Setup& setup, const std::string& formula) {
    std::vector<ParameterUse> uses(setup.vocabulary->uses.size());
    return Evaluator(*setup.vocabulary, uses).term(Value{formula}, std::nullopt);
}

/// The first given that changes just one of the two.
std::optional<Grade> wrong_dependence(const std::vector<FormulaTrial>& trials, const std::vector<double>& values) {
    for (std::size_t i = 1; i < trials.size(); ++i) {
        const bool matters = !are_alike(trials[i].value, trials[0].value);
        if (trials[i].varied.empty() || matters != are_alike(values[i], values[0])) continue;
        const std::string symbol = symbol_of(trials[i].varied);
        return matters ? Grade{0, "Leaves out " + symbol,
                               "The answer depends on " + symbol + ", and your formula does not."}
                       : Grade{0, "Depends on " + symbol,
                               "Your formula depends on " + symbol + ", and the answer does not."};
    }
    return std::nullopt;
}

}  // namespace

bool is_within(double given, double truth, double tolerance) {
    constexpr double rounding = 1e-12;
    return std::abs(given - truth) <= (tolerance + rounding) * std::abs(truth) || (given == 0 && are_alike(truth, 0));
}

TypedQuantity quantity_given(const Question& question, std::string_view answer) {
    TypedQuantity given = typed_quantity(answer);
    if (!given.unit_text.empty() || question.unit.empty()) return given;
    if (question.hidden.empty() && given.number != 0) throw BadInput("give its unit too");
    return {given.number, unit_called(question.unit), question.unit};
}

bool suits_unit(const TypedQuantity& given, const std::string& unit) {
    const Dimension wanted = unit_called(unit).dimension;
    // Cycles and radians differ by 2π, so a frequency is no angular speed.
    const bool in_cycles = fold(given.unit_text + unit).find("hz") != std::string::npos;
    return in_cycles ? given.unit.dimension == wanted : without_angle(given.unit.dimension) == without_angle(wanted);
}

double factor_given(std::string_view answer) {
    constexpr auto words = std::to_array<std::pair<std::string_view, double>>({{"same", 1},
                                                                               {"unchanged", 1},
                                                                               {"doubl", 2},
                                                                               {"twice", 2},
                                                                               {"tripl", 3},
                                                                               {"quadrupl", 4},
                                                                               {"hal", 0.5},
                                                                               {"quarter", 0.25},
                                                                               {"third", 1.0 / 3}});
    std::string text = fold(trim(answer));
    for (const auto& [word, factor] : words) {
        if (text.find(word) != std::string::npos && std::none_of(text.begin(), text.end(), is_digit)) return factor;
    }
    for (const std::string_view sign : {"times", "×", "x"}) {
        if (text.starts_with(sign)) text.erase(0, sign.size());
        if (text.ends_with(sign)) text.resize(text.size() - sign.size());
    }
    const TypedQuantity given = typed_quantity(text);
    if (given.unit.dimension != dimensions::plain)
        throw BadInput("a factor has no unit; write one as 4, 1/2 or sqrt(2)");
    return given.si();
}

double formula_value(const Setup& setup, const std::string& formula) {
    return value_of(formula_term(setup, formula)).value_or(0);
}

Grade grade_number(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    const TypedQuantity given = quantity_given(question, answer);
    const Unit unit = unit_called(question.unit);
    if (!suits_unit(given, question.unit)) return wrong_dimension(given.unit.dimension, unit.dimension);
    const auto is_it = [&](double value) { return is_within(given.si(), value, question.tolerance); };
    if (given.number == 0 && key.value != 0 && are_alike(key.value, 0))
        return {0, "Zero", "It is small, but not zero."};
    if (is_it(key.value) || std::any_of(key.values.begin(), key.values.end(), is_it)) return full_marks();
    for (std::size_t i = 0; i < key.mistakes.size(); ++i) {
        if (is_it(key.mistakes[i])) return own_mistake(paper, question.mistakes[i]);
    }
    for (const std::string& other : {question.unit, si_unit(unit.dimension)}) {
        if (!other.empty() && is_within(to_si(given.number, unit_called(other)), key.value, question.tolerance))
            return {0, "Wrong unit",
                    "The number is right in " + typeset_formula(other) + ", but not in " + given.unit_text + "."};
    }
    if (const std::optional<Grade> slip = slip_in(given.si() / key.value, question.tolerance)) return *slip;
    if (is_within(given.si(), key.value, 3 * question.tolerance))
        return {0, "Near", "That is near. Keep more figures until the last step."};
    return std::abs(given.si()) > std::abs(key.value) ? Grade{0, "Too large", "That is too large."}
                                                      : Grade{0, "Too small", "That is too small."};
}

Grade grade_factor(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    const double given = factor_given(answer);
    const auto is_it = [&](double value) { return is_within(given, value, question.tolerance); };
    if (is_it(key.value)) return full_marks();
    for (std::size_t i = 0; i < key.mistakes.size(); ++i) {
        if (is_it(key.mistakes[i])) return own_mistake(paper, question.mistakes[i]);
    }
    const std::string fault = "× " + format_rounded(given, 3);
    if (are_alike(key.value, 1)) return {0, fault, "It does not change: what was changed cancels, or never comes in."};
    if (is_it(1)) return {0, fault, "It does change. Write its formula, and see where the changed quantity stands."};
    if (is_it(1 / key.value)) return {0, fault, "That is upside down: it changes the other way."};
    if (is_it(key.value * key.value)) return {0, fault, "That is the square of the factor. Look for a square root."};
    if (is_it(std::sqrt(key.value))) return {0, fault, "That is the square root of the factor. Look for a square."};
    return {0, fault, "Write its formula before and after the change, and divide one by the other."};
}

Grade grade_formula(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    const std::string formula = spelt_out(answer, symbols_in(paper));
    std::vector<double> values;
    for (const FormulaTrial& trial : key.trials) {
        try {
            values.push_back(formula_value(*trial.setup, formula));
        } catch (const BadInput&) {
            return {0, "No value", "With other values of the givens, your formula has no value."};
        }
    }
    const auto always = [&](const std::function<double(const FormulaTrial&)>& other) {
        return std::equal(values.begin(), values.end(), key.trials.begin(),
                          [&](double value, const FormulaTrial& trial) {
                              return is_within(value, other(trial), question.tolerance);
                          });
    };
    if (always([](const FormulaTrial& trial) { return trial.value; })) return full_marks();
    for (std::size_t i = 0; i < question.mistakes.size(); ++i) {
        if (always([i](const FormulaTrial& trial) { return trial.mistakes[i]; }))
            return own_mistake(paper, question.mistakes[i]);
    }
    const std::optional<Dimension> dimension = labelled_dimension(formula_term(*paper.setup, formula));
    const Dimension wanted = unit_called(question.unit).dimension;
    if (dimension && dimension != dimensions::plain && without_angle(*dimension) != without_angle(wanted))
        return wrong_dimension(*dimension, wanted);
    const double ratio = values[0] / key.trials[0].value;
    if (always([&](const FormulaTrial& trial) { return ratio * trial.value; }))
        return slip_in(ratio, question.tolerance)
            .value_or(
                Grade{0, "Wrong numerical factor",
                      "The form is right, but it always gives " + format_rounded(ratio, 3) + " times the answer."});
    return wrong_dependence(key.trials, values)
        .value_or(
            Grade{0, "Another formula",
                  "It does not agree with the motion. Try it in a limit that you know: a very large value, or zero."});
}

}  // namespace freebody
