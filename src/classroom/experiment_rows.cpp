// The fields of an experiment: what to vary, a table, the axes, the graph and the result.
#include <algorithm>
#include <cmath>
#include <limits>

#include "classroom/quiz.hpp"
#include "forms/parameter_rows.hpp"
#include "lab/figures.hpp"
#include "lab/unit_product.hpp"
#include "quiz/experiment.hpp"
#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/measure_results.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double blank_cell = std::numeric_limits<double>::quiet_NaN();

Setter table_setter(const std::function<void(LabTable&, const std::string&)>& change) {
    return [change](Workspace& own, const std::string& text) {
        LabTable table = lab_table_in(shown_answer(own));
        change(table, text);
        set_draft(own, lab_table_text(table));
    };
}

Field cell_field(const LabTable& table, std::size_t row, const std::string& name, const std::string& unit,
                 double ChartPoint::*cell) {
    const double value = row < table.rows.size() ? table.rows[row].*cell : blank_cell;
    const Setter set = table_setter([=](LabTable& own, const std::string& text) {
        const TypedQuantity typed = trim(text).empty() ? TypedQuantity{blank_cell} : typed_quantity(text);
        if (!typed.unit_text.empty() && typed.unit.dimension != unit_called(unit).dimension)
            throw BadInput("give it in " + (unit.empty() ? "no unit" : unit));
        own.rows.resize(std::max(own.rows.size(), row + 1), {blank_cell, blank_cell});
        own.rows[row].*cell =
            typed.unit_text.empty() ? typed.number : rounded_to_figures(from_si(typed.si(), unit_called(unit)), 9);
    });
    Field field = entry_field((cell == &ChartPoint::x ? "x " : "y ") + std::to_string(row + 1),
                              name + ", row " + std::to_string(row + 1), "",
                              std::isfinite(value) ? format_number(value) : "", set);
    field.prefix = raised_name(name, 1);
    field.unit = unit;
    return field;
}

Field power_field(const LabTable& table, const std::string& id, const std::string& name, double LabTable::*power) {
    std::vector<Choice> choices;
    choices.reserve(axis_powers.size());
    for (const double each : axis_powers) choices.push_back({format_number(each), raised_name(name, each)});
    return choice_field(
        id, capitalised(id), "Choose axes on which the points lie on a straight line through the origin",
        format_number(table.*power), std::move(choices),
        table_setter([power](LabTable& own, const std::string& text) { own.*power = parse_number(text).value_or(1); }));
}

Field table_chart(const Setup& setup, const Measure& measure, const Parameter& varied, const LabTable& table) {
    const UnitProduct x =
        UnitProduct("").times(UnitProduct(si_unit(unit_called(varied.unit).dimension)), table.x_power);
    const UnitProduct y = UnitProduct("").times(UnitProduct(measure.unit), table.y_power);
    const std::vector<ChartPoint> points = plotted_points(setup, table);
    Chart chart{.x = {raised_name(varied.name, table.x_power), x.text()},
                .y = {raised_name(measure.name, table.y_power), y.text()}};
    chart.series.push_back({"", Series::Style::points, chart_color(0), points});
    if (const std::optional<double> slope = slope_through_origin(points); slope && points.size() > 1) {
        const double end = std::max_element(points.begin(), points.end(), [](const ChartPoint& a, const ChartPoint& b) {
                               return a.x < b.x;
                           })->x;
        chart.series.push_back({"", Series::Style::dashed, chart_color(1), {{0, 0}, {end, *slope * end}}});
        chart.notes.push_back("slope = " + typeset_quantity(*slope, y.times(x, -1).text(), 4));
    }
    return {.control = Control::chart,
            .id = "plot",
            .label = "Your points",
            .chart = std::make_shared<const Chart>(std::move(chart))};
}

std::string reading_now(const Workspace& workspace, const Question& question) {
    const MeasureResults& results = workspace.part<MeasureResults>();
    std::string words = "…";
    for (std::size_t i = 0; i < results.all.size(); ++i) {
        const std::optional<double>& value = results.all[i].value;
        if (results.measures[i].name == question.measure)
            words = value ? reading_text(*value, results.measures[i].unit, 3) : "none";
    }
    const bool is_symbol = question.measure.size() <= 2 || question.measure[1] == '_';
    return (question.label.empty() ? "" : question.label + (is_symbol ? " " : "")) +
           (is_symbol || question.label.empty() ? raised_name(question.measure, 1) : "") + " = " + words;
}

}  // namespace

std::vector<Row> experiment_rows(const Workspace& workspace, const Question& question) {
    const Setup& setup = workspace.setup();
    const LabTable table = lab_table_in(shown_answer(workspace));
    std::vector<Choice> choices;
    for (const std::string& name : question.vary) {
        choices.push_back({name, symbol_of(name)});
        for (const Lesson::Slider& slider : setup.lesson->sliders) {
            if (setup.parameters[slider.parameter].name == name) choices.back().label = slider.label;
        }
    }
    Field vary = choice_field("vary", "What to vary", "All else stays as it is", table.varied, std::move(choices),
                              table_setter([](LabTable& own, const std::string& name) { own.varied = name; }));
    vary.placeholder = "Choose…";
    std::vector<Row> rows{{"Vary", {vary}}};
    const Parameter* varied = find_parameter(setup, table.varied);
    const auto measure = std::find_if(setup.measures.begin(), setup.measures.end(),
                                      [&](const Measure& each) { return each.name == question.measure; });
    if (varied == nullptr || measure == setup.measures.end()) return rows;
    rows.push_back(slider_row(workspace, *varied));
    rows.back().label = symbol_of(varied->name);
    rows.push_back(note_row("reading", reading_now(workspace, question), true));
    for (std::size_t row = 0; row < std::clamp(table.rows.size() + 1, min_table_rows, LabTable::max_rows); ++row)
        rows.push_back({"",
                        {cell_field(table, row, varied->name, varied->unit, &ChartPoint::x),
                         cell_field(table, row, measure->name, measure->unit, &ChartPoint::y)},
                        true});
    rows.push_back(
        {"Plot",
         {power_field(table, "upright axis", measure->name, &LabTable::y_power), note_field("against", "against"),
          power_field(table, "level axis", varied->name, &LabTable::x_power)}});
    rows.push_back({"", {table_chart(setup, *measure, *varied, table)}});
    Field result = entry_field("result", "Your result", "Work it out from your own slope", table.result,
                               table_setter([](LabTable& own, const std::string& text) { own.result = text; }));
    result.placeholder = question.unit.empty() ? "From your slope" : "From your slope, with its unit";
    rows.push_back({"Result", {result}});
    return rows;
}

}  // namespace freebody
