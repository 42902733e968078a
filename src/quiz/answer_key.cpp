#include "quiz/answer_key.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/solve/solving.hpp"
#include "math/scramble.hpp"
#include "quiz/diagrams.hpp"
#include "quiz/experiment.hpp"
#include "quiz/sketches.hpp"
#include "scene/measure_formula.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::int64_t max_steps = 200'000;  ///< of all the runs for one number, so that a page never hangs on it

void count_step(std::int64_t& steps) {
    if (++steps > max_steps) throw BadInput("its answer takes too long to work out; shorten the run");
}

Goal goal_of(const Question::Solve& solve) {
    const std::size_t sign = solve.where.find('=');
    if (!solve.where.empty())
        return std::vector<EqualSides>{{solve.where.substr(0, sign), solve.where.substr(sign + 1)}};
    if (!solve.edge.empty()) return Onset{solve.edge};
    return Optimum{solve.max + solve.min, solve.min.empty()};
}

/// One for each solution, or just the scene if nothing is solved for.
std::vector<Scene> solved(const Scene& scene, const Question& question) {
    if (!question.solve) return {scene};
    Solving solving(scene, {question.solve->parameter}, goal_of(*question.solve));
    std::int64_t steps = 0;
    for (std::vector<Numbers> points; !(points = solving.next_points()).empty();) {
        for (const Numbers& point : points) {
            const std::unique_ptr<TrialRun> run = solving.start(point);
            std::optional<search::Trial> trial;
            while (!(trial = run->step())) count_step(steps);
            solving.add(point, std::move(*trial));
        }
    }
    const search::Findings& found = solving.findings();
    if (found.solutions.empty() || !found.stretches.empty())
        throw BadInput(std::string(found.solutions.empty() ? "no" : "many a") + " value of " +
                       in_quotes(question.solve->parameter) + " gives what is asked");
    std::vector<Scene> scenes(found.solutions.size(), scene);
    for (std::size_t i = 0; i < scenes.size(); ++i)
        force_parameter(scenes[i], solving.unknowns()[0], found.solutions[i][0]);
    return scenes;
}

MeasuredScene outcome_of(const Scene& scene, const Question& question, const std::vector<ParameterChange>& changes) {
    return MeasuredScene(solved(with_changes(scene, changes), question).front());
}

std::vector<double> mistakes_in(const MeasuredScene& outcome, const Question& question) {
    std::vector<double> values;
    values.reserve(question.mistakes.size());
    for (const Question::Mistake& mistake : question.mistakes) values.push_back(outcome.value_of(mistake.equals));
    return values;
}

/// One set, then each given changed alone, then three more.
std::vector<FormulaTrial> trials_for(const Paper& paper, const Question& question) {
    const std::vector<Lesson::DrawnGiven>& givens = givens_of(*paper.setup);
    if (givens.empty()) throw BadInput("a formula is tried with several values of the givens, and there is none");
    std::vector<FormulaTrial> trials;
    for (std::size_t n = 0; n < givens.size() + 4; ++n) {
        const bool alone = n >= 1 && n <= givens.size();
        std::vector<double> shares;
        for (std::size_t i = 0; i < givens.size(); ++i) {
            const double drawn = fraction_of(scrambled(n > givens.size() ? 100 * n + i : i));
            shares.push_back(n > givens.size() ? drawn : 0.1 + 0.3 * drawn + (n == i + 1 ? 0.55 : 0));
        }
        const Paper other = paper_at(paper.scene, givens, shares);
        const MeasuredScene outcome = outcome_of(other.scene, question, question.change);
        trials.push_back({other.setup, alone ? givens[n - 1].range.name : "", outcome.value_of(question.answer),
                          mistakes_in(outcome, question)});
    }
    return trials;
}

/// Values that are too small to tell from rounding, and are not dwarfed by another, cannot be put in order.
void refuse_tiny(const std::vector<double>& values) {
    double largest = 0;
    for (const double value : values) largest = std::max(largest, std::abs(value));
    for (const double value : values) {
        if (are_alike(value, 0) && std::abs(value) > std::max(1e-12, 1e-6 * largest))
            throw BadInput(format_rounded(value, 3) +
                           " is too small to compare, since it may be only rounding; if it "
                           "is real, multiply what is compared by 1e9");
    }
}

bool holds(const Question& question, const Question::Option& option, const Paper& paper, const MeasuredScene& after) {
    if (option.when.empty()) return option.right;
    const std::size_t at = option.when.find_first_of("<=>");
    const bool by_change = at == std::string::npos;
    const double left = after.value_of(by_change ? question.answer : option.when.substr(0, at));
    const double right = by_change ? outcome_of(paper.scene, question, {}).value_of(question.answer)
                                   : after.value_of(option.when.substr(at + 1));
    refuse_tiny({left, right});
    const char sign = !by_change ? option.when[at] : option.when == "more" ? '>' : option.when == "less" ? '<' : '=';
    return sign == (are_alike(left, right) ? '=' : left > right ? '>' : '<');
}

std::size_t right_option(const Paper& paper, const Question& question, const MeasuredScene& outcome) {
    std::vector<std::size_t> right;
    for (std::size_t i = 0; i < question.options.size(); ++i) {
        if (holds(question, question.options[i], paper, outcome)) right.push_back(i);
    }
    if (right.size() != 1)
        throw BadInput(right.empty() ? "none of its options is right" : "more than one of its options is right");
    return right[0];
}

