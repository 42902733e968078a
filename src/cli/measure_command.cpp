#include "cli/measure_command.hpp"

#include <algorithm>

#include "cli/in_order.hpp"
#include "cli/plot_file.hpp"
#include "cli/progress.hpp"
#include "cli/table_plot.hpp"
#include "lab/csv.hpp"
#include "lab/dataset.hpp"
#include "lab/measures.hpp"
#include "lab/sensing.hpp"
#include "lab/sweep.hpp"
#include "lab/words.hpp"
#include "physics/cores.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

void add_axis(const std::string& text, const Arguments& arguments, Sweep& sweep) {
    const NamedValue axis = parse_named_value(Option::vary, text);
    const std::string_view range = axis.value;
    if (std::count(range.begin(), range.end(), ':') != 2) {
        throw BadInput("--vary", in_quotes(text) + " is not of the form NAME=FROM:TO:STEP");
    }
    for (const std::string& setting : arguments.all(Option::set)) {
        if (parse_named_value(Option::set, setting).name == axis.name) {
            throw BadInput("--vary", in_quotes(axis.name) + " is also given by --set; choose one");
        }
    }
    const std::size_t first = range.find(':');
    const std::size_t last = range.rfind(':');
    at_place("--vary", [&] {
        sweep.vary(axis.name, range.substr(0, first), range.substr(first + 1, last - first - 1),
                   range.substr(last + 1));
    });
}

ChartAxis axis_for(const Sweep::Axis& axis, const Setup& setup) {
    const Parameter* parameter = find_parameter(setup, axis.parameter);
    return {axis.parameter, parameter != nullptr ? parameter->unit : ""};
}

std::string header_of(const Sweep& sweep, const Setup& setup, const CsvStyle& style) {
    CsvLine line(style);
    for (const Sweep::Axis& axis : sweep.axes()) line.add_heading(axis.parameter, axis_for(axis, setup).unit);
    for (const Measure& each : setup.measures) line.add_heading(each.name, each.unit);
    return std::string(line.finish());
}

/// Against the parameter that changes fastest.
TablePlot plot_for(const Sweep& sweep, const Setup& setup) {
    if (sweep.axes().empty()) throw BadInput("--plot", "one run makes no graph; add --vary NAME=FROM:TO:STEP");
    std::vector<ChartAxis> columns;
    columns.reserve(setup.measures.size());
    for (const Measure& each : setup.measures) columns.push_back({each.name, each.unit});
    return {setup.title, axis_for(sweep.axes().back(), setup), columns, true};
}

/// Each combination of the other parameters has lines of its own.
void plot_run(const Sweep& sweep, std::int64_t run, const std::vector<Result>& results, TablePlot& plot) {
    const std::vector<double> chosen = sweep.values(run);
    if (run % static_cast<std::int64_t>(sweep.axes().back().values.size()) == 0) {
        std::string family;
        for (std::size_t i = 0; i + 1 < chosen.size(); ++i) {
            family += (i == 0 ? "" : ", ") + sweep.axes()[i].parameter + " = " + format_rounded(chosen[i]);
        }
        plot.start_family(family);
    }
    std::vector<double> values;
    values.reserve(results.size());
    for (const Result& result : results) values.push_back(result.value.value_or(no_number));
    plot.add_row(chosen.back(), values);
}

struct Outcome {
    std::string row;
    Measured measured;
    std::vector<Problem> warnings;
    std::vector<Problem> refusals;  ///< why these values make no scene
    double duration = 0;
};

Outcome run_once(const Sweep& sweep, std::int64_t run, const Arguments& arguments, const CommonOptions& common) {
    Setup setup;
    try {
        setup = sweep.setup(run);
        if (const auto duration = arguments.one(Option::duration)) {
            setup.duration = parse_time(setup, Option::duration, *duration);
        }
    } catch (const BadInput& bad) {
        return {.refusals = bad.problems()};
    }
    keep_visible_measures(setup);
    Measured measured = measure(setup, common.solver, common.inputs);
    sense_results(setup, measured.results);
    CsvLine line(common.style);
    for (const double value : sweep.values(run)) line.add_number(value);
    for (const Result& result : measured.results) line.add_number(result.value);
    return {std::string(line.finish()), std::move(measured), std::move(setup.warnings), {}, setup.duration};
}

/// What went amiss in a sweep: each sort of thing once, with how often, however many runs it befell.
class Mishaps {
public:
    Mishaps(const Sweep& sweep, const Setup& setup)
        : sweep_(sweep), setup_(setup), empty_cells_(setup.measures.size()) {}

