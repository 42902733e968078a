#include "lab/solve/goal.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/data_plot.hpp"
#include "lab/sensing.hpp"
#include "lab/unit_product.hpp"
#include "lab/words.hpp"
#include "math/overloaded.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/references.hpp"
#include "scene/measure_formula.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using search::Trial;

constexpr double noise_of_steppers = 1e-4;

Formula reading_to_match(const Setup& setup, const std::string& reading) {
    Formula formula = parse_column(setup, reading);
    if (!may_see(setup, formula)) throw BadInput(in_quotes(reading) + " is hidden in this assignment");
    return formula;
}

/// A goal that is no match, as equations. An optimum or an onset has 0 on its right.
std::vector<MeasureEquation> equations_of(const Goal& goal, const Setup& setup) {
    const auto alone = [&](const std::string& text) {
        MeasureFormula formula = parse_measure_formula(*setup.vocabulary, setup.measures, text);
        return std::vector<MeasureEquation>{{std::move(formula), {}}};
    };
    if (const auto* optimum = std::get_if<Optimum>(&goal)) return alone(optimum->formula);
    if (const auto* onset = std::get_if<Onset>(&goal)) {
        const auto is_it = [&](const Measure& measure) { return measure.name == onset->measure; };
        const bool is_name = std::any_of(setup.measures.begin(), setup.measures.end(), is_it);
        return alone(is_name ? spelt_in_formulas(onset->measure) : onset->measure);
    }
    std::vector<MeasureEquation> equations;
    for (const EqualSides& sides : std::get<std::vector<EqualSides>>(goal))
        equations.push_back(parse_measure_equation(*setup.vocabulary, setup.measures, sides.left, sides.right));
    return equations;
}

double noise_of_sensors(const Setup& setup) { return setup.assignment ? setup.assignment->noise : 0; }

class MeasuredTrial final : public TrialRun {
public:
    MeasuredTrial(const Goal& goal, Setup setup, SolverChoice solver, std::vector<Input> inputs)
        : goal_(&goal), setup_(std::move(setup)), measuring_(setup_, solver, std::move(inputs)) {}

    std::optional<Trial> step() override {
        if (measuring_.step()) return std::nullopt;
        Trial trial{.measured = measuring_.measured()};
        sense_results(setup_, trial.measured.results);
        if (!trial.measured.solver_changes.empty()) trial.noise = noise_of_steppers;
        trial.noise = std::max(trial.noise, noise_of_sensors(setup_));
        const auto* optimum = std::get_if<Optimum>(goal_);
        const double sign = optimum != nullptr && optimum->greatest ? -1 : 1;
        for (const MeasureEquation& equation : equations_of(*goal_, setup_)) {
            const std::optional<double> left = value_in(equation.left, trial);
            const std::optional<double> right = value_in(equation.right, trial);
            if (!left || !right) {
                trial.misses.clear();
                break;
            }
            trial.values.push_back(sign * *left);
            trial.misses.push_back(sign * (*left - *right));
        }
        return trial;
    }

private:
    /// If it has none, the trial is told why.
    std::optional<double> value_in(const MeasureFormula& formula, Trial& trial) const {
        const std::vector<Result>& results = trial.measured.results;
        const Result result = result_of(formula.expr, formula.measures, setup_.measures, results);
        if (result.value) return result.value;
        Lack lack = result.lack;
        for (std::size_t i = 0; i < results.size(); ++i) {
            const auto& named = formula.measures;
            if (!results[i].value && std::find(named.begin(), named.end(), setup_.measures[i].name) != named.end())
                lack = results[i].lack;
        }
        const std::optional<Failure>& failure = trial.measured.failure;
        trial.trouble =
            lack == Lack::run_failed && failure ? describe(*failure, setup_.names) : describe(lack, setup_.duration);
        return std::nullopt;
    }

    const Goal* goal_;
    Setup setup_;
    Measuring measuring_;
};

class MatchedTrial final : public TrialRun {
public:
    MatchedTrial(const DataToMatch& data, Setup setup, SolverChoice solver, std::vector<Input> inputs)
        : data_(&data),
          setup_(std::move(setup)),
          formula_(reading_to_match(setup_, data.reading)),
          run_(script_of(setup_, solver, std::move(inputs))) {
        if (detail_for(formula_) == Detail::totals) run_.keep_totals();
        trial_.noise = std::max(trial_.noise, noise_of_sensors(setup_));
    }

