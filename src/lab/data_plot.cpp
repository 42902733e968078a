#include "lab/data_plot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/cell_number.hpp"
#include "lab/column_formula.hpp"
#include "lab/figures.hpp"
#include "lab/unit_product.hpp"
#include "math/vec.hpp"
#include "physics/model.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

ComputedColumn compute_axis(const Dataset& data, std::string_view text, const std::string& place) {
    try {
        return compute_column(data, text);
    } catch (const DoubtfulUnit& bad) {
        throw DoubtfulUnit(place, bad.problems().at(0).cause, bad.column);
    } catch (const BadInput& bad) {
        throw BadInput(place, bad.problems().at(0).cause);
    }
}

std::optional<double> limit_of(std::string_view text, const std::string& unit, const std::string& place) {
    if (trim(text).empty()) return std::nullopt;
    const CellNumber number = number_in(trim(text)).value_or(CellNumber{});
    const std::optional<double> value = number.with_point ? number.with_point : number.with_comma;
    if (!value) throw BadInput(place, in_quotes(text) + " is not a number");
    if (number.with_comma && number.with_comma != value && text.find(',') != std::string_view::npos) {
        throw BadInput(place, in_quotes(text) + " could mean " + format_number(*value) + " or " +
                                  format_number(*number.with_comma) + "; write the one you mean");
    }
    const std::optional<double> factor =
        conversion(UnitProduct(number.unit.empty() ? unit : number.unit), UnitProduct(unit));
    if (!factor)
        throw BadInput(place,
                       in_quotes(text) + " is not in the unit of x, which is " + (unit.empty() ? "not known" : unit));
    return *value * *factor;
}

/// Why `computed` has no value in a row. Each column's first bad cell stands for the rest, so the reasons are few.
std::string reason_for(const Dataset& data, const ComputedColumn& computed, std::size_t row) {
    for (const std::size_t input : computed.inputs) {
        const DataColumn& column = data.columns[input];
        if (std::isfinite(column.values[row])) continue;
        if (!column.texts.contains(row)) return in_quotes(column.name) + " is empty";
        const std::string& text = column.texts.begin()->second;
        return in_quotes(column.name) + " holds " + (column.texts.size() > 1 ? "such things as " : "") +
               in_quotes(text) +
               (number_in(text) ? ", in another unit or with another decimal mark" : ", not a number");
    }
    return in_quotes(computed.label) + " has no finite value";
}

/// How many of its SI unit a unit is, and that unit. One that is not known stays as it is.
std::pair<double, std::string> in_si(const std::string& unit) {
    const auto si = UnitProduct(unit).in_si();
    if (!si || si->first == 1) return {1, unit};
    return {si->first, si->second.text()};
}

/// The line of the file that a row of these columns is on; none if it lies past the end of their run.
std::optional<int> line_of(const Dataset& data, const std::vector<std::size_t>& inputs, std::size_t row) {
    int line = data.lines.empty() ? static_cast<int>(row + 1) : data.lines[row];
    for (const std::size_t input : inputs) {
        const std::vector<int>& own = data.columns[input].lines;
        if (own.empty()) continue;
        if (row >= own.size()) return std::nullopt;
        line = own[row];
    }
    return line;
}

Estimate period_of(const Estimate& omega, const std::string& unit) {
    Estimate period{"period", 2 * pi / omega.value, unit, omega.sensitivities};
    for (double& part : period.sensitivities) part *= -period.value / omega.value;
    return period;
}

std::string as_factor(const std::string& label) {
    return label.find_first_of("+-*/^ ") == std::string::npos ? label : "(" + label + ")";
}

Series curve_of(const Fit& fit, const ChartRange& range) {
    constexpr int pieces = 1000;
    Series curve{info_of(fit.model).name + " fit", Series::Style::dashed, chart_color(1)};
    for (int i = 0; i <= pieces; ++i) {
        const double x = range.from + (range.to - range.from) * i / pieces;
        curve.points.push_back({x, fit.curve(x)});
    }
    return curve;
}

