#include "analysis/data_overlay.hpp"

#include <algorithm>
#include <utility>

#include "analysis/analysis.hpp"
#include "analysis/graphs.hpp"
#include "lab/unit_product.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* the_sweep = "the sweep";

/// One of the simulation's curves, in its own units.
struct Simulated {
    std::string name;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartPoint> points;
};

std::vector<Simulated> simulated_curves(const Workspace& workspace, const std::string& with_points) {
    std::vector<Simulated> all;
    const GraphRun& run = workspace.part<Graphs>().now;
    for (const GraphPlan& plan : graphs_of(workspace.setup())) {
        for (const std::string& y : visible_curves(workspace.setup(), plan)) {
            all.push_back({text_of(GraphPlan{"", {y}, plan.x}), {plan.x, unit_in(run, plan.x)}, {y, unit_in(run, y)}});
            const std::optional<Curve> curve = curve_of(run, plan.x, y);
            if (curve && all.back().name == with_points) all.back().points = curve->points(0, infinity);
        }
    }
    if (const auto& plot = workspace.part<Analysis>().sweep.sheet.plot)
        all.push_back({the_sweep, plot->x, plot->y, plot->points});
    return all;
}

/// Data with no unit is taken to be in the simulation's.
std::optional<double> factor_between(const ChartAxis& simulated, const ChartAxis& real) {
    return real.unit.empty() || real.unit == simulated.unit
               ? 1
               : conversion(UnitProduct(simulated.unit), UnitProduct(real.unit));
}

void lay_over(Workspace& workspace, const std::string& name) {
    const std::vector<Simulated> all = simulated_curves(workspace, "");
    if (!name.empty() &&
        std::none_of(all.begin(), all.end(), [&](const Simulated& curve) { return curve.name == name; }))
        add_graph(workspace, name);
    workspace.part<Analysis>().data.beneath = name;
}

}  // namespace

Chart data_chart(const Workspace& workspace) {
    const DataState& state = workspace.part<Analysis>().data;
    const DataPlot& plot = *state.sheet.plot;
    Chart chart = chart_of(plot);
    for (Simulated& curve : simulated_curves(workspace, state.beneath)) {
        if (curve.name != state.beneath || curve.points.empty()) continue;
        const std::optional<double> across = factor_between(curve.x, plot.x);
        const std::optional<double> up = factor_between(curve.y, plot.y);
        if (!across || !up) {
            const auto& [own, real] = across ? std::pair(curve.y, plot.y) : std::pair(curve.x, plot.x);
            chart.notes.push_back(with_unit(own.label, own.unit) + " cannot be compared with " +
                                  with_unit(real.label, real.unit));
            break;
        }
        for (ChartPoint& point : curve.points) point = {*across * point.x + state.shift, *up * point.y};
        chart.x.range = bounds_of(chart).x;
        chart.series.front().name = "data";
        Series simulation{"simulation: " + curve.y.label, Series::Style::line, chart_color(2), std::move(curve.points)};
        // Both must be in sight over the data's own stretch of x.
        Chart both{.series = {chart.series.front(), simulation}};
        const ChartRange seen = *chart.x.range;
        std::erase_if(both.series[1].points,
                      [&](const ChartPoint& point) { return point.x < seen.from || point.x > seen.to; });
        chart.y.range = bounds_of(both).y;
        chart.series.insert(chart.series.begin(), std::move(simulation));
        break;
    }
    return chart;
}

std::vector<Chart> data_charts(const Workspace& workspace) {
    std::vector<Chart> charts = charts_of(workspace.part<Analysis>().data.sheet);
    if (!charts.empty()) charts.front() = data_chart(workspace);
    return charts;
}

DataToMatch overlaid_data(const Workspace& workspace) {
    const DataState& state = workspace.part<Analysis>().data;
    if (!state.sheet.plot) throw BadInput("bring in some data first, in the Data tab");
    for (const Simulated& curve : simulated_curves(workspace, "")) {
        if (curve.name == state.beneath && curve.name != the_sweep && trim(curve.x.label) == "t")
            return data_to_match(workspace.setup(), curve.y.label, *state.sheet.plot, state.shift);
    }
    throw BadInput("choose the curve against time that the data measures, to lay it over");
}

Row overlay_row(const Workspace& workspace) {
    const DataState& state = workspace.part<Analysis>().data;
    std::vector<Choice> choices{{"", "Not over the scene"}};
    const auto offer = [&](const std::string& name) {
        const Choice choice{name, "Over " + name};
        if (std::find(choices.begin(), choices.end(), choice) == choices.end()) choices.push_back(choice);
    };
    for (const Simulated& curve : simulated_curves(workspace, "")) offer(curve.name);
    for (const Choice& graph : suggested_graphs(workspace))
        offer(split_columns(workspace.setup(), graph.value).front());
    Row row{"",
            {choice_field("over", "Lay over", "Draw one of the simulation's curves beneath the data", state.beneath,
                          std::move(choices), lay_over)}};
    if (state.beneath.empty()) return row;
    Field shift = entry_field("shift", "Shift", "The data's x at which the simulation starts",
                              format_number(state.shift), [](Workspace& own, const std::string& text) {
                                  own.part<Analysis>().data.shift =
                                      trim(text).empty() ? 0 : evaluate_value(own.setup(), text, dimensions::plain);
                              });
    shift.prefix = "shift:";
    if (state.sheet.plot) shift.unit = state.sheet.plot->x.unit;
    row.fields.push_back(std::move(shift));
    return row;
}

}  // namespace freebody
