// The Solve panel: what to find and what should come true, beside the solutions.
#include <algorithm>
#include <utility>

#include "analysis/analysis.hpp"
#include "analysis/data_overlay.hpp"
#include "analysis/panels.hpp"
#include "analysis/solve.hpp"
#include "forms/unknowns.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "lab/solve/solution_words.hpp"
#include "scene/edit/references.hpp"
#include "scene/text.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

void choose_unknown(Workspace& workspace, std::size_t place, const std::string& name) {
    std::vector<std::string> names = unknowns_of(workspace);
    names.resize(std::max(names.size(), place + 1));
    names[place] = name;
    workspace.part<Unknowns>().names = std::move(names);
    drop_solutions(workspace);
}

Row unknowns_row(const Workspace& workspace, const std::vector<std::string>& unknowns) {
    const std::vector<std::string> free = free_parameters(workspace.setup());
    const bool takes_one = workspace.part<SolveState>().aim == SolveAim::onset;
    Row row;
    for (std::size_t i = 0; i < std::min({unknowns.size() + 1, free.size(), takes_one ? 1 : Solving::max_unknowns});
         ++i) {
        const std::string chosen = i < unknowns.size() ? unknowns[i] : "";
        std::vector<Choice> choices;
        if (i > 0) choices.push_back({"", "and no other"});
        for (const std::string& name : free) {
            if (name == chosen || i == 0 || std::find(unknowns.begin(), unknowns.end(), name) == unknowns.end())
                choices.push_back({name, (i == 0 ? "Find " : "and ") + name});
        }
        const std::string number = std::to_string(i + 1);
        row.fields.push_back(
            choice_field("find " + number, "Unknown " + number, "A parameter to find", chosen, std::move(choices),
                         [i](Workspace& own, const std::string& name) { choose_unknown(own, i, name); }));
    }
    return row;
}

Row aim_row(const Workspace& workspace) {
    const std::vector<Choice> aims{{solve_aims[0], "so that a result has a value"},
                                   {solve_aims[1], "so that a result is greatest"},
                                   {solve_aims[2], "so that a result is least"},
                                   {solve_aims[3], "at which something starts to happen"},
                                   {solve_aims[4], "to match the data"}};
    const SolveAim aim = workspace.part<SolveState>().aim;
    return {"",
            {choice_field("aim", "Aim", "What should come true", solve_aims.at(static_cast<std::size_t>(aim)), aims,
                          [](Workspace& own, const std::string& word) {
                              own.part<SolveState>().aim = solve_aim_called(word);
                              drop_solutions(own);
                          })}};
}

/// The scene's measures, then some that suit the selected body, or else the first that moves.
std::vector<Choice> result_choices(const Workspace& workspace) {
    Setup setup = workspace.setup();
    keep_visible_measures(setup);
    std::vector<Choice> choices;
    choices.reserve(setup.measures.size());
    for (const Measure& measure : setup.measures) choices.push_back({spelt_in_formulas(measure.name)});
    std::vector<int> bodies = selected_bodies(workspace);
    for (int i = 0; i < std::ssize(setup.model->bodies) && bodies.size() < 2; ++i) bodies.push_back(i);
    const auto mover = std::find_if(bodies.begin(), bodies.end(), [&](int i) { return setup.model->bodies[i].active; });
    if (mover == bodies.end() || setup.assignment) return choices;
    const std::string it = spelt_in_formulas(setup.names.bodies[*mover]);
    if (workspace.part<SolveState>().aim == SolveAim::onset) {
        choices.push_back({"t when " + it + ".speed > 0.001"});
        return choices;
    }
    choices.insert(choices.end(), {Choice{"max " + it + ".y"}, Choice{it + ".speed at 1 s"},
                                   Choice{it + ".x when " + it + " stops"}, Choice{"period " + it + ".x"}});
    const std::string range_to = it + ".x when " + it + " touches ";
    for (int i = 0; i < std::ssize(setup.model->bodies); ++i) {
        if (std::holds_alternative<Ground>(setup.model->bodies[i].shape))
            choices.push_back({range_to + spelt_in_formulas(setup.names.bodies[i])});
    }
    return choices;
}

