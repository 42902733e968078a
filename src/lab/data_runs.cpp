#include "lab/data_runs.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "scene/text.hpp"

namespace freebody {
namespace {

bool is_number_cell(const DataCell& cell) { return cell.type == CellType::number; }

/// The text of a line that holds one, first, and nothing else.
std::string title_in(const DataLine& line) {
    const auto is_empty = [](const DataCell& cell) { return cell.type == CellType::empty; };
    const DataCell& first = line.cells.front();
    if (first.type != CellType::text || !std::all_of(line.cells.begin() + 1, line.cells.end(), is_empty)) return "";
    return first.text.substr(0, first.text.find_last_not_of(": ") + 1);
}

/// Whichever the decimal mark is, its numbers keep their order.
std::optional<double> first_number(const DataLine& line) {
    const auto cell = std::find_if(line.cells.begin(), line.cells.end(), is_number_cell);
    const std::optional<CellNumber> number = cell != line.cells.end() ? number_in(cell->text) : std::nullopt;
    if (!number) return std::nullopt;
    return cell->text.find(',') != std::string::npos && number->with_comma ? number->with_comma : number->with_point;
}

/// Follows the first column, which is mostly a time or a setting that moves one way.
class Trend {
public:
    void add(double value) {
        rises_ = rises_ || (begun_ && value > last_);
        falls_ = falls_ || (begun_ && value < last_);
        last_ = value;
        begun_ = true;
    }

    bool has_begun() const { return begun_; }
    bool is_broken_by(double value) const { return rises_ != falls_ && (rises_ ? value < last_ : value > last_); }

private:
    double last_ = 0;
    bool begun_ = false;
    bool rises_ = false;
    bool falls_ = false;
};

void settle_titles(std::vector<DataRun>& runs) {
    std::set<std::string> titles{""};
    const auto is_new = [&](const DataRun& run) { return titles.insert(run.title).second; };
    if (std::all_of(runs.begin(), runs.end(), is_new)) return;
    for (std::size_t i = 0; i < runs.size(); ++i) runs[i].title = "Run " + std::to_string(i + 1);
}

}  // namespace

std::vector<DataRun> runs_in(const std::vector<const DataLine*>& rows, std::span<const int> headings,
                             std::span<const DataLine> above) {
    std::vector<DataRun> runs(1);
    std::string title;  // the latest since a row of numbers
    for (const DataLine& line : above) {
        if (!title_in(line).empty()) title = title_in(line);
    }
    Trend trend;
    int last_line = 0;
    for (const DataLine* row : rows) {
        const std::optional<double> value = first_number(*row);
        if (!value) {
            if (!title_in(*row).empty()) title = title_in(*row);
            runs.back().rows.push_back(row);
            continue;
        }
        const auto heading = std::upper_bound(headings.begin(), headings.end(), last_line);
        const bool headed = heading != headings.end() && *heading < row->number;
        const bool retitled = !title.empty() && title != runs.back().title && !fold(title).starts_with("page");
        if (!trend.has_begun()) {
            runs.back().title = title;
        } else if (((headed || !title.empty()) && trend.is_broken_by(*value)) || (headed && retitled)) {
            std::erase_if(runs.back().rows, [&](const DataLine* line) { return line->number > last_line; });
            runs.push_back({title});
            trend = {};
        }
        runs.back().rows.push_back(row);
        trend.add(*value);
        last_line = row->number;
        title.clear();
    }
    if (runs.size() == 1) return {{"", rows}};
    std::erase_if(runs.front().rows, [&](const DataLine* line) {
        return title_in(*line) == runs.front().title && !title_in(*line).empty();
    });
    settle_titles(runs);
    return runs;
}

void join_run(DataColumn& column, const DataRun& run, std::size_t rows) {
    const std::string lead = run.title + ": ";
    std::vector<std::string> names = column.short_names;
    for (const std::string& name : column.short_names) names.push_back(lead + name);
    names.insert(names.end(), {column.name, column.heading});
    column.short_names = std::move(names);
    column.name.insert(0, lead);
    column.heading.insert(0, lead);
    for (const DataLine* row : run.rows) column.lines.push_back(row->number);
    column.values.resize(rows, no_number);
}

}  // namespace freebody
