#include "cli/solve_command.hpp"

#include <algorithm>
#include <array>

#include "cli/data_options.hpp"
#include "cli/in_order.hpp"
#include "cli/progress.hpp"
#include "lab/solve/solution_words.hpp"
#include "physics/cores.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::array goal_options{Option::where, Option::max, Option::min, Option::edge, Option::match};

Option goal_option(const Arguments& arguments) {
    std::vector<Option> given(goal_options.begin(), goal_options.end());
    std::erase_if(given, [&](Option option) { return !arguments.one(option); });
    if (given.size() > 1)
        throw BadInput(spelling(given[1]), "it cannot go with " + spelling(given[0]) + "; choose one");
    if (given.empty())
        throw BadInput(
            R"(say what should come true, with --where "F = G", --max F, --min F, --edge MEASURE or --match FILE)");
    for (const Option of_data : {Option::reading, Option::shift, Option::x, Option::y, Option::from, Option::to,
                                 Option::decimal, Option::unit}) {
        if (given[0] != Option::match && arguments.one(of_data))
            throw BadInput(spelling(of_data), "it goes only with --match");
    }
    return given[0];
}

EqualSides sides_of(const std::string& text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos || sign != text.rfind('=') || text.find_first_of("<>") != std::string::npos)
        throw BadInput(in_quotes(text) + " is not an equation, such as \"range = 30 m\"");
    return {text.substr(0, sign), text.substr(sign + 1)};
}

DataToMatch data_from(const std::string& file, const Setup& setup, const Arguments& arguments) {
    const std::optional<std::string> reading = arguments.one(Option::reading);
    if (!reading) throw BadInput("say which reading the data measures, as in --reading ball.y");
    const DataPlot plot = at_place(in_quotes(file), [&] { return plot_from_options(file, arguments); });
    return data_to_match(setup, *reading, plot,
                         evaluate_value(setup, arguments.one(Option::shift).value_or("0"), dimensions::plain));
}

Goal goal_from(Option option, const Setup& setup, const Arguments& arguments) {
    const std::vector<std::string> texts = arguments.all(option);
    if (option == Option::match) return data_from(texts[0], setup, arguments);
    if (option == Option::edge) return Onset{texts[0]};
    if (option != Option::where) return Optimum{texts[0], option == Option::max};
    std::vector<EqualSides> equations(texts.size());
    std::transform(texts.begin(), texts.end(), equations.begin(), sides_of);
    return equations;
}

std::vector<std::string> unknowns_from(const Setup& setup, const Arguments& arguments) {
    std::vector<std::string> names;
    for (const std::string& list : arguments.all(Option::unknowns)) {
        for (const std::string& name : split_columns(setup, list)) names.push_back(name);
    }
    if (names.empty()) throw BadInput("say which parameter to find, with --for NAME");
    return names;
}

search::Trial run_trial(const Solving& solving, const Numbers& point) {
    const std::unique_ptr<TrialRun> run = solving.start(point);
    while (true) {
        if (std::optional<search::Trial> trial = run->step()) return std::move(*trial);
    }
}

void search_to_the_end(Solving& solving, int threads) {
    Progress progress;
    for (std::vector<Numbers> points; !(points = solving.next_points()).empty();) {
        set_solver_threads(static_cast<int>(threads / std::ssize(points)));
        InOrder<search::Trial> trials(std::ssize(points), threads,
                                      [&](std::int64_t i) { return run_trial(solving, points[i]); });
        for (std::size_t i = 0; i < points.size();) {
            if (std::optional<search::Trial> trial = trials.take(Progress::interval))
                solving.add(points[i++], std::move(*trial));
            if (progress.due()) progress.show(std::ssize(solving.trials()));
        }
    }
}

/// A match has its errors and its misfit in place of the measures.
std::string table_of(const Solving& solving, const CsvStyle& style) {
    const bool is_match = std::holds_alternative<DataToMatch>(solving.goal());
    CsvLine line(style);
    for (const Parameter& unknown : solving.unknowns()) line.add_heading(unknown.name, unknown.unit);
    if (is_match) {
        for (const Parameter& unknown : solving.unknowns()) line.add_heading("error of " + unknown.name, unknown.unit);
        line.add_heading("rmse", solving.steered()[0].unit);
    } else {
        for (const Measure& measure : solving.setup().measures) line.add_heading(measure.name, measure.unit);
    }
    std::string table(line.finish());
    for (const Numbers& solution : solving.findings().solutions) {
        const search::Trial& trial = solving.trials().at(solution);
        for (const double value : solution) line.add_number(value);
        for (const std::optional<double>& error : solving.findings().errors) line.add_number(error);
        if (is_match) line.add_number(rms_miss(trial));
        for (const Result& result : trial.measured.results) line.add_number(result.value);
        table += line.finish();
    }
    return table;
}

}  // namespace

Status solve_command(const std::string& source, Scene scene, const Arguments& arguments, const CommonOptions& common) {
    Setup setup = compile_and_warn(source, scene);
    if (const std::optional<std::string> duration = arguments.one(Option::duration)) {
        setup.duration = parse_time(setup, Option::duration, *duration);
        make_at(scene.root, {"world", "duration"}) = Value{*duration};
    }
    const std::vector<std::string> unknowns = unknowns_from(setup, arguments);
    const Option option = goal_option(arguments);
    Goal goal = at_place(spelling(option), [&] { return goal_from(option, setup, arguments); });
    Solving solving(std::move(scene), unknowns, std::move(goal), common.solver, common.inputs);

    Output output(common.output);
    search_to_the_end(solving, common.threads);
    if (solving.findings().solutions.empty()) {
        tell(source, {"", shortfall_in_words(solving)});
        return Status::unfinished;
    }
    for (const std::string& remark : remarks_on(solving)) warn(source, {"", remark});
    output.write(table_of(solving, common.style));
    output.commit();
    return Status::done;
}

}  // namespace freebody