Field side_field(std::size_t equation, std::string EqualSides::*side, const SolveState& state) {
    const bool is_left = side == &EqualSides::left;
    const std::string number = std::to_string(equation + 1);
    Field field = entry_field(
        (is_left ? "result " : "value ") + number, (is_left ? "Result " : "Value ") + number,
        is_left
            ? "A measure's name, or a new one: max ball.y, period bob.x, ball.x at 2 s, ball.x when ball touches ground"
            : "What it should come to: a quantity, a formula or another result",
        state.equations.at(equation).*side, [=](Workspace& own, const std::string& text) {
            std::string& typed = own.part<SolveState>().equations.at(equation).*side;
            if (std::exchange(typed, text) != text) drop_solutions(own);
        });
    field.prefix = is_left ? "" : "=";
    field.placeholder = !is_left                       ? "30 m"
                        : state.aim == SolveAim::onset ? "t when block.speed > 0.001"
                                                       : "ball.x when ball touches ground";
    return field;
}

Section question_section(const Workspace& workspace, const std::vector<std::string>& unknowns) {
    const auto& state = workspace.part<SolveState>();
    Section section{"", {unknowns_row(workspace, unknowns), aim_row(workspace)}};
    const std::size_t results = state.aim == SolveAim::match ? 0 : state.aim == SolveAim::equal ? unknowns.size() : 1;
    for (std::size_t i = 0; i < results; ++i) {
        Row row{"", {side_field(i, &EqualSides::left, state)}};
        row.fields[0].choices = result_choices(workspace);
        if (state.aim == SolveAim::equal) row.fields.push_back(side_field(i, &EqualSides::right, state));
        section.rows.push_back(std::move(row));
    }
    if (state.aim == SolveAim::match) {
        section.rows.push_back(workspace.part<Analysis>().data.sheet.plot
                                   ? overlay_row(workspace)
                                   : note_row("no data", "Bring in a table of measurements in the Data tab first."));
    }
    Field run =
        is_solving(workspace)
            ? button_field("run", "Stop", "Stop the search", drop_solutions)
            : button_field("run", "Solve", "Run the scene until it is found, and take the value", start_solving);
    run.primary = !is_solving(workspace);
    section.rows.push_back({"", {std::move(run)}});
    return section;
}

/// The result against the one unknown, from the search's own runs.
Chart search_chart(const Solving& solving) {
    const Parameter& unknown = solving.unknowns()[0];
    const Steered& steered = solving.steered()[0];
    const auto* optimum = std::get_if<Optimum>(&solving.goal());
    const bool is_angle = steered.unit == "rad";
    const double factor = (optimum != nullptr && optimum->greatest ? -1 : 1) * (is_angle ? 180 / pi : 1);
    const std::vector<Numbers>& solutions = solving.findings().solutions;
    Series curve{"", Series::Style::line, chart_color(0)};
    Series aim{"", Series::Style::dashed, chart_color(2)};
    Series found{"", Series::Style::points, chart_color(1)};
    for (const auto& [point, trial] : solving.trials()) {
        curve.points.push_back({point[0], trial.has_value() ? factor * trial.values[0] : no_number});
        if (trial.has_value()) aim.points.push_back({point[0], factor * (trial.values[0] - trial.misses[0])});
        if (std::find(solutions.begin(), solutions.end(), point) != solutions.end())
            found.points.push_back(curve.points.back());
    }
    Chart chart{.x = {unknown.name, unknown.unit},
                .y = {steered.label, is_angle ? "°" : steered.unit},
                .series = {curve, found}};
    if (std::holds_alternative<std::vector<EqualSides>>(solving.goal())) chart.series.insert(chart.series.begin(), aim);
    if (unknown.min && unknown.max && *unknown.min < *unknown.max) chart.x.range = {*unknown.min, *unknown.max};
    return chart;
}

