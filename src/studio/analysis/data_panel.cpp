// The Data panel: measurements from a real experiment, fitted, and laid over the simulation.
#include <algorithm>
#include <map>
#include <utility>

#include "lab/data_file.hpp"
#include "lab/unit_product.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "studio/actions.hpp"
#include "studio/analysis/graphs.hpp"
#include "studio/analysis/worksheet_fields.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

constexpr const char* the_sweep = "the sweep";

Worksheet& data_sheet(Studio& studio) { return studio.analysis().data.sheet; }

constexpr Exportable measurements{"data", data_charts, [](Studio& studio, const CsvStyle& style, const TakeText& then) {
                                      then(studio, sheet_text(full_table(data_sheet(studio)), style));
                                  }};

/// By its name if that finds it, and else by its whole heading.
std::vector<Choice> column_choices(const Dataset& data) {
    constexpr std::size_t most = 200;
    std::vector<Choice> choices;
    for (const DataColumn& column : data.columns) {
        if (choices.size() == most) break;
        const auto is_twin = [&](const DataColumn& other) { return &other != &column && other.name == column.name; };
        if (has_numbers(column))
            choices.push_back(
                {std::any_of(data.columns.begin(), data.columns.end(), is_twin) ? column.heading : column.name});
    }
    return choices;
}

void show_data(Studio& studio, const std::string& name, DataFile file, Dataset data) {
    const std::vector<Choice> columns = column_choices(data);
    if (columns.empty()) throw BadInput(in_quotes(name), "it has no column of numbers");
    DataState& state = studio.analysis().data;
    state = {{std::make_shared<const Dataset>(std::move(data))},
             name,
             {{columns[0].value, columns[columns.size() > 1 ? 1 : 0].value}}};
    state.file = std::move(file);
    work_through(state.sheet, state.choice, studio.setup());
    studio.show("data");
}

void ask_for_mark(Studio& studio, const std::string& name, const std::string& bytes, std::string doubt) {
    doubt.erase(doubt.rfind("; mend the file"));
    studio.request(
        {Ask{"Which is the decimal mark in " + in_quotes(name) + "?",
             in_a_sentence(BadInput(doubt)),
             {"Point", "Comma", "Cancel"},
             [name, bytes](Studio& own, std::size_t answer) {
                 if (answer < 2)
                     take_data(own, name, {decode_text(bytes), answer == 0 ? DecimalMark::point : DecimalMark::comma});
             }}});
}

void choose_file(Studio& studio) {
    studio.request({ReadFile{"Import data", {{"Tables", {"csv", "tsv", "txt"}}}, "", import_data}});
}

void paste_table(Studio& studio) {
    studio.request(
        {PasteText{[](Studio& own, const std::string& text) { import_data(own, "the pasted table", text); }}});
}

void set_choice(Studio& studio, const std::string& key, const std::string& text) {
    DataState& state = studio.analysis().data;
    PlotChoice& plot = state.choice.plot;
    const std::map<std::string, std::string*> members{{"x", &plot.x},
                                                      {"y", &plot.y},
                                                      {"from", &plot.from},
                                                      {"to", &plot.to},
                                                      {"fit", &state.choice.fit},
                                                      {"find", &state.choice.find}};
    *members.at(key) = text;
    work_through(state.sheet, state.choice, studio.setup());
}

/// One of the simulation's curves, in its own units.
struct Simulated {
    std::string name;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartPoint> points;
};

std::vector<Simulated> simulated_curves(const Studio& studio, const std::string& with_points) {
    std::vector<Simulated> all;
    const GraphRun& run = studio.graphs().now;
    for (const GraphPlan& plan : graphs_of(studio.setup())) {
        for (const std::string& y : visible_curves(studio.setup(), plan)) {
            all.push_back({text_of(GraphPlan{"", {y}, plan.x}), {plan.x, unit_in(run, plan.x)}, {y, unit_in(run, y)}});
            const std::optional<Curve> curve = curve_of(run, plan.x, y);
            if (curve && all.back().name == with_points) all.back().points = curve->points(0, forever);
        }
    }
    if (const auto& plot = studio.analysis().sweep.sheet.plot)
        all.push_back({the_sweep, plot->x, plot->y, plot->points});
    return all;
}

/// Data with no unit is taken to be in the simulation's.
std::optional<double> factor_between(const ChartAxis& simulated, const ChartAxis& real) {
    return real.unit.empty() || real.unit == simulated.unit
               ? 1
               : conversion(UnitProduct(simulated.unit), UnitProduct(real.unit));
}

void lay_over(Studio& studio, const std::string& name) {
    const std::vector<Simulated> all = simulated_curves(studio, "");
    if (!name.empty() &&
        std::none_of(all.begin(), all.end(), [&](const Simulated& curve) { return curve.name == name; }))
        add_graph(studio, name);
    studio.analysis().data.beneath = name;
}