    std::optional<Trial> step() override {
        const ChartPoint& point = data_->points[trial_.misses.size()];
        ++trial_.measured.steps;
        if (!run_.play_to(point.x, 1)) {
            const std::optional<Failure>& failure = run_.failure();
            return failure ? std::optional(Trial{.trouble = describe(*failure, setup_.names)}) : std::nullopt;
        }
        const double value = sense(setup_, formula_, run_.snapshot(detail_for(formula_)), slots_);
        if (!std::isfinite(value)) return Trial{.trouble = describe(Lack::no_value, 0)};
        if (run_.solver() != Solver::exact) trial_.noise = std::max(trial_.noise, noise_of_steppers);
        trial_.values.push_back(value);
        trial_.misses.push_back(value - point.y);
        return trial_.misses.size() == data_->points.size() ? std::optional(trial_) : std::nullopt;
    }

private:
    const DataToMatch* data_;
    Setup setup_;
    Formula formula_;
    Run run_;
    std::vector<double> slots_;
    Trial trial_;
};

/// SI for each of the data's units. Data with no unit is taken to be in the simulation's.
double factor_to_si(const ChartAxis& axis, const std::string& name, const std::string& unit) {
    if (axis.unit.empty() || axis.unit == unit) return 1;
    if (const std::optional<double> factor = conversion(UnitProduct(axis.unit), UnitProduct(unit))) return *factor;
    throw BadInput(with_unit(axis.label, axis.unit) + " cannot be compared with " + with_unit(name, unit));
}

}  // namespace

DataToMatch data_to_match(const Setup& setup, const std::string& reading, const DataPlot& plot, double shift) {
    constexpr std::size_t max_rows = 20'000;
    const std::string unit = reading_to_match(setup, reading).unit;
    const double seconds = factor_to_si(plot.x, "the time", "s");
    const double factor = factor_to_si(plot.y, reading, unit);
    DataToMatch data{reading};
    for (const ChartPoint& point : plot.points) {
        if (unit == "rad" && plot.y.unit.empty() && std::abs(point.y) > 2 * pi)
            throw BadInput(in_quotes(plot.y.label) + " has no unit, and may be degrees or radians; give it one");
        if (point.x >= shift) data.points.push_back({(point.x - shift) * seconds, point.y * factor});
    }
    if (data.points.size() > max_rows) throw BadInput("up to 20,000 rows can be matched; choose a shorter range of x");
    std::stable_sort(data.points.begin(), data.points.end(),
                     [](const ChartPoint& a, const ChartPoint& b) { return a.x < b.x; });
    const double end = data.points.empty() ? 0 : data.points.back().x;
    if (end > 1000 * std::max(1.0, setup.duration))
        throw BadInput("the data's times run far past the scene's duration; shift them to start at 0");
    return data;
}

std::vector<Steered> steered_by(const Goal& goal, const Setup& setup) {
    if (const auto* data = std::get_if<DataToMatch>(&goal))
        return {{data->reading, reading_to_match(setup, data->reading).unit}};
    std::vector<Steered> steered;
    for (const MeasureEquation& equation : equations_of(goal, setup)) {
        const std::string text =
            std::visit(Overloaded{[&](const std::vector<EqualSides>& all) { return all[steered.size()].left; },
                                  [](const Optimum& optimum) { return optimum.formula; },
                                  [](const Onset& onset) { return onset.measure; },
                                  [](const DataToMatch& data) { return data.reading; }},
                       goal);
        const MeasureFormula& left = equation.left;
        const bool is_one_measure = left.measures.size() == 1 && left.expr.code.size() == 1;
        steered.push_back({is_one_measure ? left.measures[0] : std::string(trim(text)),
                           left.unit.empty() ? equation.right.unit : left.unit});
    }
    return steered;
}

std::unique_ptr<TrialRun> start_trial(const Goal& goal, Setup setup, SolverChoice solver, std::vector<Input> inputs) {
    if (const auto* data = std::get_if<DataToMatch>(&goal))
        return std::make_unique<MatchedTrial>(*data, std::move(setup), solver, std::move(inputs));
    return std::make_unique<MeasuredTrial>(goal, std::move(setup), solver, std::move(inputs));
}

}  // namespace freebody
