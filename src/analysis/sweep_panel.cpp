// The Sweep panel: what to vary and what to plot, beside what came of it.
#include <algorithm>
#include <utility>

#include "analysis/fit_sheet_fields.hpp"
#include "lab/sensing.hpp"
#include "lab/solve/solving.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/typed_measure.hpp"
#include "scene/lesson.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

FitSheet& sweep_sheet(Workspace& workspace) { return workspace.part<Analysis>().sweep.sheet; }

constexpr Exportable sweep_results{
    "sweep", [](const Workspace& workspace) { return charts_of(workspace.part<Analysis>().sweep.sheet); },
    [](Workspace& workspace, const CsvStyle& style, const TakeText& then) {
        then(workspace, sheet_text(full_table(sweep_sheet(workspace)), style));
    }};

void set_key(Workspace& workspace, const std::string& key, const std::string& text) {
    const Setup& setup = workspace.setup();
    const std::string varied = sweep_plan_of(setup).vary;
    const bool is_limit = key == "from" || key == "to" || key == "step";
    const bool overruled = setup.sweep && setup.sweep->vary != varied;
    workspace.edit("Change the sweep", [&](Scene& scene) {
        if (overruled) scene.root.erase("sweep");
        Value& sweep = make_at(scene.root, {"sweep"});
        sweep.set("vary", Value{varied});
        // Limits, a fit and what it gives belong to the parameter that they were chosen for.
        for (const char* own : {"from", "to", "step", "x", "fit", "find"}) {
            if (key == "vary" && text != varied) sweep.erase(own);
        }
        const std::optional<double> number = is_limit ? parse_number(text) : std::nullopt;
        sweep.set(key, number ? Value{*number} : Value{text});
        if (text.empty()) sweep.erase(key);
    });
}

/// Sets the scene to a row's run, to be watched.
void show_row(Workspace& workspace, const std::string& row) {
    const SweepState& state = workspace.part<Analysis>().sweep;
    const std::vector<double>& values = state.sheet.data->columns.front().values;
    const double index = parse_number(row).value_or(-1);
    if (index < 0 || index >= static_cast<double>(values.size())) return;
    const double value = values[static_cast<std::size_t>(index)];
    const std::string varied = state.varied;
    workspace.edit("Set " + varied, [&](Scene& scene) { set_parameter(scene, varied, value); });
}

Field progress_of(const SweepState& state) {
    Field bar{.control = Control::progress, .id = "progress", .label = "Runs done", .help = "How far the sweep is"};
    bar.value = std::to_string(state.sheet.data ? state.sheet.data->rows() : 0);
    bar.min = 0;
    bar.max = static_cast<double>(state.runs);
    return bar;
}

Row varying_row(const Workspace& workspace, const SweepPlan& plan) {
    std::vector<Choice> parameters;
    const std::vector<std::string> names = free_parameters(workspace.setup());
    for (const Parameter& parameter : workspace.setup().parameters) {
        if (std::find(names.begin(), names.end(), parameter.name) != names.end())
            parameters.push_back({parameter.name, "Vary " + with_unit(parameter.name, parameter.unit)});
    }
    Field run = is_sweeping(workspace)
                    ? button_field("run", "Stop", "Stop the sweep, and keep the runs so far", stop_sweep)
                    : button_field("run", "Run the sweep", "Run the scene for each value, and tabulate its measures",
                                   start_sweep);
    run.primary = !is_sweeping(workspace);
    Row row{"",
            {choice_field("vary", "Vary", "The parameter to vary", plan.vary, std::move(parameters),
                          [](Workspace& own, const std::string& name) { set_key(own, "vary", name); })}};
    if (is_sweeping(workspace)) row.fields.push_back(progress_of(workspace.part<Analysis>().sweep));
    row.fields.push_back(std::move(run));
    return row;
}

void add_swept_measure(Workspace& workspace, const std::string& text) {
    const TypedMeasure typed = typed_measure(workspace.setup(), text);
    const std::string varied = sweep_plan_of(workspace.setup()).vary;
    workspace.edit("Add a measure", [&](Scene& scene) {
        make_at(scene.root, {"measures", typed.name}) = typed.entry;
        make_at(scene.root, {"sweep", "vary"}) = Value{varied};
        make_at(scene.root, {"sweep", "y"}) = Value{typed.name};
    });
}

Section plan_section(const Workspace& workspace, const SweepPlan& plan) {
    const SweepState& state = workspace.part<Analysis>().sweep;
    Setup visible = workspace.setup();
    keep_visible_measures(visible);
    std::vector<Choice> columns{{plan.vary}};
    for (const Measure& measure : visible.measures) columns.push_back({measure.name});
    const Row limits{"",
                     {choice_entry(state.sheet, "from", "Its first value", plan.from, set_key),
                      choice_entry(state.sheet, "to", "Its last value", plan.to, set_key),
                      choice_entry(state.sheet, "step", "From one run to the next", plan.step, set_key)}};
    Section section{"", {varying_row(workspace, plan), limits}};
    if (!visible.measures.empty()) {
        for (Row& row : fit_rows(state.sheet, {{plan.x, plan.y}, plan.fit, plan.find}, columns, set_key))
            section.rows.push_back(std::move(row));
    }
    section.rows.push_back(measure_row(workspace.setup(), add_swept_measure));
    add_remarks(state.sheet, section);
    const std::shared_ptr<const Lesson>& lesson = workspace.setup().lesson;
    if (state.sheet.plot && lesson && !lesson->approximation.empty())
        section.rows.push_back(note_row("approximation", "Why it is not the ideal figure: " + lesson->approximation));
    return section;
}

}  // namespace

Panel sweep_panel(const Workspace& workspace) {
    const SweepPlan plan = sweep_plan_of(workspace.setup());
    if (plan.vary.empty()) {
        const char* advice = is_locked(workspace.setup())
                                 ? "This assignment has no slider to vary."
                                 : "A sweep runs the scene again and again, with one parameter changed each time. "
                                   "Add a parameter in the Sliders tab, and use its name in place of a number.";
        return {{{"", {note_row("none", advice)}}}};
    }
    const SweepState& state = workspace.part<Analysis>().sweep;
    Chart graph = state.sheet.plot ? chart_of(*state.sheet.plot) : Chart{.x = {plan.x}, .y = {plan.y}};
    if (is_sweeping(workspace)) {
        graph.title = "Run " + std::to_string(1 + (state.sheet.data ? state.sheet.data->rows() : 0)) + " of " +
                      std::to_string(state.runs);
    } else if (!state.sheet.data) {
        graph.notes.emplace_back("Run the sweep, to get a point for each value of " + plan.vary);
    } else if (state.stale) {
        graph.title = "The scene has changed since: run it again";
    }
    return {{plan_section(workspace, plan),
             result_section(workspace, state.sheet, sweep_sheet, std::move(graph), sweep_results, show_row)}};
}

}  // namespace freebody