AnswerKey key_of_factor(const Paper& paper, const Question& question, const MeasuredScene& after) {
    const MeasuredScene before = outcome_of(paper.scene, question, {});
    refuse_tiny({before.value_of(question.answer)});
    if (are_alike(before.value_of(question.answer), 0)) throw BadInput("what is to change by a factor starts at 0");
    return {.scene = after.scene(),
            .value = after.value_of(question.answer) / before.value_of(question.answer),
            .mistakes = mistakes_in(before, question)};
}

std::vector<double> ranks_of(const std::vector<double>& values) {
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values)
        ranks.push_back(1 + static_cast<double>(std::count_if(values.begin(), values.end(), [&](double other) {
                            return other > value && !are_alike(other, value);
                        })));
    return ranks;
}

/// What rounding leaves of zero is zero. The question's own unit tells that from a small answer, such as 3 nN.
double figure_in(const MeasuredScene& outcome, const Question& question) {
    const double si = outcome.value_of(question.answer);
    const bool may_be_zero = question.kind != QuestionKind::experiment;
    return may_be_zero && are_alike(si, 0) && are_alike(from_si(si, unit_called(question.unit)), 0) ? 0 : si;
}

}  // namespace

bool are_alike(double a, double b) {
    return std::abs(a - b) <= 1e-4 * std::max(std::abs(a), std::abs(b)) || std::max(std::abs(a), std::abs(b)) < 1e-7;
}

MeasuredScene::MeasuredScene(Scene scene) : scene_(std::move(scene)), setup_(compile(scene_)) {
    Measuring measuring(setup_, SolverChoice::automatic);
    for (std::int64_t steps = 0; measuring.step();) count_step(steps);
    results_ = measuring.measured().results;
}

double MeasuredScene::value_with(const std::string& formula, const std::vector<Result>& results) const {
    const MeasureFormula parsed = parse_measure_formula(*setup_.vocabulary, setup_.measures, formula);
    for (const int i : measures_named_in(*setup_.vocabulary, setup_.measures, formula)) {
        const std::string name = in_quotes(setup_.measures[i].name);
        if (!results[i].value) throw BadInput(name + " has no value: " + describe(results[i].lack, setup_.duration));
        if (results[i].cut_short) throw BadInput(name + " is still changing as the run ends; lengthen the run");
    }
    const std::optional<double> value = result_of(parsed.expr, parsed.measures, setup_.measures, results).value;
    if (!value) throw BadInput(in_quotes(trim(formula)) + " gives no finite number");
    return *value;
}

AnswerKey key_for(const Paper& paper, const Question& question, const AnswerKey* classmate) {
    if (!question.hidden.empty()) {
        const AssignmentRules& rules = *paper.setup->assignment;
        const auto unknown = std::find_if(rules.unknowns.begin(), rules.unknowns.end(),
                                          [&](const Unknown& each) { return each.name == question.hidden; });
        return {paper.scene, to_si(value_for(rules, *unknown, rules.student), unit_called(question.unit))};
    }
    const std::vector<Scene> scenes = solved(with_changes(paper.scene, question.change), question);
    if (question.kind == QuestionKind::reason) return {scenes.front()};
    const MeasuredScene outcome(scenes.front());
    AnswerKey key{outcome.scene()};
    key.time = !question.at.empty()                    ? outcome.value_of(question.at)
               : question.kind == QuestionKind::sketch ? outcome.setup().duration
                                                       : 0;
    if (key.time < 0 || key.time > outcome.setup().duration)
        throw BadInput("its instant, " + format_rounded(key.time) + " s, is outside the run");
    switch (question.kind) {
        case QuestionKind::formula:
            key.trials = classmate != nullptr ? classmate->trials : trials_for(paper, question);
            [[fallthrough]];
        case QuestionKind::number:
        case QuestionKind::experiment:
            key.value = figure_in(outcome, question);
            key.mistakes = mistakes_in(outcome, question);
            for (std::size_t i = 1; i < scenes.size(); ++i)
                key.values.push_back(figure_in(MeasuredScene(scenes[i]), question));
            break;
        case QuestionKind::choice:
            key.option = right_option(paper, question, outcome);
            break;
        case QuestionKind::ranking:
            for (const Question::Option& each : question.options)
                key.values.push_back(outcome_of(with_changes(paper.scene, question.change), question, each.change)
                                         .value_of(each.answer.empty() ? question.answer : each.answer));
            refuse_tiny(key.values);
            break;
        case QuestionKind::factor:
            return key_of_factor(paper, question, outcome);
        case QuestionKind::forces:
            key.arrows = true_forces(outcome.setup(), question.body, key.time);
            break;
        case QuestionKind::energy:
            key.values = energy_shares(outcome.setup(), key.time);
            break;
        case QuestionKind::sketch:
            trace_graph(outcome.setup(), question.reading, key);
            break;
        case QuestionKind::reason:
            break;
    }
    return key;
}

std::string right_answer(const Paper& paper, const Question& question, const AnswerKey& key) {
    std::vector<double> numbers = key.values;
    switch (question.kind) {
        case QuestionKind::number:
        case QuestionKind::factor:
            return std::string(
                trim(format_rounded(from_si(key.value, unit_called(question.unit))) + " " + question.unit));
        case QuestionKind::formula:
            return question.equals;
        case QuestionKind::choice:
            return std::to_string(key.option + 1);
        case QuestionKind::ranking:
            return numbers_text(ranks_of(key.values));
        case QuestionKind::forces:
            return arrows_text(key.arrows);
        case QuestionKind::energy:
            for (double& share : numbers) share = std::round(100 * share) / 10;
            return numbers_text(numbers);
        case QuestionKind::sketch:
            return numbers_text(as_sketch(key.values));
        case QuestionKind::experiment:
            return lab_table_text(model_experiment(paper, question, key));
        case QuestionKind::reason:
            break;
    }
    return "";
}

}  // namespace freebody
