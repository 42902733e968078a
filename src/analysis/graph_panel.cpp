// The Graphs panel: the graphs side by side, each under a line that says what it plots.
#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/exports.hpp"
#include "analysis/graphs.hpp"
#include "analysis/panels.hpp"
#include "analysis/readings_sheet.hpp"
#include "charts/chart_input.hpp"
#include "instruments/instruments.hpp"
#include "lab/fit.hpp"
#include "scene/edit/amend.hpp"
#include "scene/path.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void edit_graph(Workspace& workspace, std::size_t index, const std::function<void(Value&)>& change) {
    workspace.edit("Change the graph", [&](Scene& scene) {
        change(make_at(scene.root, {"graphs", static_cast<int>(index)}));
    });
}

void switch_key(Workspace& workspace, std::size_t index, const std::string& key, bool on) {
    edit_graph(workspace, index, [&](Value& entry) {
        entry.erase(key);
        if (on) entry.set(key, Value{true});
    });
}

void predict_afresh(Workspace& workspace, std::size_t index) {
    workspace.notebook().sketches.erase(text_of(graphs_of(workspace.setup()).at(index)));
    switch_key(workspace, index, "predict", true);
    begin_predicting(workspace);
}

void choose_option(Workspace& workspace, std::size_t index, const std::string& option) {
    const GraphPlan plan = graphs_of(workspace.setup()).at(index);
    if (option == "slope" || option == "area")
        return switch_key(workspace, index, option, !(option == "slope" ? plan.slope : plan.area));
    if (option == "match") return switch_key(workspace, index, option, !plan.match);
    if (option == "predict" && plan.predict) return switch_key(workspace, index, option, false);
    if (option == "predict" || option == "again") return predict_afresh(workspace, index);
    if (option == "forget") return workspace.part<Graphs>().earlier.clear();
    if (option == "remove")
        return workspace.edit("Remove the graph", [&](Scene& scene) {
            erase_at(scene.root, {"graphs", static_cast<int>(index)});
        });
    edit_graph(workspace, index, [&](Value& entry) {
        if (option == "span") {
            entry.erase("from");
            entry.erase("to");
        } else if (option == plan.fit) {
            entry.erase("fit");
        } else {
            entry.set("fit", Value{option});
        }
    });
}

Field options_field(const Workspace& workspace, std::size_t index, const GraphPlan& plan) {
    Field field = button_field("options/" + std::to_string(index), "Tools",
                               "Slope, area, fit, predict first, or remove this graph", {});
    field.choices = {{"slope", ticked(plan.slope, "Slope at the cursor")},
                     {"area", ticked(plan.area, "Area under the curve")}};
    if (plan.from || plan.to) field.choices.push_back({"span", "Let go of the chosen span"});
    if (plan.y.size() > 1) field.choices.push_back({"match", ticked(plan.match, "Match the last curve")});
    field.choices.push_back({"predict", ticked(plan.predict, "Predict first")});
    if (plan.predict) field.choices.push_back({"again", "Rub out the sketch, and predict again"});
    for (const FitModelInfo& model : fit_models())
        field.choices.push_back({model.name, ticked(plan.fit == model.name, "Fit: " + model.name)});
    if (!workspace.part<Graphs>().earlier.empty()) field.choices.push_back({"forget", "Forget earlier runs"});
    field.choices.push_back({"remove", "Remove this graph"});
    field.set = [index](Workspace& own, const std::string& option) { choose_option(own, index, option); };
    return field;
}

void sketch_on(Workspace& workspace, const GraphPlan& plan, const ChartInput& input) {
    constexpr std::size_t max_points = 5000;
    std::vector<ChartPoint>& sketch = workspace.notebook().sketches[text_of(plan)];
    if (sketch.size() >= max_points) return;
    if (input.act == ChartInput::Act::press && !sketch.empty()) sketch.push_back({no_number, no_number});
    if (sketch.empty() || sketch.back() != input.at) sketch.push_back(input.at);
}

/// A press moves the cursor. With an area or a fit, a drag also chooses their span.
void point_at(Workspace& workspace, std::size_t index, const ChartInput& input) {
    const GraphPlan plan = graphs_of(workspace.setup()).at(index);
    if (is_predicting(workspace, plan)) return sketch_on(workspace, plan, input);
    Graphs& graphs = workspace.part<Graphs>();
    const double duration = workspace.playback().duration();
    double time = input.at.x;
    if (plan.x != "t") {
        const std::optional<Curve> curve = curve_of(graphs.now, plan.x, visible_curves(workspace.setup(), plan).at(0));
        if (!curve) return;
        time = curve->time_nearest(input.at, bounds_of(live_chart(workspace, index)));
    }
    time = tidied(std::clamp(snapped(time, round_step(duration / 400)), 0.0, duration));
    scrub(workspace, time);
    if (!plan.area && plan.fit.empty()) return;
    if (input.act == ChartInput::Act::press) graphs.stroke = {index, {time, time}};
    if (!graphs.stroke) return;
    const double from = graphs.stroke->times.from;
    const bool spans = std::abs(time - from) > duration / 100;
    graphs.stroke->times.to = spans ? time : from;
    if (input.act != ChartInput::Act::release) return;
    graphs.stroke.reset();
    if (!spans) return;
    edit_graph(workspace, index, [&](Value& entry) {
        entry.set("from", Value{std::min(from, time)});
        entry.set("to", Value{std::max(from, time)});
    });
}

