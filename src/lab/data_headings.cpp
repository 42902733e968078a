#include "lab/data_headings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "lab/chart.hpp"
#include "lab/unit_product.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::string text_at(const DataLine& line, std::size_t column) {
    if (column >= line.cells.size()) return "";
    std::u32string points = to_code_points(line.cells[column].text);
    for (char32_t& point : points) point = is_space(point) ? U' ' : narrowed(point);
    const std::string text = to_utf8(points);
    const bool guarded = text.starts_with('\'') && text.find_first_of("=+-@") == 1;  // as CsvLine writes it
    const bool comment = column == 0 && text.starts_with("# ");
    return std::string(trim(std::string_view(text).substr(guarded || comment ? 1 : 0)));
}

/// Whether a bracket after `start` belongs to a formula: `sin(theta)`, `m*(a+b)`.
bool opens_an_operand(std::string_view start) {
    constexpr std::array<std::string_view, 15> endings{"sqrt", "abs",   "exp", "ln", "log", "log10", "sin", "cos",
                                                       "tan",  "atan2", "+",   "-",  "*",   "/",     "^"};
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view end) { return start.ends_with(end); });
}

/// Where the last pair of brackets in `text` opens and closes.
std::optional<std::pair<std::size_t, std::size_t>> last_brackets(std::string_view text) {
    const std::size_t close = text.find_last_of(")]");
    if (close == std::string_view::npos) return std::nullopt;
    int depth = 0;
    for (std::size_t at = close + 1; at-- > 0;) {
        if (text[at] == ')' || text[at] == ']') ++depth;
        if ((text[at] == '(' || text[at] == '[') && --depth == 0) return std::pair(at, close);
    }
    return std::nullopt;
}

/// `Time (s)`, `t [s]`, `Time (s) Run #1`.
bool take_bracketed_unit(DataColumn& column) {
    const std::string_view heading = column.heading;
    const auto brackets = last_brackets(heading);
    if (!brackets) return false;
    const std::string_view before = heading.substr(0, brackets->first);
    const std::string_view unit = trim(heading.substr(brackets->first + 1, brackets->second - brackets->first - 1));
    const std::string_view after = trim(heading.substr(brackets->second + 1));
    if (trim(before).empty() || opens_an_operand(before) || (!after.empty() && !is_known_unit(unit))) return false;
    column.name = trim(before);
    column.unit = unit == "-" ? "" : unit;
    if (!after.empty()) {
        column.short_names.push_back(column.name);
        column.name.append(" ").append(after);
    }
    return true;
}

/// `t / s`, `t in s`, `Time, s`; and `t/s` if `slashed`.
void take_trailing_unit(DataColumn& column, bool slashed) {
    for (const std::string_view joint : {" / ", " in ", ", ", "/"}) {
        const std::size_t at = column.heading.find(joint);
        if (at == std::string_view::npos || at == 0 || (joint == "/" && !slashed)) continue;
        const std::string unit = column.heading.substr(at + joint.size());
        if (!is_known_unit(unit)) continue;
        column.name = trim(std::string_view(column.heading).substr(0, at));
        column.unit = unit;
        return;
    }
}

std::string without_brackets(const std::string& text) {
    const auto brackets = last_brackets(text);
    const bool whole = brackets && brackets->first == 0 && brackets->second + 1 == text.size();
    return whole ? text.substr(1, text.size() - 2) : text;
}

std::size_t filled(const DataLine& line) {
    return std::count_if(line.cells.begin(), line.cells.end(), [](const DataCell& cell) { return !cell.text.empty(); });
}

/// Capitals alone, such as `L,T`, are more likely names than litres and teslas.
bool is_row_of_units(const DataLine& line, const DataLine& above) {
    std::size_t units = 0;
    std::size_t others = 0;
    bool sure = false;
    for (std::size_t i = 0; i < line.cells.size(); ++i) {
        const std::string text = text_at(line, i);
        if (line.cells[i].sort != CellSort::text) continue;
        if (text_at(above, i).empty()) return false;
        const bool is_unit = without_brackets(text) != text || is_known_unit(text) || text == "%" || text == "px";
        ++(is_unit ? units : others);
        sure = sure || (is_unit && (text != fold(text) ? text.size() > 1 || text == "N" : true));
    }
    return sure && units > others;
}

/// Each name of `groups` stands over the columns from its own to the next one's.
void add_groups(const DataLine& groups, std::vector<DataColumn>& columns) {
    std::set<std::string> headings;
    bool repeated = false;
    for (const DataColumn& column : columns) {
        repeated = repeated || (!column.heading.empty() && !headings.insert(column.heading).second);
    }
    std::string group;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::string own = text_at(groups, i);
        DataColumn& column = columns[i];
        if (!own.empty()) group = own;
        if (group.empty() || column.name.empty()) continue;
        if (!repeated) {
            // Some probes write long names over short ones.
            if (!own.empty() && filled(groups) == headings.size()) column.short_names.push_back(own);
            continue;
        }
        column.short_names.insert(column.short_names.end(), {column.name, column.heading});
        column.name = group + ": " + column.name;
        column.heading = group + ": " + column.heading;
    }
}

std::string letter_of(std::size_t column) {
    constexpr std::size_t letters = 26;
    std::string name;
    for (++column; column > 0; column = (column - 1) / letters) {
        name.insert(0, 1, static_cast<char>('A' + (column - 1) % letters));
    }
    return name;
}

}  // namespace

std::vector<DataColumn> headed_columns(std::span<const DataLine> above, std::size_t width) {
    std::vector<DataColumn> columns(width);
    if (above.empty()) return columns;
    const bool has_units = above.size() > 1 && is_row_of_units(above.back(), above[above.size() - 2]);
    const std::size_t names = above.size() - (has_units ? 2 : 1);
    const std::vector<DataCell>& cells = above[names].cells;
    const bool slashed = std::all_of(cells.begin(), cells.end(), [](const DataCell& cell) {
        return cell.text.empty() || cell.text.find('/') != std::string_view::npos;
    });
    for (std::size_t i = 0; i < width; ++i) {
        DataColumn& column = columns[i];
        column.name = column.heading = text_at(above[names], i);
        if (!take_bracketed_unit(column)) take_trailing_unit(column, slashed);
        const std::string unit = has_units ? without_brackets(text_at(above.back(), i)) : "";
        if (column.unit.empty() && !marks_no_value(unit)) column.unit = unit;
        if (const std::size_t colon = column.name.rfind(':'); colon != std::string_view::npos) {
            const std::string name(trim(std::string_view(column.name).substr(colon + 1)));
            column.short_names.insert(column.short_names.end(), {name, with_unit(name, column.unit)});
        }
    }
    if (names > 0) add_groups(above[names - 1], columns);
    return columns;
}

void settle_names(std::vector<DataColumn>& columns) {
    std::map<std::string, int> count;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        DataColumn& column = columns[i];
        if (column.name.empty()) {
            column.name = column.heading = "column " + letter_of(i);
            column.short_names.push_back(letter_of(i));
        }
        ++count[column.heading];
    }
    std::map<std::string, int> seen;
    for (DataColumn& column : columns) {
        if (count[column.heading] == 1) continue;
        column.short_names.insert(column.short_names.end(), {column.name, column.heading});
        column.name += "_" + std::to_string(++seen[column.heading]);
        column.heading = with_unit(column.name, column.unit);
    }
}

}  // namespace freebody
