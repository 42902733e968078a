#include "lab/data_file.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "lab/data_cells.hpp"
#include "lab/data_headings.hpp"
#include "lab/data_runs.hpp"
#include "lab/data_values.hpp"
#include "lab/serial_log.hpp"
#include "lab/unit_product.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Lines = std::span<const DataLine>;

std::string text_of(std::string_view saved) {
    if (saved.size() > limits::file_bytes) throw BadInput(limits::file_too_large);
    std::string text = plain_text(saved);
    if (trim(text).empty()) throw BadInput("the file is empty");
    if (text.find('\0') != std::string::npos) throw BadInput("this is not a text file; save its table as CSV");
    if (trim(text).starts_with('{')) throw BadInput("this is JSON, perhaps a scene, and not a table of data");
    return text;
}

std::size_t count_of(const DataLine& line, CellType type) {
    return std::count_if(line.cells.begin(), line.cells.end(), [&](const DataCell& cell) { return cell.type == type; });
}

/// Tells a line's part in the file by what it has in the columns that mostly hold numbers.
class LineSorter {
public:
    explicit LineSorter(Lines lines) {
        for (const DataLine& line : lines) {
            if (count_of(line, CellType::number) == 0) continue;
            balance_.resize(std::max(balance_.size(), line.cells.size()));
            for (std::size_t i = 0; i < line.cells.size(); ++i) {
                if (line.cells[i].type == CellType::number) balance_[i] += 2;
                if (line.cells[i].type == CellType::text) --balance_[i];
            }
        }
        wanted_ = std::clamp<std::size_t>(std::count_if(balance_.begin(), balance_.end(), [](long n) { return n > 0; }),
                                          1, 2);
    }

    bool is_data(const DataLine& line) const {
        return count(line, CellType::number) >= wanted_ && count(line, CellType::text) == 0;
    }

    bool is_heading(const DataLine& line) const {
        return count_of(line, CellType::number) == 0 && count_of(line, CellType::text) >= wanted_ &&
               count(line, CellType::text) > 0;
    }

private:
    std::size_t count(const DataLine& line, CellType type) const {
        std::size_t found = 0;
        for (std::size_t i = 0; i < std::min(line.cells.size(), balance_.size()); ++i) {
            if (balance_[i] > 0 && line.cells[i].type == type) ++found;
        }
        return found;
    }

    std::vector<long> balance_;
    std::size_t wanted_ = 2;
};

/// A table within the file, by the indices of its lines.
struct Block {
    std::size_t top = 0;    ///< its first line of text
    std::size_t first = 0;  ///< the line after its headings
    std::size_t end = 0;
    std::size_t data_rows = 0;
};

bool same_cells(const DataLine& a, const DataLine& b) {
    return std::equal(a.cells.begin(), a.cells.end(), b.cells.begin(), b.cells.end(),
                      [](const DataCell& x, const DataCell& y) { return x.text == y.text; });
}

bool repeats_heading(Lines lines, const Block& block, std::size_t line) {
    constexpr std::size_t max_heading_rows = 4;
    const std::size_t from = block.first - std::min(block.first - block.top, max_heading_rows);
    return std::any_of(lines.begin() + static_cast<long>(from), lines.begin() + static_cast<long>(block.first),
                       [&](const DataLine& heading) { return same_cells(heading, lines[line]); });
}

/// A new one starts at each new row of headings.
std::vector<Block> blocks_of(Lines lines, const LineSorter& sorter) {
    std::vector<Block> blocks(1);
    std::size_t text_from = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        Block& block = blocks.back();
        const bool has_numbers = count_of(lines[i], CellType::number) > 0;
        const bool lone_unit = !has_numbers && i > 0 && i == block.first && count_of(lines[i], CellType::text) == 1 &&
                               std::any_of(lines[i].cells.begin(), lines[i].cells.end(),
                                           [](const DataCell& cell) { return is_known_unit(cell.text); });
        if (lone_unit || (sorter.is_heading(lines[i]) && (block.data_rows == 0 || !repeats_heading(lines, block, i)))) {
            if (block.data_rows > 0) blocks.emplace_back();
            blocks.back() = {text_from, i + 1, i + 1, 0};
            continue;
        }
        block.end = i + 1;
        if (has_numbers) text_from = i + 1;
        if (sorter.is_data(lines[i])) ++block.data_rows;
    }
    return blocks;
}