Series points_of(const DataPlot& plot) {
    return {"", Series::Style::points, chart_color(0), plot.points, plot.errors, 1, plot.x_errors};
}

}  // namespace

DataPlot plot_columns(const Dataset& data, const PlotChoice& choice) {
    const ComputedColumn across = compute_axis(data, choice.x, "x");
    const ComputedColumn up = compute_axis(data, choice.y, "y");
    const ChartRange range{limit_of(choice.from, across.unit, "from").value_or(-infinity),
                           limit_of(choice.to, across.unit, "to").value_or(infinity)};
    if (range.to < range.from) throw BadInput("to", "it is less than the start of the range");
    DataPlot plot{.x = {across.label, across.unit},
                  .y = {up.label, up.unit},
                  .left_out = data.left_out,
                  .row_noun = data.lines.empty() ? "row" : "line",
                  .notes = data.notes};
    std::vector<std::size_t> inputs = across.inputs;
    inputs.insert(inputs.end(), up.inputs.begin(), up.inputs.end());
    for (const std::size_t input : inputs) plot.sources.push_back({data.columns[input].name, data.columns[input].unit});
    for (std::size_t row = 0; row < data.rows(); ++row) {
        const ChartPoint point{across.values[row], up.values[row]};
        const std::optional<int> line = line_of(data, inputs, row);
        if (!line) continue;
        if (!is_finite(point)) {
            leave_out(plot.left_out, reason_for(data, std::isfinite(point.x) ? up : across, row), *line);
        } else if (point.x < range.from || point.x > range.to) {
            leave_out(plot.left_out, in_quotes(across.label) + " is outside the chosen range", *line);
        } else {
            plot.points.push_back(point);
            plot.rows.push_back(row);
            if (!up.errors.empty()) plot.errors.push_back(up.errors[row]);
            if (!across.errors.empty()) plot.x_errors.push_back(across.errors[row]);
        }
    }
    return plot;
}

const Fit& add_fit(DataPlot& plot, FitModel model) {
    const Fit& fit = plot.fit.emplace(fit_curve(plot.points, model, plot.x, plot.y));
    if (plot.points.size() == info_of(model).coefficients.size()) {
        plot.notes.emplace_back("the curve goes through every point, so there are too few points for standard errors");
    }
    if (model == FitModel::sine) plot.findings.push_back(period_of(fit.coefficients[1], plot.x.unit));
    return fit;
}

void add_finding(DataPlot& plot, std::string_view text, const std::vector<NamedNumber>& constants) {
    if (!plot.fit) throw BadInput("there is no fit to find it from");
    const std::size_t sign = text.find('=');
    const std::string_view formula = sign == std::string_view::npos ? text : text.substr(sign + 1);

    // The first row has the coefficients. Each later pair has them moved a little either way along one of their errors.
    constexpr double nudge = 1e-3;
    const std::size_t errors = plot.fit->coefficients.front().sensitivities.size();
    Dataset table{.constants = constants};
    for (const Estimate& coefficient : plot.fit->coefficients) {
        const auto [factor, unit] = in_si(coefficient.unit);
        DataColumn column{coefficient.name, unit, {factor * coefficient.value}};
        for (const double part : coefficient.sensitivities) {
            column.values.insert(column.values.end(), {factor * (coefficient.value + nudge * part),
                                                       factor * (coefficient.value - nudge * part)});
        }
        table.columns.push_back(std::move(column));
    }
    ComputedColumn found;
    try {
        found = compute_column(table, formula);
        for (const std::size_t input : found.inputs) require_known_unit(table.columns[input], "a result in SI needs");
    } catch (const DoubtfulUnit& bad) {
        for (const DataColumn& source : plot.sources) require_known_unit(source, "a result in SI needs");
        throw BadInput(bad.problems());
    } catch (const BadInput& bad) {
        std::string cause = bad.problems().at(0).cause;
        constexpr std::string_view lead = "there is no column";
        throw BadInput(cause.starts_with(lead) ? cause.replace(0, lead.size(), "the fit has no coefficient") : cause);
    }
    if (!std::all_of(found.values.begin(), found.values.end(), [](double value) { return std::isfinite(value); })) {
        throw BadInput(in_quotes(trim(formula)) + " has no finite value for this fit");
    }
    Estimate finding{std::string(trim(text.substr(0, sign))), found.values[0],
                     UnitProduct(found.unit).simplified().text()};
    for (std::size_t i = 0; i < errors; ++i) {
        finding.sensitivities.push_back((found.values[2 * i + 1] - found.values[2 * i + 2]) / (2 * nudge));
    }
    std::erase_if(plot.findings, [&](const Estimate& earlier) { return earlier.name == finding.name; });
    plot.findings.push_back(std::move(finding));
}

