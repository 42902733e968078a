#include "lab/serial_log.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lab/unit_product.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::string_view take_log_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::optional<double> take_timestamp(std::string_view& line) {
    const bool bracketed = line.starts_with('[');
    std::string_view rest = line.substr(bracketed ? 1 : 0);
    const std::string_view clock = rest.substr(0, rest.find_first_not_of("0123456789:."));
    rest.remove_prefix(clock.size());
    for (const std::string_view end : {"]", " ->", " >"}) {
        if (!rest.starts_with(end) || bracketed != (end == "]")) continue;
        const std::optional<CellNumber> time = number_in(clock);
        if (!time || !time->is_clock) return std::nullopt;
        line = rest.substr(end.size());
        line.remove_prefix(line.starts_with(' ') ? 1 : 0);
        return time->with_point;
    }
    return std::nullopt;
}

struct LabelledValue {
    std::string_view label;
    DataCell cell;
};

/// What stands between two colons is a value, perhaps its unit, and the next label. Gives where the value ends.
std::size_t end_of_value(std::string_view between) {
    const std::size_t mark = between.find_last_of(",;|\t");
    const bool is_decimal = mark != std::string_view::npos && mark + 1 < between.size() && is_digit(between[mark + 1]);
    if (mark != std::string_view::npos && !is_decimal) return mark;
    const std::size_t number = std::min(between.find(' '), between.size());
    const std::string_view rest = trim(between.substr(number));
    const std::size_t word = rest.find(' ');
    return word != std::string_view::npos && is_known_unit(rest.substr(0, word)) ? rest.data() - between.data() + word
                                                                                 : number;
}

/// None unless the whole line is made of them.
std::vector<LabelledValue> labelled_values_in(std::string_view line) {
    std::vector<LabelledValue> values;
    for (std::size_t colon = 0; (colon = line.find_first_of(":=")) != std::string_view::npos;) {
        const std::string_view label = trim(line.substr(0, colon));
        if (label.empty() || is_digit(label[0]) || label.find_first_of(",;|\t\"") != std::string_view::npos) return {};
        line = trim(line.substr(colon + 1));
        const std::size_t next = line.find_first_of(":=");
        const std::size_t end =
            next != std::string_view::npos ? end_of_value(line.substr(0, next)) : line.find_last_not_of(",;|") + 1;
        values.push_back({label, cell_of(line.substr(0, end))});
        if (values.back().cell.type == CellType::text) return {};
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return values;
}

}  // namespace

std::map<int, double> take_timestamps(std::string& text) {
    std::map<int, double> stamps;
    std::string kept;
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = take_log_line(rest);
        ++number;
        if (const std::optional<double> time = take_timestamp(line)) stamps[number] = *time;
        kept.append(line) += '\n';
    }
    if (!stamps.empty()) text = std::move(kept);
    return stamps;
}

void add_timestamps(const std::map<int, double>& stamps, Dataset& data) {
    constexpr double day = 86400;
    DataColumn column{.name = "timestamp", .unit = "s", .heading = "timestamp (s)"};
    std::optional<double> last;
    double elapsed = 0;
    for (const int line : data.lines) {
        const auto stamp = stamps.find(line);
        if (stamp != stamps.end()) {
            elapsed += std::remainder(stamp->second - last.value_or(stamp->second), day);  // it may pass midnight
            last = stamp->second;
        }
        column.values.push_back(stamp != stamps.end() ? std::round(1e6 * elapsed) / 1e6 : no_number);
    }
    // Beside one column alone, it is what that is to be plotted against.
    data.columns.insert(data.columns.size() == 1 ? data.columns.begin() : data.columns.end(), std::move(column));
}

std::optional<DataLines> labelled_values(std::string_view text) {
    constexpr std::size_t max_labels = 32;
    DataLines sheet{'\t', {{}}};
    std::vector<std::string_view> labels;
    std::ptrdiff_t balance = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_log_line(text);
        std::vector<LabelledValue> values = labelled_values_in(line);
        balance += !values.empty() ? 1 : line.find_first_of("0123456789") != std::string_view::npos ? -1 : 0;
        for (LabelledValue& value : values) {
            const std::size_t column = std::find(labels.begin(), labels.end(), value.label) - labels.begin();
            if (column == max_labels) return std::nullopt;
            if (column == labels.size()) labels.push_back(value.label);
            // The labels come in one order, so one that is no further on starts a row, though a value be missing.
            if (sheet.lines.size() == 1 || column < sheet.lines.back().cells.size()) sheet.lines.push_back({number});
            sheet.lines.back().cells.resize(column);
            sheet.lines.back().cells.push_back(std::move(value.cell));
        }
    }
    // With one row, they are the settings above a short table.
    if (balance <= 0 || sheet.lines.size() < 3) return std::nullopt;
    for (const std::string_view label : labels) sheet.lines[0].cells.push_back({std::string(label), CellType::text});
    return sheet;
}

}  // namespace freebody
