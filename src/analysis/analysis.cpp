#include "analysis/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/solve.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/panel.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// Each noisy column is nudged in turn, to see how far that moves y.
void add_errors(DataPlot& plot, const FitSheet& sheet, const PlotChoice& choice) {
    constexpr double nudge = 1e-6;
    for (std::size_t column = 0; column < sheet.noise.size(); ++column) {
        if (sheet.noise[column] == 0) continue;
        Dataset nudged = *sheet.data;
        for (double& value : nudged.columns[column].values) value *= 1 + nudge;
        const std::vector<ChartPoint> moved = plot_columns(nudged, choice).points;
        if (moved.size() != plot.points.size()) continue;
        plot.errors.resize(moved.size());
        for (std::size_t i = 0; i < moved.size(); ++i)
            plot.errors[i] = std::hypot(plot.errors[i], (moved[i].y - plot.points[i].y) / nudge * sheet.noise[column]);
    }
}

}  // namespace

void work_through(FitSheet& sheet, const FitChoice& choice, const Setup& setup) {
    constexpr std::size_t max_rows = 2000;
    constexpr int min_figures = 5;
    sheet.plot.reset();
    sheet.problem.reset();
    sheet.doubtful_column.clear();
    if (!sheet.data) return;
    std::optional<DataPlot> plot;
    std::string step;
    try {
        plot = plot_columns(*sheet.data, choice.plot);
        add_errors(*plot, sheet, choice.plot);
        step = "fit";
        if (!choice.fit.empty()) add_fit(*plot, fit_model_called(choice.fit));
        step = "find";
        if (!choice.find.empty() && plot->fit) add_finding(*plot, choice.find, known_constants(setup));
    } catch (const BadInput& bad) {
        sheet.problem = {step.empty() ? bad.problems().at(0).place : step, bad.problems().at(0).cause};
        if (const auto* doubt = dynamic_cast<const DoubtfulUnit*>(&bad)) sheet.doubtful_column = doubt->column;
    }
    if (plot) sheet.plot = std::make_shared<const DataPlot>(std::move(*plot));
    sheet.table =
        std::make_shared<const TextTable>(text_table(*sheet.data, std::max(setup.view.figures, min_figures), max_rows));
}

std::string headline_of(const DataPlot& plot) {
    if (!plot.fit) return "";
    const Estimate& chief = plot.findings.empty() ? plot.fit->coefficients.front() : plot.findings.back();
    const std::string value = value_text(chief);
    const bool exact = chief.standard_error() && value.find("±") == std::string::npos;
    return chief.name + " = " + value + (exact ? ", with no scatter" : "");
}

std::vector<Chart> charts_of(const FitSheet& sheet) {
    if (!sheet.plot || sheet.plot->points.empty()) return {};
    std::vector<Chart> charts{chart_of(*sheet.plot)};
    if (sheet.plot->fit) charts.push_back(residual_chart(*sheet.plot));
    return charts;
}

Dataset full_table(const FitSheet& sheet) {
    Dataset table = sheet.data ? *sheet.data : Dataset{};
    if (!sheet.plot) return table;
    for (DataColumn& column : residual_table(*sheet.plot).columns) {
        const auto is_it = [&](const DataColumn& other) { return other.name == column.name; };
        if (std::any_of(table.columns.begin(), table.columns.end(), is_it)) continue;
        std::vector<double> by_row(table.rows(), no_number);
        for (std::size_t i = 0; i < column.values.size(); ++i) by_row[sheet.plot->rows[i]] = column.values[i];
        column.values = std::move(by_row);
        table.columns.push_back(std::move(column));
    }
    return table;
}

TextTable text_table(const Dataset& data, int figures, std::size_t max_rows) {
    TextTable table;
    table.rows.resize(std::min(data.rows(), max_rows));
    for (const DataColumn& column : data.columns) {
        table.headings.push_back(with_unit(column.name, column.unit));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const double value = column.values[row];
            const auto text = column.texts.find(row);
            table.rows[row].push_back(std::isfinite(value)         ? typeset_quantity(value, "", figures)
                                      : text != column.texts.end() ? text->second
                                                                   : "");
        }
    }
    return table;
}

Value basis_of(const Scene& scene, const std::vector<std::string>& varied) {
    Value basis = scene.root;
    for (const char* key : {"title", "notes", "view", "graphs", "instruments", "sweep", "lesson", "scenery", "meshes"})
        basis.erase(key);
    for (const std::string& name : varied) erase_at(basis, {"parameters", name});
    erase_at(basis, {"assignment", "answers"});
    return basis;
}

void update_analysis(Workspace& workspace, const SceneChange& change) {
    Analysis& analysis = workspace.part<Analysis>();
    workspace.cancel("report");
    update_sweep(workspace);
    update_solving(workspace);
    // A fit of a long file is too slow to repeat at each move of a slider, unless the slider can change what is found.
    if (!analysis.data.choice.find.empty() &&
        (change.opened || change.before->parameters != workspace.setup().parameters))
        work_through(analysis.data.sheet, analysis.data.choice, workspace.setup());
}

}  // namespace freebody