    void add(std::int64_t run, const Outcome& outcome) {
        const Measured& measured = outcome.measured;
        if (!outcome.warnings.empty() && warnings_.is_first()) remember(warnings_, run, outcome.warnings);
        if (measured.failure && failures_.is_first()) {
            remember(failures_, run, {{"", describe(*measured.failure, setup_.names)}});
        }
        if (!measured.solver_changes.empty() && measured.solver_changes.front().solver != Solver::stepped_by_choice &&
            changes_.is_first()) {
            for (const SolverChange& change : measured.solver_changes)
                remember(changes_, run, {{"", describe(change)}});
        }
        for (std::size_t i = 0; i < measured.results.size(); ++i) {
            const Lack lack = measured.results[i].lack;
            if (lack == Lack::none || lack == Lack::run_failed || !empty_cells_[i].is_first()) continue;
            const std::string place = "measure " + in_quotes(setup_.measures[i].name);
            remember(empty_cells_[i], run, {{place, "its cell is empty: " + describe(lack, outcome.duration)}});
        }
    }

    void tell_all(const std::string& source) const {
        warn_of(source, warnings_.told());
        SolverNotes notes(source);
        for (const Problem& change : changes_.told()) notes.note(change);
        for (const Tally& cells : empty_cells_) warn_of(source, cells.told());
        for (const Problem& failure : failures_.told()) tell(source, failure);
    }

    bool any_run_failed() const { return failures_.runs > 0; }

private:
    struct Tally {
        std::int64_t runs = 0;
        std::vector<Problem> first;

        /// Counts one more run.
        bool is_first() { return runs++ == 0; }

        std::vector<Problem> told() const {
            std::vector<Problem> lines = first;
            if (runs > 1) lines.front().cause += " (the first of " + std::to_string(runs) + " such runs)";
            return lines;
        }
    };

    void remember(Tally& tally, std::int64_t run, const std::vector<Problem>& problems) const {
        for (const Problem& problem : problems) tally.first.push_back(sweep_.labelled(run, problem));
    }

    const Sweep& sweep_;
    const Setup& setup_;
    Tally warnings_;
    Tally changes_;
    Tally failures_;
    std::vector<Tally> empty_cells_;
};

}  // namespace

Status measure_command(const std::string& source, const Scene& scene, const Arguments& arguments,
                       const CommonOptions& common) {
    Sweep sweep(scene);
    for (const std::string& text : arguments.all(Option::vary)) add_axis(text, arguments, sweep);
    Setup first = sweep.setup(0);
    keep_visible_measures(first);
    // A range that leaves a parameter's bounds does so at one of its ends: say so now, not after hours of work.
    if (sweep.runs() > 1) sweep.setup(sweep.runs() - 1);
    if (const auto duration = arguments.one(Option::duration)) parse_time(first, Option::duration, *duration);
    if (first.measures.empty()) {
        throw BadInput(R"(the scene has no "measures"; add some, such as "measures": {"top": {"max": "ball.y"}})");
    }

    const std::optional<std::string> picture = plot_path(arguments);
    std::optional<TablePlot> plot;
    if (picture) plot = plot_for(sweep, first);

    Output output(common.output);
    output.write(header_of(sweep, first, common.style));
    Mishaps mishaps(sweep, first);
    Progress progress(sweep.runs());
    set_solver_threads(static_cast<int>(common.threads / sweep.runs()));  // whole runs share out better than steps
    InOrder<Outcome> outcomes(sweep.runs(), common.threads,
                              [&](std::int64_t run) { return run_once(sweep, run, arguments, common); });
    // Rows are passed on only while the bar is hidden, since both may go to one terminal.
    std::string rows;
    std::vector<Problem> refusals;
    for (std::int64_t run = 0; run < sweep.runs() && refusals.empty();) {
        const std::optional<Outcome> outcome = outcomes.take(Progress::interval);
        if (outcome) {
            rows += outcome->row;
            refusals = outcome->refusals;
            if (plot && refusals.empty()) plot_run(sweep, run, outcome->measured.results, *plot);
            mishaps.add(run++, *outcome);
        }
        if (!progress.due()) continue;
        progress.hide();
        output.write(std::exchange(rows, {}));
        output.flush();
        progress.show(run);
    }
    progress.hide();
    output.write(rows);
    output.flush();

    mishaps.tell_all(source);
    if (!refusals.empty()) {
        keep_partial(source, output);
        throw BadInput(refusals);
    }
    if (mishaps.any_run_failed()) return keep_partial(source, output);
    output.commit();
    if (picture && plot) write_plot(*picture, plot->charts(true));
    return Status::done;
}

}  // namespace freebody