Row overlay_row(const Studio& studio) {
    const DataState& state = studio.analysis().data;
    std::vector<Choice> choices{{"", "Not over the scene"}};
    const auto offer = [&](const std::string& name) {
        const Choice choice{name, "Over " + name};
        if (std::find(choices.begin(), choices.end(), choice) == choices.end()) choices.push_back(choice);
    };
    for (const Simulated& curve : simulated_curves(studio, "")) offer(curve.name);
    for (const Choice& graph : suggested_graphs(studio)) offer(split_columns(studio.setup(), graph.value).front());
    Row row{"",
            {choice_field("over", "Lay over", "Draw one of the simulation's curves beneath the data", state.beneath,
                          std::move(choices), lay_over)}};
    if (state.beneath.empty()) return row;
    Field shift = entry_field("shift", "Shift", "The data's x at which the simulation starts",
                              format_number(state.shift), [](Studio& own, const std::string& text) {
                                  own.analysis().data.shift =
                                      trim(text).empty() ? 0 : evaluate_value(own.setup(), text, kinds::plain);
                              });
    shift.prefix = "shift:";
    if (state.sheet.plot) shift.unit = state.sheet.plot->x.unit;
    row.fields.push_back(std::move(shift));
    return row;
}

Row source_row(const DataState& state) {
    Field file =
        button_field("import", "Import…",
                     "Read a CSV or TSV file from a probe, a phone, a video tracker or a spreadsheet", choose_file);
    file.primary = !state.sheet.data;
    Row row{"",
            {std::move(file),
             button_field("paste", "Paste", "Read a table that was copied from a spreadsheet", paste_table)}};
    if (!state.sheet.data) return row;
    row.fields.push_back(
        button_field("clear", "Clear", "Take the data away", [](Studio& studio) { studio.analysis().data = {}; }));
    return row;
}

}  // namespace

void import_data(Studio& studio, const std::string& name, const std::string& bytes) {
    const std::string file = name.substr(name.find_last_of('/') + 1);
    Dataset data;
    try {
        data = read_data(bytes);
    } catch (const BadInput& bad) {
        const Problem& problem = bad.problems().at(0);
        const std::string whole = problem.place.empty() ? problem.cause : problem.place + ": " + problem.cause;
        if (whole.find("; mend the file, or choose") != std::string::npos)
            return ask_for_mark(studio, file, bytes, whole);
        throw BadInput(in_quotes(file), whole);
    }
    show_data(studio, file, {decode_text(bytes)}, std::move(data));
}

void take_data(Studio& studio, const std::string& name, DataFile file) {
    Dataset data = read_data(file.text, file.mark);
    show_data(studio, name, std::move(file), std::move(data));
}

Chart data_chart(const Studio& studio) {
    const DataState& state = studio.analysis().data;
    const DataPlot& plot = *state.sheet.plot;
    Chart chart = chart_of(plot);
    for (Simulated& curve : simulated_curves(studio, state.beneath)) {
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

std::vector<Chart> data_charts(const Studio& studio) {
    std::vector<Chart> charts = charts_of(studio.analysis().data.sheet);
    if (!charts.empty()) charts.front() = data_chart(studio);
    return charts;
}

Panel data_panel(const Studio& studio) {
    const DataState& state = studio.analysis().data;
    const Worksheet& sheet = state.sheet;
    Section form{"", {source_row(state)}};
    if (!sheet.data) {
        form.rows.push_back({"",
                             {note_field("none",
                                         "Bring in measurements from a real experiment, to fit a curve to them and lay "
                                         "them over the simulation.")}});
        return {{std::move(form)}};
    }
    for (Row& row : fit_rows(sheet, state.choice, column_choices(*sheet.data), set_choice))
        form.rows.push_back(std::move(row));
    form.rows.push_back({"",
                         {choice_entry(sheet, "from", "The least x to use", state.choice.plot.from, set_choice),
                          choice_entry(sheet, "to", "The greatest x to use", state.choice.plot.to, set_choice)}});
    form.rows.push_back(overlay_row(studio));
    Chart graph = sheet.plot ? data_chart(studio) : Chart{};
    if (sheet.plot) {
        std::size_t left_out = 0;
        for (const LeftOut& rows : sheet.plot->left_out) left_out += rows.count;
        graph.title = state.name + ": " + std::to_string(sheet.plot->points.size()) + " rows" +
                      (left_out > 0 ? ", " + std::to_string(left_out) + " left out" : "");
        for (const std::string& remark : remarks_on(*sheet.plot))
            form.rows.push_back(
                {"", {note_field("remark/" + std::to_string(form.rows.size()), in_a_sentence(BadInput(remark)))}});
    }
    return {{std::move(form), result_section(studio, sheet, data_sheet, std::move(graph), measurements, {})}};
}

Actions data_actions() {
    return {{"import_data",
             "Import data…",
             "Read a table of real measurements, to fit it and lay it over the scene",
             "File",
             {},
             choose_file}};
}

}  // namespace freebody
