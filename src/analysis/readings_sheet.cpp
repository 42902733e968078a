#include "analysis/readings_sheet.hpp"

#include <algorithm>
#include <utility>

#include "analysis/graphs.hpp"
#include "lab/sensing.hpp"
#include "lab/words.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "workspace/actions.hpp"
#include "workspace/playback.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_columns = 1000;

std::vector<Column> columns_of(const Setup& setup) {
    std::vector<Column> columns{{"t", formula_of({Quantity::time})}};
    const auto add = [&](const std::string& name) {
        const auto is_it = [&](const Column& column) { return column.name == name; };
        if (std::none_of(columns.begin(), columns.end(), is_it)) columns.push_back({name, parse_column(setup, name)});
    };
    for (const GraphPlan& plan : graphs_of(setup)) {
        const std::vector<std::string> curves = visible_curves(setup, plan);
        if (!curves.empty()) add(plan.x);
        std::for_each(curves.begin(), curves.end(), add);
    }
    if (columns.size() > 1) return columns;
    const std::vector<Column> usual = default_columns(setup);
    if (usual.size() > max_columns)
        throw BadInput("there are too many bodies to list; add graphs of the readings that you want");
    columns.insert(columns.end(), usual.begin(), usual.end());
    return columns;
}

Grid times_for(double duration, std::optional<int> min_rows) {
    constexpr int rows_of_any_run = 500;
    if (!(duration > 0) || (!min_rows && duration >= 1 && duration <= 600))
        return Grid::by_rate(duration, frames_a_second);
    const double step = round_step(duration / min_rows.value_or(rows_of_any_run));
    return Grid::by_step(0, duration, rounded_to_figures(step, 1));
}

class SheetTask final : public Task {
public:
    SheetTask(const Workspace& workspace, const CsvStyle& style, TakeText then)
        : sheet_(workspace, std::nullopt), style_(style), then_(std::move(then)) {}

    bool advance(const HasTime& has_time) override { return sheet_.advance(has_time); }

    void deliver(Workspace& workspace, bool done) override {
        if (!done) return;
        then_(workspace, sheet_text(sheet_.table(), style_));
        for (const std::string& note : sheet_.table().notes)
            workspace.say("The rows end early, because " + note + ".", true);
    }

private:
    ReadingsSheet sheet_;
    CsvStyle style_;
    TakeText then_;
};

}  // namespace

Exportable exportable_readings() {
    return {"readings", whole_charts, [](Workspace& workspace, const CsvStyle& style, const TakeText& then) {
                workspace.start("export", std::make_shared<SheetTask>(workspace, style, then));
            }};
}

ReadingsSheet::ReadingsSheet(const Workspace& workspace, std::optional<int> min_rows)
    : setup_(workspace.shared_setup()),
      columns_(columns_of(*setup_)),
      script_(workspace.playback().script()),
      times_(times_for(workspace.playback().duration(), min_rows)) {
    for (const Column& column : columns_) {
        detail_ = std::max(detail_, detail_for(column.formula));
        table_.columns.push_back({column.name, column.formula.unit});
    }
    script_.totals = detail_ == Detail::totals;
}

bool ReadingsSheet::advance(const HasTime& has_time) {
    if (!run_) run_.emplace(script_);
    std::vector<double> slots;
    while (static_cast<double>(table_.rows()) < times_.size() && !run_->failure()) {
        if (run_->play_to(times_[static_cast<std::int64_t>(table_.rows())], 1)) {
            for (std::size_t i = 0; i < columns_.size(); ++i)
                table_.columns[i].values.push_back(sense(*setup_, columns_[i].formula, run_->snapshot(detail_), slots));
        }
        if (!has_time()) return false;
    }
    if (const auto& failure = run_->failure(); failure && table_.notes.empty())
        table_.notes.push_back(describe(*failure, setup_->names));
    return true;
}

Actions export_actions() {
    return {{"export_readings",
             "Export readings…",
             "Save the graphs' readings, or every position and velocity, as a CSV file",
             "File",
             {},
             [](Workspace& workspace) { export_from(workspace, exportable_readings(), "csv"); }}};
}

}  // namespace freebody
