#include "quiz/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "math/portable.hpp"
#include "quiz/quantities.hpp"
#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::vector<ChartPoint> finished_rows(const LabTable& table) {
    std::vector<ChartPoint> rows = table.rows;
    std::erase_if(rows, [](const ChartPoint& row) { return !is_finite(row); });
    return rows;
}

MeasuredScene run_at(const Scene& scene, const Parameter& varied, double value) {
    Scene own = scene;
    force_parameter(own, varied, value);
    return MeasuredScene(std::move(own));
}

/// True readings, across the slider's range.
std::vector<ChartPoint> true_rows(const Scene& scene, const Question& question, const Parameter& varied) {
    std::vector<ChartPoint> rows;
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        const double value = rounded_to_figures(std::lerp(varied.min.value_or(0), varied.max.value_or(0), share), 3);
        rows.push_back({value, rounded_to_figures(run_at(scene, varied, value).value_of(question.measure), 6)});
    }
    return rows;
}

bool is_straight(const Setup& setup, const LabTable& table) {
    const std::vector<ChartPoint> points = plotted_points(setup, table);
    const double slope = slope_through_origin(points).value_or(0);
    return slope != 0 && points.size() == table.rows.size() &&
           std::all_of(points.begin(), points.end(),
                       [&](const ChartPoint& point) { return is_within(point.y, slope * point.x, 0.02); });
}

/// What the answer's formula gives for a point on the student's line.
double own_result(const Paper& paper, const Question& question, const AnswerKey& key, const LabTable& table) {
    const Parameter& varied = *find_parameter(*paper.setup, table.varied);
    const double middle = std::midpoint(varied.min.value_or(0), varied.max.value_or(0));
    const MeasuredScene outcome = run_at(key.scene, varied, middle);
    const double slope = slope_through_origin(plotted_points(*paper.setup, table)).value_or(0);
    const double on_line = slope * portable::pow(to_si(middle, unit_called(varied.unit)), table.x_power);
    std::vector<Result> results = outcome.results();
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (outcome.setup().measures[i].name == question.measure)
            results[i].value = table.y_power == 1 ? on_line : portable::pow(on_line, 1 / table.y_power);
    }
    derive_results(outcome.setup().measures, results);
    return outcome.value_with(question.answer, results);
}

}  // namespace

std::string raised_name(const std::string& name, double power) {
    // An experiment has only two quantities, so an index that has no subscript letters can go.
    const std::string whole = symbol_of(name);
    const std::string symbol = whole.substr(0, whole.find('_', 1));
    if (power == 0.5) return "√" + symbol;
    return (power < 0 ? "1/" : "") + symbol + (std::abs(power) == 2 ? "²" : std::abs(power) == 3 ? "³" : "");
}

std::vector<ChartPoint> plotted_points(const Setup& setup, const LabTable& table) {
    const Parameter* varied = find_parameter(setup, table.varied);
    std::vector<ChartPoint> points;
    for (const ChartPoint& row : varied != nullptr ? table.rows : std::vector<ChartPoint>()) {
        const ChartPoint point{portable::pow(to_si(row.x, unit_called(varied->unit)), table.x_power),
                               portable::pow(row.y, table.y_power)};
        if (is_finite(point)) points.push_back(point);
    }
    return points;
}

std::optional<double> slope_through_origin(const std::vector<ChartPoint>& points) {
    double xy = 0;
    double xx = 0;
    for (const ChartPoint& point : points) {
        xy += point.x * point.y;
        xx += point.x * point.x;
    }
    return xx > 0 && std::isfinite(xy / xx) ? std::optional(xy / xx) : std::nullopt;
}

void refuse_unfinished(const Question& question, const LabTable& table) {
    if (std::find(question.vary.begin(), question.vary.end(), table.varied) == question.vary.end())
        throw BadInput("choose what to vary");
    std::set<double> values;
    for (const ChartPoint& row : finished_rows(table)) values.insert(row.x);
    if (values.size() < min_table_rows)
        throw BadInput("fill in at least four rows, each with another value of " + symbol_of(table.varied));
    if (table.result.empty()) throw BadInput("work out the result from your slope");
    quantity_given(question, table.result);
}

Grade grade_experiment(const Paper& paper, const Question& question, const AnswerKey& key, const LabTable& table) {
    refuse_unfinished(question, table);
    const Parameter& varied = *find_parameter(*paper.setup, table.varied);
    const std::string x = symbol_of(table.varied);
    const std::string y = raised_name(question.measure, 1);
    LabTable ideal = table;
    ideal.rows = true_rows(key.scene, question, varied);
    if (is_within(ideal.rows.front().y, ideal.rows.back().y, 0.05))
        return {0, "Varied " + x, y + " hardly depends on " + x + ", so varying that tells you nothing."};
    std::vector<Grade> faults;
    for (const ChartPoint& row : finished_rows(table)) {
        const bool in_range = row.x >= varied.min && row.x <= varied.max;
        if (faults.empty() &&
            !(in_range &&
              is_within(row.y, run_at(key.scene, varied, row.x).value_of(question.measure), question.tolerance)))
            faults.push_back({0, "Wrong reading",
                              "Check the row with " + x + " = " + shown_quantity(row.x, varied.unit) +
                                  ": the scene does not give that."});
    }
    if (!is_straight(*paper.setup, ideal)) {
        return {faults.empty() ? 0.5 : 0.25, "Axes do not straighten it",
                raised_name(question.measure, table.y_power) + " against " + raised_name(table.varied, table.x_power) +
                    " is no straight line through the origin, so its slope means nothing. Which powers does the theory "
                    "suggest?"};
    }
    const AnswerKey own{.value = own_result(paper, question, key, table)};
    if (const Grade result = grade_number(paper, question, own, table.result); result.score < 1)
        faults.push_back({0, "Result does not follow from the slope",
                          "Your slope gives " +
                              shown_quantity(from_si(own.value, unit_called(question.unit)), question.unit, 3) + ". " +
                              result.reply});
    return faults.empty() ? full_marks()
                          : Grade{1 - 0.25 * static_cast<double>(faults.size()), faults[0].fault, faults[0].reply};
}

LabTable model_experiment(const Paper& paper, const Question& question, const AnswerKey& key) {
    for (const std::string& name : question.vary) {
        LabTable table{.varied = name,
                       .result = format_rounded(from_si(key.value, unit_called(question.unit))) + " " + question.unit,
                       .rows = true_rows(key.scene, question, *find_parameter(*paper.setup, name))};
        for (const double y_power : axis_powers) {
            for (const double x_power : axis_powers) {
                table.x_power = x_power;
                table.y_power = y_power;
                if (is_straight(*paper.setup, table)) return table;
            }
        }
    }
    throw BadInput(in_quotes(question.measure) +
                   " is no power of anything that students may vary, so no axes would straighten it");
}

std::string experiment_in_words(const Question& question, const LabTable& table) {
    std::string rows;
    for (const ChartPoint& row : finished_rows(table))
        rows += " (" + format_rounded(row.x) + ", " + format_rounded(row.y) + ")";
    return table.result + ", from " + raised_name(question.measure, table.y_power) + " against " +
           raised_name(table.varied, table.x_power) + ". Rows of " + symbol_of(table.varied) + " and " +
           raised_name(question.measure, 1) + ":" + rows;
}

}  // namespace freebody