/// For a table with no row of text above it: passes over titles, and takes a row such as `t,1,2,3` as headings.
void find_start(Lines lines, const LineSorter& sorter, Block& block) {
    while (block.first < block.end && count_of(lines[block.first], CellType::number) == 0) ++block.first;
    block.top = block.first;
    if (block.first + 1 >= block.end || sorter.is_data(lines[block.first])) return;
    const std::vector<DataCell>& cells = lines[block.first].cells;
    const bool has_name = std::any_of(cells.begin(), cells.end(), [](const DataCell& cell) {
        return cell.type == CellType::text && cell.text.find_first_of("0123456789") == std::string::npos;
    });
    if (has_name && sorter.is_data(lines[block.first + 1])) ++block.first;
}

/// Whether the row is labelled as a mean or the like, and so is no measurement.
bool is_summary(const DataLine& line) {
    constexpr std::array<std::string_view, 18> labels{
        "mean", "average", "avg",     "total",   "sum",     "median",
        "sd",   "std",     "stdev",   "stddev",  "std dev", "standard deviation",
        "min",  "max",     "minimum", "maximum", "slope",   "intercept"};
    for (const DataCell& cell : line.cells) {
        if (cell.type == CellType::number) return false;
        const std::string label = fold(cell.text.substr(0, cell.text.find_last_not_of(":.= ") + 1));
        if (std::find(labels.begin(), labels.end(), label) != labels.end()) return true;
    }
    return false;
}

bool overflows(const DataLine& line, std::size_t width) {
    return line.cells.size() > width && std::any_of(line.cells.begin() + static_cast<long>(width), line.cells.end(),
                                                    [](const DataCell& cell) { return cell.type == CellType::number; });
}

/// The lines of a block that are rows of its table. The others are counted in `data`, or noted in `headings` if they
/// repeat those.
std::vector<const DataLine*> rows_of(Lines lines, const Block& block, std::size_t width, std::vector<int>& headings,
                                     Dataset& data) {
    std::vector<const DataLine*> rows;
    std::vector<int> too_long;
    for (std::size_t i = block.first; i < block.end; ++i) {
        const DataLine& line = lines[i];
        if (count_of(line, CellType::number) == 0 && repeats_heading(lines, block, i)) {
            headings.push_back(line.number);
        } else if (line.cells.front().text.starts_with('#') && line.cells.front().type == CellType::text) {
            leave_out(data.left_out, "a line that starts with # is a comment", line.number);
        } else if (is_summary(line)) {
            leave_out(data.left_out, "a mean, a total or the like is no measurement", line.number);
        } else if (overflows(line, width)) {
            leave_out(data.left_out, "there are more numbers than headings", line.number);
            too_long.push_back(line.number);
        } else {
            rows.push_back(&line);
        }
    }
    if (!too_long.empty() && too_long.size() >= rows.size()) {
        throw BadInput(line_place(too_long.front()),
                       "there are more numbers than headings. If commas both part the cells and mark decimals, save "
                       "the file with semicolons or tabs; else give every column a heading");
    }
    return rows;
}

void leave_out_other_tables(Lines lines, const std::vector<Block>& blocks, const Block& chosen, Dataset& data) {
    for (const Block& block : blocks) {
        if (block.first == chosen.first || block.data_rows == 0) continue;
        for (std::size_t i = block.first; i < block.end; ++i) {
            if (count_of(lines[i], CellType::number) == 0) continue;
            leave_out(data.left_out, "only the longest of the file's tables is read", lines[i].number);
        }
    }
}

void refuse_too_many_cells(std::size_t cells) {
    constexpr std::size_t max_cells = 50'000'000;
    if (cells > max_cells) throw BadInput("the table has more than the limit of 50 million cells");
}

std::size_t widest(Lines lines) {
    std::size_t width = 0;
    for (const DataLine& line : lines) width = std::max(width, line.cells.size());
    return width;
}

