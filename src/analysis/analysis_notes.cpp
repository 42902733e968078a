#include "analysis/analysis_notes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/analysis.hpp"
#include "analysis/solve.hpp"
#include "forms/unknowns.hpp"
#include "scene/migration.hpp"
#include "scene/path.hpp"
#include "workspace/note_values.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// For reading or writing, as `data` is const or not.
auto typed_for(auto& data) {
    auto& choice = data.choice;
    return std::array{std::pair{"x", &choice.plot.x},       std::pair{"y", &choice.plot.y},
                      std::pair{"from", &choice.plot.from}, std::pair{"to", &choice.plot.to},
                      std::pair{"fit", &choice.fit},        std::pair{"find", &choice.find},
                      std::pair{"beneath", &data.beneath},  std::pair{"name", &data.name}};
}

Value notes_on(const DataState& data) {
    Value notes;
    for (const auto& [key, text] : typed_for(data)) notes.set(key, {*text});
    if (data.file.mark) notes.set("mark", {std::string(*data.file.mark == DecimalMark::comma ? "," : ".")});
    for (const ColumnUnit& given : data.file.units) make_at(notes, {"units", given.column}) = {given.unit};
    notes.set("shift", {data.shift});
    return notes;
}

void take_up_data(Workspace& workspace, const Value& notes, const std::string& text) {
    DataFile file{text};
    if (const std::string mark = noted_text(notes, "mark"); !mark.empty())
        file.mark = mark == "," ? DecimalMark::comma : DecimalMark::point;
    for (const Member& given : notes.members_at("units")) {
        if (const std::string* unit = given.value.text()) file.units.push_back({given.key, *unit});
    }
    take_data(workspace, noted_text(notes, "name"), std::move(file));
    DataState& data = workspace.part<Analysis>().data;
    for (const auto& [key, place] : typed_for(data)) *place = noted_text(notes, key);
    data.shift = noted_number(notes, "shift");
    work_through(data.sheet, data.choice, workspace.setup());
}

Value notes_on(const SweepState& sweep) {
    const Dataset& table = *sweep.sheet.data;
    Value::List columns;
    Value::List constants;
    for (const DataColumn& column : table.columns)
        columns.push_back(
            {Value::Object{{"name", {column.name}}, {"unit", {column.unit}}, {"values", note_of(column.values)}}});
    for (const NamedNumber& constant : table.constants)
        constants.push_back(
            {Value::Object{{"name", {constant.name}}, {"unit", {constant.unit}}, {"value", {constant.value}}}});
    return {Value::Object{{"varied", {sweep.varied}},
                          {"runs", {static_cast<double>(sweep.runs)}},
                          {"basis", sweep.basis},
                          {"columns", {std::move(columns)}},
                          {"constants", {std::move(constants)}},
                          {"remarks", note_of(table.notes)},
                          {"noise", note_of(sweep.sheet.noise)}}};
}

void take_up_sweep(Workspace& workspace, const Value& notes) {
    Dataset table;
    for (const Value& column : notes.elements_at("columns")) {
        table.columns.push_back(
            {noted_text(column, "name"), noted_text(column, "unit"), noted_numbers(column, "values")});
        table.columns.back().values.resize(table.rows(), no_number);
    }
    for (const Value& constant : notes.elements_at("constants"))
        table.constants.push_back(
            {noted_text(constant, "name"), noted_number(constant, "value"), noted_text(constant, "unit")});
    table.notes = noted_texts(notes, "remarks");
    SweepState& sweep = workspace.part<Analysis>().sweep;
    sweep.sheet.noise = noted_numbers(notes, "noise");
    sweep.sheet.noise.resize(table.columns.size());
    sweep.sheet.data = std::make_shared<const Dataset>(std::move(table));
    sweep.runs = static_cast<std::int64_t>(noted_number(notes, "runs"));
    sweep.varied = noted_text(notes, "varied");
    if (const Value* basis = notes.find("basis")) {
        Scene stored{*basis};
        migrate(stored);
        sweep.basis = std::move(stored.root);
    }
    update_sweep(workspace);
}

/// Null if nothing has been typed. The solutions are the scene's own values now.
Value notes_on_solve(const Workspace& workspace) {
    const auto& state = workspace.part<SolveState>();
    std::vector<std::string> sides;
    for (const EqualSides& equation : state.equations) sides.insert(sides.end(), {equation.left, equation.right});
    if (std::all_of(sides.begin(), sides.end(), [](const std::string& side) { return side.empty(); })) return {};
    return {Value::Object{{"unknowns", note_of(workspace.part<Unknowns>().names)},
                          {"aim", {std::string(solve_aims.at(static_cast<std::size_t>(state.aim)))}},
                          {"sides", note_of(sides)}}};
}

void take_up_solve(Workspace& workspace, const Value& notes) {
    auto& state = workspace.part<SolveState>();
    workspace.part<Unknowns>().names = noted_texts(notes, "unknowns");
    state.aim = solve_aim_called(noted_text(notes, "aim"));
    std::vector<std::string> sides = noted_texts(notes, "sides");
    sides.resize(2 * state.equations.size());
    for (std::size_t i = 0; i < state.equations.size(); ++i) state.equations.at(i) = {sides[2 * i], sides[2 * i + 1]};
}

}  // namespace

void write_analysis_notes(const Workspace& workspace, Value& notes) {
    const auto& analysis = workspace.part<Analysis>();
    if (is_sweeping(workspace)) {
        notes.set("sweep", {true});  // it is to be begun again
    } else if (analysis.sweep.sheet.data) {
        notes.set("sweep", notes_on(analysis.sweep));
    }
    if (Value solve = notes_on_solve(workspace); solve != Value{}) notes.set("solve", std::move(solve));
    if (analysis.data.sheet.data) notes.set("data", notes_on(analysis.data));
}

void read_analysis_notes(Workspace& workspace, const Value& notes, const std::string& data_text) {
    if (const Value* sweep = notes.find("sweep"))
        sweep->flag() != nullptr ? void(workspace.attempt([&] { start_sweep(workspace); }))
                                 : take_up_sweep(workspace, *sweep);
    if (const Value* solve = notes.find("solve")) take_up_solve(workspace, *solve);
    if (const Value* data = notes.find("data"); data != nullptr && !data_text.empty())
        take_up_data(workspace, *data, data_text);
}

}  // namespace freebody
