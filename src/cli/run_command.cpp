#include "cli/run_command.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "cli/plot_file.hpp"
#include "cli/table_plot.hpp"
#include "lab/grid.hpp"
#include "lab/run.hpp"
#include "lab/sensing.hpp"
#include "lab/table.hpp"
#include "lab/words.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr double max_rows = 1e8;

std::vector<double> chosen_times(const Setup& setup, const Arguments& arguments) {
    std::vector<double> times;
    for (const std::string& list : arguments.all(Option::times)) {
        for (const std::string& time : at_place("--at", [&] { return split_columns(setup, list); })) {
            times.push_back(parse_time(setup, Option::times, time));
        }
    }
    if (!times.empty() && arguments.one(Option::rate)) throw BadInput("--at", "give either --at or --rate, not both");
    return times;
}

Grid even_times(const Setup& setup, const Arguments& arguments, double duration) {
    const std::string text = arguments.one(Option::rate).value_or("60");
    const double rate = at_place("--rate", [&] { return evaluate_value(setup, text, dimensions::frequency); });
    if (rate <= 0) throw BadInput("--rate", in_quotes(text) + " is not positive");
    const Grid times = Grid::by_rate(duration, rate);
    if (!(times.size() <= max_rows)) {
        throw BadInput(format_rounded(duration) + " s at " + format_rounded(rate) +
                       " rows a second is over the limit of " + format_number(max_rows) +
                       " rows; lower --rate or --duration");
    }
    return times;
}

std::vector<Column> chosen_columns(const Setup& setup, const Arguments& arguments) {
    std::string list;
    for (const std::string& more : arguments.all(Option::columns)) list += (list.empty() ? "" : ",") + more;
    return list.empty() ? default_columns(setup) : at_place("--columns", [&] { return parse_columns(setup, list); });
}

/// A run's rows as they are asked for, each also plotted if there is a plot.
struct Rows {
    Run run;
    ReadingTable table;
    std::optional<TablePlot> plot;

    std::vector<double> values_at(double time) const {
        Snapshot now;
        run.simulation().sample(time, table.detail(), now);
        std::vector<double> slots;
        std::vector<double> values;
        for (const Column& column : std::span(table.columns()).subspan(1))
            values.push_back(sense(table.setup(), column.formula, now, slots));
        return values;
    }

    /// Both sides of each event on the way to `time`, so that a jump is not drawn as a slope between two rows.
    void plot_events(TablePlot& graph, double time) {
        while (!run.failure() && run.simulation().step().end > 0 && run.simulation().step().end <= time) {
            const double end = run.simulation().step().end;
            const std::vector<double> before = values_at(end);
            if (!run.step() || !run.simulation().step().after_event) continue;
            graph.add_row(end, before);
            graph.add_row(end, values_at(end));
        }
    }

    /// Nothing if the run fails first.
    std::string_view at(double time, Output& output) {
        while (!run.play_to(time, 1)) {
            if (run.failure()) return {};
            output.flush_if_due();
        }
        const std::string_view row = table.row(run.snapshot(table.detail()));
        if (plot) plot->add_row(time, std::span(table.values()).subspan(1));
        return row;
    }
};

TablePlot plot_for(const Setup& setup, const ReadingTable& table, bool discrete) {
    std::vector<ChartAxis> columns;
    for (const Column& column : std::span(table.columns()).subspan(1))
        columns.push_back({column.name, column.formula.unit});
    return {setup.title, {"t", "s"}, columns, discrete};
}

void write_evenly(const Grid& times, Rows& rows, Output& output) {
    const auto count = static_cast<std::int64_t>(times.size());
    for (std::int64_t i = 0; i < count && !rows.run.failure(); ++i) {
        if (rows.plot) rows.plot_events(*rows.plot, times[i]);
        output.write(rows.at(times[i], output));
    }
}

/// The run goes forward once, and a row that comes too early waits for its turn.
void write_as_listed(const std::vector<double>& times, Rows& rows, Output& output) {
    std::vector<std::size_t> by_time(times.size());
    std::iota(by_time.begin(), by_time.end(), 0);
    std::stable_sort(by_time.begin(), by_time.end(), [&](std::size_t a, std::size_t b) { return times[a] < times[b]; });
    std::map<std::size_t, std::string> waiting;
    std::size_t next = 0;
    for (const std::size_t row : by_time) {
        waiting[row] = rows.at(times[row], output);
        for (; waiting.contains(next); ++next) output.write(waiting.extract(next).mapped());
    }
}

void warn_of_gaps(const std::string& source, const std::vector<ReadingTable::Gap>& gaps) {
    for (const ReadingTable::Gap& gap : gaps) {
        warn(source, {"column " + in_quotes(gap.column),
                      "cells are empty where it has no finite value, first at t = " + format_rounded(gap.time) + " s"});
    }
}

}  // namespace

Status run_command(const std::string& source, const Setup& setup, const Arguments& arguments,
                   const CommonOptions& common) {
    const auto duration_text = arguments.one(Option::duration);
    const double duration = duration_text ? parse_time(setup, Option::duration, *duration_text) : setup.duration;
    const std::vector<double> listed = chosen_times(setup, arguments);
    const Grid even = listed.empty() ? even_times(setup, arguments, duration) : Grid();
    const std::optional<std::string> picture = plot_path(arguments);
    Rows rows{Run(script_of(setup, common.solver, common.inputs)),
              ReadingTable(setup, chosen_columns(setup, arguments), common.style)};
    if (picture) rows.plot = plot_for(setup, rows.table, !listed.empty());
    if (rows.table.detail() == Detail::totals) rows.run.keep_totals();

    Output output(common.output);
    SolverNotes notes(source);
    rows.run.on_solver_change([&](const SolverChange& change) { notes.note(change); });
    output.write(rows.table.header());
    if (listed.empty()) {
        write_evenly(even, rows, output);
    } else {
        write_as_listed(listed, rows, output);
    }
    output.flush();

    warn_of_gaps(source, rows.table.gaps());
    if (const std::optional<Failure>& failure = rows.run.failure()) {
        tell(source, {"", describe(*failure, setup.names)});
        return keep_partial(source, output);
    }
    output.commit();
    if (picture && rows.plot) write_plot(*picture, rows.plot->charts(arguments.one(Option::columns).has_value()));
    return Status::done;
}

}  // namespace freebody
