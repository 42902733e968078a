// The Data panel: measurements from a real experiment, fitted, and laid over the simulation.
#include <algorithm>
#include <map>
#include <utility>

#include "analysis/data_overlay.hpp"
#include "analysis/fit_sheet_fields.hpp"
#include "analysis/panels.hpp"
#include "analysis/solve.hpp"
#include "lab/data_file.hpp"
#include "scene/text.hpp"
#include "workspace/actions.hpp"
#include "workspace/files.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

FitSheet& data_sheet(Workspace& workspace) { return workspace.part<Analysis>().data.sheet; }

constexpr Exportable measurements{"data", data_charts,
                                  [](Workspace& workspace, const CsvStyle& style, const TakeText& then) {
                                      then(workspace, sheet_text(full_table(data_sheet(workspace)), style));
                                  }};

/// By its name if that finds it, and else by its whole heading.
std::vector<Choice> column_choices(const Dataset& data) {
    constexpr std::size_t max = 200;
    std::vector<Choice> choices;
    for (const DataColumn& column : data.columns) {
        if (choices.size() == max) break;
        const auto is_twin = [&](const DataColumn& other) { return &other != &column && other.name == column.name; };
        if (has_numbers(column))
            choices.push_back(
                {std::any_of(data.columns.begin(), data.columns.end(), is_twin) ? column.heading : column.name});
    }
    return choices;
}

void show_data(Workspace& workspace, const std::string& name, DataFile file, Dataset data) {
    const std::vector<Choice> columns = column_choices(data);
    if (columns.empty()) throw BadInput(in_quotes(name), "it has no column of numbers");
    DataState& state = workspace.part<Analysis>().data;
    const bool is_of_source = !state.source.empty() && name.starts_with(state.source + ": ");
    state = {.sheet = {std::make_shared<const Dataset>(std::move(data))},
             .name = name,
             .choice = {{columns[0].value, columns[columns.size() > 1 ? 1 : 0].value}},
             .file = std::move(file),
             .source = is_of_source ? state.source : "",
             .tables = is_of_source ? state.tables : std::vector<NamedText>()};
    work_through(state.sheet, state.choice, workspace.setup());
    workspace.show("data");
}

Dataset read_with_answers(const DataFile& file) {
    Dataset data = read_data(file.text, file.mark);
    for (const ColumnUnit& given : file.units) set_unit(data, given);
    return data;
}

/// An empty `unit` brings back the file's own.
void answer_unit(Workspace& workspace, const ColumnUnit& given) {
    DataState& state = workspace.part<Analysis>().data;
    DataFile file = state.file;
    std::erase_if(file.units, [&](const ColumnUnit& other) { return other.column == given.column; });
    if (!given.unit.empty()) file.units.push_back(given);
    state.sheet.data = std::make_shared<const Dataset>(read_with_answers(file));
    state.file = std::move(file);
    work_through(state.sheet, state.choice, workspace.setup());
}

Row unit_row(const ColumnUnit& given) {
    const std::string question = "What is the unit of " + in_quotes(given.column) + "?";
    Field field = entry_field("unit/" + given.column, question, "A unit, a size such as 0.5 mm, or 1 for none",
                              given.unit, [column = given.column](Workspace& workspace, const std::string& text) {
                                  answer_unit(workspace, {column, std::string(trim(text))});
                              });
    field.choices = {{"deg"}, {"rad"}, {"m"}, {"cm"}, {"mm"}, {"s"}, {"ms"}, {"kg"}, {"g"}, {"N"}};
    field.placeholder = "deg, cm, 0.5 mm";
    return {"", {note_field("question/" + given.column, question), std::move(field)}};
}

void ask_for_mark(Workspace& workspace, const std::string& name, const std::string& text, const Problem& doubt) {
    workspace.request(
        {Ask{"Which is the decimal mark in " + in_quotes(name) + "?",
             in_a_sentence(BadInput(doubt.place, doubt.cause)),
             {"Point", "Comma", "Cancel"},
             [name, text](Workspace& own, std::size_t answer) {
                 if (answer < 2)
                     take_data(own, name, {plain_text(text), answer == 0 ? DecimalMark::point : DecimalMark::comma});
             }}});
}

void import_table(Workspace& workspace, const std::string& name, const std::string& text) {
    Dataset data;
    try {
        data = read_data(text);
    } catch (const DoubtfulMark& mark) {
        return ask_for_mark(workspace, name, text, mark.doubt);
    } catch (const BadInput& bad) {
        throw BadInput(in_quotes(name), place_and_cause(bad.problems().at(0)));
    }
    show_data(workspace, name, {plain_text(text)}, std::move(data));
}

void choose_table(Workspace& workspace, const std::string& name) {
    const DataState state = workspace.part<Analysis>().data;
    for (const NamedText& table : state.tables) {
        if (state.source + ": " + table.name == name) return import_table(workspace, name, table.text);
    }
}