Field chart_field(const Workspace& workspace, std::size_t index) {
    Field chart{.control = Control::chart, .id = "chart/" + std::to_string(index)};
    chart.chart = std::make_shared<const Chart>(live_chart(workspace, index));
    chart.set = [index](Workspace& own, const std::string& text) {
        if (const std::optional<ChartInput> input = parse_chart_input(text)) point_at(own, index, *input);
    };
    return chart;
}

Section graph_section(const Workspace& workspace, std::size_t index, const GraphPlan& shown) {
    const std::string number = std::to_string(index);
    Field what =
        entry_field("plot/" + number, "What to plot",
                    "Readings or formulas with commas between them. For another x than the time: ball.y vs ball.x",
                    text_of(shown), [index](Workspace& own, const std::string& text) {
                        edit_graph(own, index, [&](Value& entry) {
                            const Value before = entry;
                            write_formulas(own.setup(), text, entry);
                            if (entry != before) entry.erase("title");
                        });
                    });
    what.choices = reading_choices(workspace);
    return {"",
            {{"", {std::move(what), options_field(workspace, index, shown)}}, {"", {chart_field(workspace, index)}}}};
}

Field adding_field(const Workspace& workspace) {
    Field field = button_field("add", "Add a graph", "Graph a reading of the selection, or of the whole scene", {});
    field.choices = suggested_graphs(workspace);
    field.enabled = !field.choices.empty() && graphs_of(workspace.setup()).size() < GraphSettings::max_graphs;
    field.set = add_graph;
    return field;
}

}  // namespace

std::optional<Field> featured_graph(const Workspace& workspace) {
    if (workspace.shows("graphs")) return std::nullopt;
    const std::vector<GraphPlan>& plans = graphs_of(workspace.setup());
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const bool is_better = !best || (plans[i].predict && !plans[*best].predict);
        if (is_better && !visible_curves(workspace.setup(), plans[i]).empty()) best = i;
    }
    return best ? std::optional(chart_field(workspace, *best)) : std::nullopt;
}

Panel graphs_panel(const Workspace& workspace) {
    Panel panel;
    const std::vector<GraphPlan>& plans = graphs_of(workspace.setup());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        GraphPlan shown = plans[i];
        shown.y = visible_curves(workspace.setup(), shown);
        if (!shown.y.empty()) panel.sections.push_back(graph_section(workspace, i, shown));
    }
    constexpr std::ptrdiff_t side_by_side = 3;
    const std::ptrdiff_t spare = std::max<std::ptrdiff_t>(std::ssize(panel.sections) - side_by_side, 0);
    const bool shows_last = workspace.part<Graphs>().shows_last;
    const auto unseen = shows_last ? panel.sections.begin() : panel.sections.end() - spare;
    panel.sections.erase(unseen, unseen + spare);
    Field add = adding_field(workspace);
    const bool empty = panel.sections.empty();
    add.primary = empty;
    Section buttons;
    for (const Field& button :
         {add, export_field(workspace, exportable_readings(), !empty), action_field(workspace, "report")})
        buttons.rows.push_back({"", {button}, true});
    if (spare > 0) {
        const auto turn = [shows_last](Workspace& own) { own.part<Graphs>().shows_last = !shows_last; };
        buttons.rows.push_back(
            {"", {button_field("more", std::to_string(spare) + " more", "Show the other graphs", turn)}, true});
    }
    panel.sections.insert(panel.sections.begin(), buttons);
    if (!empty) return panel;
    Field typed =
        entry_field("new", "What to plot", "A reading or a formula, such as ball.y or ball.y vs ball.x", "", add_graph);
    typed.placeholder = "ball.y,  or  ball.y vs ball.x";
    typed.choices = reading_choices(workspace);
    Field blank{.control = Control::chart, .id = "blank"};
    blank.chart = std::make_shared<const Chart>(Chart{.x = {"t", "s", ChartRange{0, workspace.playback().duration()}},
                                                      .notes = {"Add a graph, or type a reading or a formula above"}});
    panel.sections.push_back({"", {{"", {std::move(typed)}}, {"", {std::move(blank)}}}});
    return panel;
}

}  // namespace freebody