/// `mu = 0.312 ± 0.004`, for each unknown, and how far the data lies from the curve.
std::string match_in_words(const Solving& solving) {
    const Numbers& best = solving.findings().solutions[0];
    std::string words;
    for (std::size_t j = 0; j < best.size(); ++j) {
        const Parameter& unknown = solving.unknowns()[j];
        words += unknown.name + " = " + value_with_error(best[j], solving.findings().errors[j].value_or(0)) +
                 (unknown.unit.empty() ? "" : " " + unknown.unit) + ",  ";
    }
    return words + "with a scatter of " +
           typeset_quantity(rms_miss(solving.trials().at(best)), solving.steered()[0].unit, 2);
}

Row solutions_row(const Workspace& workspace, const Solving& solving) {
    constexpr std::size_t max_buttons = 3;
    const std::vector<Numbers>& solutions = solving.findings().solutions;
    if (solutions.empty()) return note_row("result", in_a_sentence(BadInput(shortfall_in_words(solving))), true);
    if (std::holds_alternative<DataToMatch>(solving.goal())) return note_row("result", match_in_words(solving), true);
    Row row{"",
            {note_field("result",
                        (solutions.size() == 1 ? "One solution" : std::to_string(solutions.size()) + " solutions") +
                            (solving.unknowns().size() == 1 ? " with " + extent_tried(solving) : "") + ":")}};
    row.fields[0].primary = true;
    Field menu = choice_field("solution", "Solution", "The one that the scene takes", "", {{"", "Choose one"}},
                              [](Workspace& own, const std::string& index) {
                                  if (!index.empty()) take_solution(own, std::stoul(index));
                              });
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        menu.choices.push_back({std::to_string(i), values_in_words(solving, solutions[i])});
        if (has_taken(workspace, i)) menu.value = std::to_string(i);
        if (solutions.size() * solutions[i].size() > max_buttons) continue;
        row.fields.push_back(button_field("solution " + std::to_string(i + 1), menu.choices.back().label,
                                          "Give the scene this value", [i](Workspace& own) { take_solution(own, i); }));
        row.fields.back().on = has_taken(workspace, i);
    }
    if (row.fields.size() == 1) row.fields.push_back(std::move(menu));
    return row;
}

Section outcome_section(const Workspace& workspace) {
    const auto& state = workspace.part<SolveState>();
    Section section;
    Chart chart{.notes = {"Solve runs the scene again and again, until what you ask for comes true"}};
    if (is_solving(workspace)) chart.notes = {"Searching: " + std::to_string(state.runs) + " runs so far"};
    if (const Solving* solving = state.outcome.get()) {
        section.rows.push_back(solutions_row(workspace, *solving));
        for (const std::string& remark : remarks_on(*solving))
            section.rows.push_back(
                note_row("remark/" + std::to_string(section.rows.size()), in_a_sentence(BadInput(remark))));
        chart = solving->unknowns().size() == 1 ? search_chart(*solving)
                                                : Chart{.notes = {"A graph is drawn for one unknown only"}};
    }
    if (state.aim == SolveAim::match && !is_solving(workspace) && workspace.part<Analysis>().data.sheet.plot)
        chart = data_chart(workspace);
    Field shown{.control = Control::chart, .id = "chart"};
    shown.chart = std::make_shared<const Chart>(std::move(chart));
    section.rows.push_back({"", {std::move(shown)}});
    return section;
}

}  // namespace

Panel solve_panel(const Workspace& workspace) {
    const std::vector<std::string> unknowns = unknowns_of(workspace);
    if (unknowns.empty()) {
        const char* advice = is_locked(workspace)
                                 ? "This assignment has no slider to solve for."
                                 : "Solve finds the speed, angle or force with which something comes true. "
                                   "Select a body, and press the target beside the number that you want.";
        return {{{"", {note_row("none", advice)}}}};
    }
    return {{question_section(workspace, unknowns), outcome_section(workspace)}};
}

}  // namespace freebody