std::string value_text(const Estimate& estimate) {
    const std::string text = value_with_error(estimate.value, estimate.standard_error().value_or(0));
    return estimate.unit.empty() ? text : text + " " + estimate.unit;
}

std::string equation_text(const DataPlot& plot) {
    const std::string& equation = info_of(plot.fit->model).equation;
    std::string text = plot.y.label;
    for (std::size_t i = 1; i < equation.size(); ++i) {
        const bool is_x = equation[i] == 'x' && equation[i - 1] != 'e';
        text += is_x ? as_factor(plot.x.label) : std::string(1, equation[i]);
    }
    return text;
}

std::vector<std::string> remarks_on(const DataPlot& plot) {
    std::vector<std::string> remarks;
    remarks.reserve(plot.left_out.size() + plot.notes.size());
    for (const LeftOut& rows : plot.left_out) remarks.push_back(describe(rows, plot.row_noun));
    remarks.insert(remarks.end(), plot.notes.begin(), plot.notes.end());
    return remarks;
}

Dataset residual_table(const DataPlot& plot) {
    Dataset table{.columns = {{plot.x.label, plot.x.unit}, {plot.y.label, plot.y.unit}}};
    for (const ChartPoint& point : plot.points) {
        table.columns[0].values.push_back(point.x);
        table.columns[1].values.push_back(point.y);
    }
    if (!plot.fit) return table;
    DataColumn curve{"fit", plot.y.unit};
    for (const ChartPoint& point : plot.points) curve.values.push_back(plot.fit->curve(point.x));
    table.columns.push_back(std::move(curve));
    table.columns.push_back({"residual", plot.y.unit, plot.fit->residuals});
    return table;
}

Chart chart_of(const DataPlot& plot) {
    Chart chart{.x = plot.x, .y = plot.y, .series = {points_of(plot)}};
    if (!plot.fit) return chart;
    // The points alone set the axes, so that a curve may run off them.
    const ChartBounds bounds = bounds_of(chart);
    chart.x.range = bounds.x;
    chart.y.range = bounds.y;
    chart.series.push_back(curve_of(*plot.fit, bounds.x));
    chart.notes.push_back(equation_text(plot));
    for (const std::vector<Estimate>* list : {&plot.fit->coefficients, &plot.findings}) {
        for (const Estimate& estimate : *list) chart.notes.push_back(estimate.name + " = " + value_text(estimate));
    }
    return chart;
}

Chart residual_chart(const DataPlot& plot) {
    Chart chart{.x = plot.x, .y = {"residual", plot.y.unit}, .series = {points_of(plot)}};
    chart.x.range = bounds_of(chart).x;
    // What is below the simulation's accuracy is no pattern, and is not magnified into one.
    constexpr double accuracy = 1e-6;
    double reach = 0;
    for (std::size_t i = 0; i < plot.points.size(); ++i) {
        const double residual = plot.fit->residuals[i];
        const double error = i < plot.errors.size() ? plot.errors[i] : 0;
        chart.series[0].points[i].y = residual;
        reach = std::max({reach, std::abs(residual) + error, accuracy * std::abs(plot.points[i].y)});
    }
    chart.y.range = ChartRange{-1.2 * reach, 1.2 * reach};
    return chart;
}

}  // namespace freebody
