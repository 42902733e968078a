#include "lab/dataset.hpp"

#include <algorithm>
#include <cmath>

#include "lab/cell_number.hpp"
#include "lab/unit_product.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Without the spaces, quotes and braces that people leave out when they type a name: `v_{x}`, `'red cart'.x`.
std::string bare(std::string_view name) {
    std::string letters(name);
    std::erase_if(letters, [](char letter) { return std::string_view(" '\"{}").find(letter) != std::string::npos; });
    return letters;
}

/// 0 for the heading itself, and more for each liberty that `name` takes; none if the column does not answer to it.
std::optional<int> distance(const DataColumn& column, std::string_view name) {
    if (!column.heading.empty() && name == column.heading) return 0;
    if (name == column.name) return 1;
    std::vector<std::string> names = column.short_names;
    names.insert(names.end(), {column.name, column.heading});
    std::optional<int> min;
    for (const std::string& each : names) {
        if (each.empty()) continue;
        if (bare(each) == bare(name)) return 2;
        if (bare(fold(each)) == bare(fold(name))) min = 3;
    }
    // Its unit may be spelt another way: `a (m/s^2)` for `a (m/s²)`.
    const std::size_t bracket = name.find_first_of("([");
    if (min || bracket == 0 || bracket == std::string_view::npos || name.find_last_of(")]") + 1 != name.size())
        return min;
    const std::optional<int> of_name = distance(column, trim(name.substr(0, bracket)));
    const UnitProduct typed(name.substr(bracket + 1, name.size() - bracket - 2));
    if (!of_name || column.unit.empty() || conversion(typed, UnitProduct(column.unit)) != 1.0) return std::nullopt;
    return 4 + *of_name;
}

std::vector<std::size_t> nearest_columns(const Dataset& data, std::string_view name) {
    std::vector<std::size_t> found;
    int min = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < data.columns.size(); ++i) {
        const std::optional<int> far = distance(data.columns[i], trim(name));
        if (!far || *far > min) continue;
        if (*far < min) found.clear();
        min = *far;
        found.push_back(i);
    }
    return found;
}

[[noreturn]] void refuse_several(const Dataset& data, std::string_view name, const std::vector<std::size_t>& found) {
    const DataColumn& first = data.columns[found[0]];
    const DataColumn& second = data.columns[found[1]];
    const bool by_name = first.name != second.name;
    throw BadInput(in_quotes(name) + " could mean the column " + in_quotes(by_name ? first.name : first.heading) +
                   " or " + in_quotes(by_name ? second.name : second.heading) +
                   (found.size() > 2 ? " or " + std::to_string(found.size() - 2) + " more" : "") +
                   "; write the one you mean");
}

}  // namespace

bool has_numbers(const DataColumn& column) {
    return std::any_of(column.values.begin(), column.values.end(), [](double value) { return std::isfinite(value); });
}

std::optional<std::size_t> find_column(const Dataset& data, std::string_view name) {
    const std::vector<std::size_t> found = nearest_columns(data, name);
    if (found.size() > 1) refuse_several(data, name, found);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void set_unit(Dataset& data, const ColumnUnit& given) {
    const std::vector<std::size_t> found = nearest_columns(data, given.column);
    if (found.empty())
        throw BadInput("there is no column called " + in_quotes(given.column) + ". " + columns_in_words(data));
    const std::string_view text = trim(given.unit);
    const std::optional<CellNumber> size = is_known_unit(text) ? CellNumber{1, 1, std::string(text)} : number_in(text);
    const double factor = size ? size->with_point.value_or(size->with_comma.value_or(0)) : 0;
    if (!size || !(factor > 0))
        throw BadInput(in_quotes(text) +
                       " is not a unit; give one such as cm or deg, a size such as 0.5 mm, or 1 for none");
    for (const std::size_t index : found) {
        DataColumn& column = data.columns[index];
        column.unit = size->unit;
        column.is_plain = column.unit.empty();
        for (double& value : column.values) value *= factor;
        for (double& error : column.errors) error *= factor;
    }
}

std::string columns_in_words(const Dataset& data) {
    constexpr std::size_t max = 8;
    std::string list = "The names are ";
    for (std::size_t i = 0; i < std::min(data.columns.size(), max); ++i) {
        list += (i == 0 ? "" : ", ") + in_quotes(data.columns[i].name);
    }
    return data.columns.size() > max ? list + " and " + std::to_string(data.columns.size() - max) + " more" : list;
}

void leave_out(std::vector<LeftOut>& left_out, const std::string& reason, int line) {
    constexpr std::size_t max_lines = 5;
    auto same =
        std::find_if(left_out.begin(), left_out.end(), [&](const LeftOut& each) { return each.reason == reason; });
    if (same == left_out.end()) same = left_out.insert(same, {reason});
    if (++same->count <= max_lines) same->lines.push_back(line);
}

std::string describe(const LeftOut& rows, std::string_view noun) {
    const std::string plural = rows.count == 1 ? "" : "s";
    std::string text = std::to_string(rows.count) + " row" + plural + " left out, because " + rows.reason + " (";
    text.append(noun).append(plural);
    for (std::size_t i = 0; i < rows.lines.size(); ++i) text += (i == 0 ? " " : ", ") + std::to_string(rows.lines[i]);
    return text + (rows.count > rows.lines.size() ? ", …)" : ")");
}

std::string sheet_text(const Dataset& data, const CsvStyle& style) {
    CsvLine line(style);
    for (const DataColumn& column : data.columns) line.add_heading(column.name, column.unit);
    std::string text(line.finish());
    for (std::size_t row = 0; row < data.rows(); ++row) {
        for (const DataColumn& column : data.columns) line.add_number(column.values[row]);
        text += line.finish();
    }
    return text;
}

}  // namespace freebody