/// The columns of several runs stand side by side.
void fill_columns(std::vector<DataColumn> headed, const std::vector<DataRun>& runs, DecimalMark mark, Dataset& data) {
    std::vector<bool> unnamed;
    unnamed.reserve(headed.size());
    for (const DataColumn& column : headed) unnamed.push_back(column.name.empty());
    settle_names(headed);
    const DataRun& longest = *std::max_element(
        runs.begin(), runs.end(), [](const DataRun& a, const DataRun& b) { return a.rows.size() < b.rows.size(); });
    refuse_too_many_cells(runs.size() * headed.size() * longest.rows.size());
    for (const DataLine* row : longest.rows) data.lines.push_back(row->number);
    for (const DataRun& run : runs) {
        for (std::size_t i = 0; i < headed.size(); ++i) {
            DataColumn column = headed[i];
            fill_column(column, i, run.rows, mark, data.notes);
            if (runs.size() > 1) join_run(column, run, longest.rows.size());
            if (!unnamed[i] || has_numbers(column)) data.columns.push_back(std::move(column));
        }
    }
}

/// Where spaces part the cells, `Time taken` may be one heading or two. But `dx` after `x y` is a column left unfilled.
bool has_doubtful_headings(const DataLine& headings, std::size_t width) {
    const auto filled = headings.cells.begin() + static_cast<long>(std::min(width, headings.cells.size()));
    return std::any_of(filled, headings.cells.end(), [&](const DataCell& spare) {
        const std::string name = fold(spare.text);
        const auto is_its_error = [&](const DataCell& cell) {
            const auto leads = {"d", "e", "s", "u", "δ", "σ", "±"};
            return std::any_of(leads.begin(), leads.end(), [&](const char* lead) {
                return name == lead + fold(cell.text) || name == lead + ("_" + fold(cell.text));
            });
        };
        return name.find("err") == std::string::npos && !name.starts_with("unc") && !name.starts_with("sig") &&
               std::none_of(headings.cells.begin(), filled, is_its_error);
    });
}

}  // namespace

std::vector<NamedText> tables_among(const std::vector<NamedText>& texts) {
    std::vector<NamedText> tables;
    std::string first_fault;
    for (const NamedText& each : texts) {
        try {
            read_data(each.text, DecimalMark::point);
            tables.push_back(each);
        } catch (const BadInput& bad) {
            if (first_fault.empty()) first_fault = "; " + describe(in_quotes(each.name), bad.problems().front());
        }
    }
    if (tables.empty()) throw BadInput("it holds no table of numbers" + first_fault);
    return tables;
}

Dataset read_data(std::string_view saved, std::optional<DecimalMark> mark) {
    std::string text = text_of(saved);
    const std::map<int, double> stamps = take_timestamps(text);
    std::optional<DataLines> labelled = labelled_values(text);
    const DataLines sheet = labelled ? std::move(*labelled) : cut_into_cells(text);
    const Lines lines = sheet.lines;
    const LineSorter sorter(lines);
    const std::vector<Block> blocks = blocks_of(lines, sorter);
    const Block longest = *std::max_element(blocks.begin(), blocks.end(),
                                            [](const Block& a, const Block& b) { return a.data_rows < b.data_rows; });
    if (longest.data_rows == 0) throw BadInput("the file has no rows of numbers");
    Block block = longest;
    if (block.first == 0) find_start(lines, sorter, block);

    Dataset data;
    leave_out_other_tables(lines, blocks, longest, data);
    const Lines above = lines.subspan(block.top, block.first - block.top);
    const Lines body = lines.subspan(block.first, block.end - block.first);
    const std::size_t width = widest(above.empty() ? body : above.last(std::min<std::size_t>(above.size(), 2)));
    if (sheet.separator == ' ' && !above.empty() && has_doubtful_headings(above.back(), widest(body))) {
        throw BadInput(line_place(above.back().number),
                       "spaces part the cells, but there are more headings than numbers; put each heading in quotes");
    }
    refuse_too_many_cells(width * body.size());

    std::vector<int> headings;
    const std::vector<const DataLine*> rows = rows_of(lines, block, width, headings, data);
    const std::vector<DataRun> runs = runs_in(rows, headings, above);
    for (std::size_t i = 0; runs.size() == 1 && i < headings.size(); ++i)
        leave_out(data.left_out, "the headings are repeated; the rows on both sides are used", headings[i]);
    fill_columns(headed_columns(above, width), runs, decide_mark(rows, sheet.separator, mark, data.notes), data);
    if (data.rows() == 0) throw BadInput("the file has no rows of numbers");
    if (!stamps.empty() && runs.size() == 1) add_timestamps(stamps, data);
    if (above.empty()) data.notes.emplace_back("the table has no headings, so its columns are called A, B and so on");
    return data;
}

}  // namespace freebody
