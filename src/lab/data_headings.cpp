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

/// Takes the uncertainty out of a heading, with the brackets or the comma that held it, and gives its unit.
std::string take_uncertainty(std::string& heading) {
    const std::optional<Uncertainty> doubt = uncertainty_in(heading);
    if (!doubt) return "";
    std::string before = heading.substr(0, doubt->begin);
    std::string after(trim(std::string_view(heading).substr(doubt->end)));
    before.erase(before.find_last_not_of(" ,;") + 1);
    const bool opens = before.ends_with('(') || before.ends_with('[');
    const bool closes = after.starts_with(')') || after.starts_with(']');
    if (opens && closes) {
        before.pop_back();
        after.erase(0, 1);
    } else if (opens) {
        after.erase(0, after.find_first_not_of(" ,;"));
    } else if (!closes) {
        before += ' ';
    }
    heading = std::string(trim(before + after));
    return doubt->unit;
}

/// `in cm` is centimetres, and no product with inches.
std::string unit_in(std::string_view text) {
    text = trim(text);
    for (const std::string_view lead : {"in ", "measured in ", "unit: ", "units: "}) {
        if (!fold(text).starts_with(lead)) continue;
        const std::string_view rest = trim(text.substr(lead.size()));
        if (rest.find_first_of("/*.") != 0 && !rest.starts_with("·")) return std::string(rest);
    }
    return text == "-" ? "" : std::string(text);
}

/// `Time (s)`, `t [s]`, `Time (s) Run #1`.
bool take_bracketed_unit(std::string_view heading, DataColumn& column) {
    const auto brackets = last_brackets(heading);
    if (!brackets) return false;
    const std::string_view before = heading.substr(0, brackets->first);
    const std::string unit = unit_in(heading.substr(brackets->first + 1, brackets->second - brackets->first - 1));
    const std::string_view after = trim(heading.substr(brackets->second + 1));
    if (trim(before).empty() || opens_an_operand(before) || (!after.empty() && !is_known_unit(unit))) return false;
    column.name = trim(before);
    column.unit = unit;
    if (!after.empty()) {
        column.short_names.push_back(column.name);
        column.name.append(" ").append(after);
    }
    return true;
}

/// Whether `NAME/UNIT` is no quotient of columns, as `F/m` beside `m` is. Among brackets, a letter is a name too.
bool slash_marks_unit(const std::string& unit, const std::vector<DataColumn>& columns) {
    const auto all = [&](const auto& holds) { return std::all_of(columns.begin(), columns.end(), holds); };
    if (all([](const DataColumn& each) { return each.heading.empty() || each.heading.find('/') != std::string::npos; }))
        return true;
    return all([&](const DataColumn& each) {
        const std::string_view name = trim(std::string_view(each.heading).substr(0, each.heading.find_first_of("([/")));
        return name != unit && (unit.size() > 1 || !last_brackets(each.heading));
    });
}

/// `t / s`, `t in s`, `Time, s`, `t/s`, `Length cm`.
void take_trailing_unit(const std::string& heading, const std::vector<DataColumn>& columns, DataColumn& column) {
    for (const std::string_view joint : {" / ", " in ", ", ", "/", " "}) {
        const std::size_t at = joint == " " ? heading.rfind(joint) : heading.find(joint);
        if (at == std::string_view::npos || at == 0) continue;
        const std::string unit = unit_in(heading.substr(at + joint.size()));
        if (!is_known_unit(unit) || (joint == "/" && !slash_marks_unit(unit, columns))) continue;
        // `Cart A`, `v min` and `Flow in` are names.
        if (joint == " " && (unit.size() < 2 || unit == "min" || unit == "in" || unit != fold(unit))) continue;
        column.name = trim(std::string_view(heading).substr(0, at));
        column.unit = unit;
        return;
    }
}

void take_heading_apart(const std::vector<DataColumn>& columns, DataColumn& column) {
    std::string heading = column.heading;
    const std::string unit_of_uncertainty = take_uncertainty(heading);
    if (heading.empty()) return;
    column.name = heading;
    if (!take_bracketed_unit(heading, column)) take_trailing_unit(heading, columns, column);
    if (column.unit.empty()) column.unit = unit_of_uncertainty;
}

std::string without_brackets(const std::string& text) {
    const auto brackets = last_brackets(text);
    const bool whole = brackets && brackets->first == 0 && brackets->second + 1 == text.size();
    return whole ? text.substr(1, text.size() - 2) : text;
}

/// Of a cell in a row of units.
std::string lone_unit(std::string text) {
    const std::string unit_of_uncertainty = take_uncertainty(text);
    return text.empty() ? unit_of_uncertainty : unit_in(without_brackets(text));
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
        if (line.cells[i].type != CellType::text) continue;
        if (text_at(above, i).empty()) return false;
        const bool is_unit = without_brackets(text) != text || is_known_unit(lone_unit(text)) || text == "px";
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

/// Where cells were merged, a heading stands only in the upper row, over nothing or over its trials, which have its
/// unit.
void take_merged_headings(const DataLine& upper, std::vector<DataColumn>& columns) {
    const bool is_title = filled(upper) == 1 && !text_at(upper, 0).empty();
    if (is_title) return;
    std::string unit;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        DataColumn above{.heading = text_at(upper, i)};
        take_heading_apart(columns, above);
        if (!above.heading.empty()) unit = is_known_unit(above.unit) ? above.unit : "";
        if (columns[i].heading.empty() && !above.heading.empty()) {
            columns[i] = above;
            unit.clear();
        }
        if (columns[i].unit.empty() && !columns[i].heading.empty()) columns[i].unit = unit;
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
    for (std::size_t i = 0; i < width; ++i) columns[i].name = columns[i].heading = text_at(above[names], i);
    for (std::size_t i = 0; i < width; ++i) {
        DataColumn& column = columns[i];
        take_heading_apart(columns, column);
        const std::string unit = has_units ? lone_unit(text_at(above.back(), i)) : "";
        if (column.unit.empty() && !marks_no_value(unit)) column.unit = unit;
        if (const std::size_t colon = column.name.rfind(':'); colon != std::string_view::npos) {
            const std::string name(trim(std::string_view(column.name).substr(colon + 1)));
            column.short_names.insert(column.short_names.end(), {name, with_unit(name, column.unit)});
        }
    }
    if (names == 0) return columns;
    add_groups(above[names - 1], columns);
    if (above[names - 1].number + 1 == above[names].number) take_merged_headings(above[names - 1], columns);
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