Row table_choice_row(const DataState& state) {
    std::vector<Choice> choices;
    choices.reserve(state.tables.size());
    for (const NamedText& table : state.tables) choices.push_back({state.source + ": " + table.name, table.name});
    return {"Table",
            {choice_field("sheet", "Sheet or file", "Which of the file's tables to use", state.name, std::move(choices),
                          choose_table)}};
}

void choose_file(Workspace& workspace) {
    workspace.request({ReadFile{.title = "Import data",
                                .types = {{"Tables", {"csv", "tsv", "txt", "dat", "log", "xlsx", "zip"}}},
                                .then = import_data,
                                .then_unpacked = import_tables}});
}

void paste_table(Workspace& workspace) {
    workspace.request(
        {PasteText{[](Workspace& own, const std::string& text) { import_data(own, "the pasted table", text); }}});
}

void set_choice(Workspace& workspace, const std::string& key, const std::string& text) {
    DataState& state = workspace.part<Analysis>().data;
    PlotChoice& plot = state.choice.plot;
    const std::map<std::string, std::string*> members{{"x", &plot.x},
                                                      {"y", &plot.y},
                                                      {"from", &plot.from},
                                                      {"to", &plot.to},
                                                      {"fit", &state.choice.fit},
                                                      {"find", &state.choice.find}};
    *members.at(key) = text;
    work_through(state.sheet, state.choice, workspace.setup());
}

void offer_match(Workspace& workspace) {
    workspace.part<SolveState>().aim = SolveAim::match;
    drop_solutions(workspace);
    workspace.show("solve");
}

Row source_row(const DataState& state) {
    Field file = button_field(
        "import", "Import…",
        "Read a CSV file, a workbook or a zip from a probe, a phone, a video tracker or a spreadsheet", choose_file);
    file.primary = !state.sheet.data;
    Row row{"",
            {std::move(file),
             button_field("paste", "Paste", "Read a table that was copied from a spreadsheet", paste_table)}};
    if (!state.sheet.data) return row;
    row.fields.push_back(button_field("clear", "Clear", "Take the data away",
                                      [](Workspace& workspace) { workspace.part<Analysis>().data = {}; }));
    return row;
}

}  // namespace

void import_data(Workspace& workspace, const std::string& name, const std::string& text) {
    import_table(workspace, file_name(name), text);
}

void import_tables(Workspace& workspace, const std::string& name, const std::vector<NamedText>& texts) {
    std::vector<NamedText> tables;
    try {
        tables = tables_among(texts);
    } catch (const BadInput& bad) {
        throw BadInput(in_quotes(file_name(name)), bad.problems().at(0).cause);
    }
    const auto longest = std::max_element(tables.begin(), tables.end(), [](const NamedText& a, const NamedText& b) {
        return a.text.size() < b.text.size();
    });
    DataState& state = workspace.part<Analysis>().data;
    state.source = file_name(name);
    state.tables = tables;
    choose_table(workspace, state.source + ": " + longest->name);
}

void take_data(Workspace& workspace, const std::string& name, DataFile file) {
    Dataset data = read_with_answers(file);
    show_data(workspace, name, std::move(file), std::move(data));
}

Panel data_panel(const Workspace& workspace) {
    const DataState& state = workspace.part<Analysis>().data;
    const FitSheet& sheet = state.sheet;
    Section form{"", {source_row(state)}};
    if (!sheet.data) {
        form.rows.push_back(note_row("none",
                                     "Bring in measurements from a real experiment, to fit a curve to them and lay "
                                     "them over the simulation."));
        return {{std::move(form)}};
    }
    if (state.tables.size() > 1) form.rows.push_back(table_choice_row(state));
    for (Row& row : fit_rows(sheet, state.choice, column_choices(*sheet.data), set_choice))
        form.rows.push_back(std::move(row));
    for (const ColumnUnit& given : state.file.units) form.rows.push_back(unit_row(given));
    if (!sheet.doubtful_column.empty()) form.rows.push_back(unit_row({sheet.doubtful_column}));
    form.rows.push_back({"",
                         {choice_entry(sheet, "from", "The least x to use", state.choice.plot.from, set_choice),
                          choice_entry(sheet, "to", "The greatest x to use", state.choice.plot.to, set_choice)}});
    form.rows.push_back(overlay_row(workspace));
    if (!state.beneath.empty() && is_available(workspace, panel_called(workspace, "solve"))) {
        form.rows.back().fields.push_back(
            button_field("match", "Match…", "Find the scene's parameters that fit the data best", offer_match));
    }
    Chart graph = sheet.plot ? data_chart(workspace) : Chart{};
    if (sheet.plot) {
        std::size_t left_out = 0;
        for (const LeftOut& rows : sheet.plot->left_out) left_out += rows.count;
        graph.title = state.name + ": " + std::to_string(sheet.plot->points.size()) + " rows" +
                      (left_out > 0 ? ", " + std::to_string(left_out) + " left out" : "");
    }
    add_remarks(sheet, form);
    return {{std::move(form), result_section(workspace, sheet, data_sheet, std::move(graph), measurements, {})}};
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
