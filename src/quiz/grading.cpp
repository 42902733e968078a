#include "quiz/grading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "quiz/diagrams.hpp"
#include "quiz/experiment.hpp"
#include "quiz/quantities.hpp"
#include "quiz/sketches.hpp"
#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::size_t chosen_option(const Question& question, std::string_view answer) {
    const double number = parse_number(answer).value_or(0);
    if (number < 1 || number > static_cast<double>(question.options.size())) throw BadInput("choose one");
    return static_cast<std::size_t>(number) - 1;
}

std::vector<double> given_ranks(const Question& question, std::string_view answer) {
    std::vector<double> ranks = numbers_in(answer);
    if (ranks.size() != question.options.size() || !std::isfinite(std::accumulate(ranks.begin(), ranks.end(), 0.0)))
        throw BadInput("give each a place");
    return ranks;
}

Grade grade_choice(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    const std::size_t chosen = chosen_option(question, answer);
    const Question::Option& option = question.options[chosen];
    if (chosen == key.option) return full_marks();
    return {0, option.text, option.reply.empty() ? "That is not what happens." : worded(*paper.setup, option.reply)};
}

Grade grade_ranking(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    const std::vector<double> ranks = given_ranks(question, answer);
    const auto name = [&](std::size_t i) { return "“" + worded(*paper.setup, question.options[i].text) + "”"; };
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        for (std::size_t j = 0; j < ranks.size(); ++j) {
            const bool tied = are_alike(key.values[i], key.values[j]);
            const std::string pair = std::string{static_cast<char>('A' + i)} + (tied ? " equals " : " is above ") +
                                     static_cast<char>('A' + j);
            if (tied && ranks[i] != ranks[j])
                return {0, "Missed that " + pair, name(i) + " and " + name(j) + " are equal."};
            if (!tied && key.values[i] > key.values[j] && ranks[i] >= ranks[j])
                return {0, "Missed that " + pair, name(i) + " gives more than " + name(j) + "."};
        }
    }
    return full_marks();
}

/// `B > A = C`.
std::string order_in_words(const std::vector<double>& ranks) {
    std::vector<std::size_t> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
    std::string words;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i > 0) words += ranks[order[i]] == ranks[order[i - 1]] ? " = " : " > ";
        words += static_cast<char>('A' + order[i]);
    }
    return words;
}

Grade grade_readable(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    switch (question.kind) {
        case QuestionKind::number:
            return grade_number(paper, question, key, answer);
        case QuestionKind::formula:
            return grade_formula(paper, question, key, answer);
        case QuestionKind::factor:
            return grade_factor(paper, question, key, answer);
        case QuestionKind::choice:
            return grade_choice(paper, question, key, answer);
        case QuestionKind::ranking:
            return grade_ranking(paper, question, key, answer);
        case QuestionKind::forces:
            return grade_forces(key.arrows, arrows_in(answer), paper.setup->names.bodies.at(question.body));
        case QuestionKind::energy:
            return grade_bars(key.values, drawn_shares(answer));
        case QuestionKind::sketch:
            return grade_sketch(key.values, drawn_graph(answer));
        case QuestionKind::experiment:
            return grade_experiment(paper, question, key, lab_table_in(answer));
        case QuestionKind::reason:
            break;
    }
    return {0, "", "Your teacher will read this."};
}

std::string readable_in_words(const Paper& paper, const Question& question, std::string_view answer) {
    switch (question.kind) {
        case QuestionKind::choice:
            return worded(*paper.setup, question.options[chosen_option(question, answer)].text);
        case QuestionKind::ranking:
            return order_in_words(given_ranks(question, answer));
        case QuestionKind::forces:
            return arrows_in_words(arrows_in(answer));
        case QuestionKind::energy:
            return shares_in_words(drawn_shares(answer));
        case QuestionKind::sketch:
            return "a sketch";
        case QuestionKind::experiment:
            return experiment_in_words(question, lab_table_in(answer));
        default:
            return std::string(answer);
    }
}

}  // namespace

void refuse_unreadable(const Paper& paper, const Question& question, std::string_view answer) {
    constexpr std::size_t longest = 4000;
    if (trim(answer).empty()) throw BadInput("there is no answer yet");
    if (answer.size() > longest) throw BadInput("that is too long; keep to about 600 words");
    switch (question.kind) {
        case QuestionKind::number:
            return void(quantity_given(question, answer));
        case QuestionKind::formula:
            return void(formula_value(*paper.setup, spelt_out(answer, symbols_in(paper))));
        case QuestionKind::factor:
            return void(factor_given(answer));
        case QuestionKind::forces:
            if (arrows_in(answer).empty()) throw BadInput("add a force first");
            return;
        case QuestionKind::sketch:
            return void(drawn_graph(answer));
        case QuestionKind::experiment:
            return refuse_unfinished(question, lab_table_in(answer));
        default:
            readable_in_words(paper, question, answer);
    }
}

Grade grade(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer) {
    if (trim(answer).empty()) return {0, "No answer", "You gave no answer."};
    try {
        return grade_readable(paper, question, key, answer);
    } catch (const BadInput& bad) {
        return {0, "Unreadable", "It could not be marked: " + bad.problems().front().cause + "."};
    }
}

std::optional<double> answer_value(const Paper& paper, const Question& question, std::string_view answer) {
    try {
        if (question.kind == QuestionKind::formula)
            return formula_value(*paper.setup, spelt_out(answer, symbols_in(paper)));
        if (question.kind == QuestionKind::factor) return factor_given(answer);
        if (question.kind != QuestionKind::number) return std::nullopt;
        const TypedQuantity given = quantity_given(question, answer);
        return suits_unit(given, question.unit) ? std::optional(given.si()) : std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::string answer_in_words(const Paper& paper, const Question& question, std::string_view answer) {
    try {
        return answer.empty() ? "" : readable_in_words(paper, question, answer);
    } catch (const BadInput&) {
        return std::string(answer);
    }
}

std::string key_in_words(const Paper& paper, const Question& question, const AnswerKey& key) {
    const auto quantity = [&](double si) {
        return shown_quantity(from_si(si, unit_called(question.unit)), question.unit, 4);
    };
    // A small-angle period is the formula's, which the simulation only comes near.
    const bool is_worked = !question.equals.empty() && key.values.empty() && is_measured(question);
    const double worked = is_worked ? formula_value(*paper.setup, question.equals) : key.value;
    std::string words = quantity(is_within(worked, key.value, question.tolerance / 3) ? worked : key.value);
    switch (question.kind) {
        case QuestionKind::number:
            for (const double other : key.values) words += are_alike(other, key.value) ? "" : " or " + quantity(other);
            return words;
        case QuestionKind::formula:
            return question.equals.empty() ? "one that comes to " + words : typeset_formula(question.equals);
        case QuestionKind::factor:
        case QuestionKind::experiment:
            return words;
        case QuestionKind::sketch:
            return graph_in_words(key.values);
        default:
            return answer_in_words(paper, question, right_answer(paper, question, key));
    }
}

}  // namespace freebody
