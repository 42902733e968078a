#include "lab/csv.hpp"

#include <algorithm>
#include <cmath>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {

void CsvLine::start_cell() {
    if (open_) {
        const char between = style_.decimal_comma ? ';' : ',';
        text_ += style_.tabs ? '\t' : between;
    } else {
        text_.clear();
    }
    open_ = true;
}

void CsvLine::add_heading(std::string_view name, std::string_view unit) {
    std::string heading(name);
    if (!unit.empty()) heading.append(" (").append(unit).append(")");
    add_text(heading);
}

void CsvLine::add_text(std::string_view text) {
    start_cell();
    std::string cell(text);
    if (trim(cell).find_first_of("=+-@") == 0) cell.insert(0, 1, '\'');
    // In many countries a spreadsheet divides cells at semicolons.
    const bool quoted = cell.find_first_of(",;\"\t\r\n") != std::string::npos;
    if (quoted) text_ += '"';
    for (const char letter : cell) text_.append(letter == '"' ? 2 : 1, letter);
    if (quoted) text_ += '"';
}

void CsvLine::add_number(std::optional<double> value) {
    start_cell();
    const std::size_t start = text_.size();
    if (value && std::isfinite(*value)) append_number(text_, *value);
    if (!style_.decimal_comma) return;
    if (const std::size_t point = text_.find('.', start); point != std::string::npos) text_[point] = ',';
}

std::string_view CsvLine::finish() {
    // Readers skip a blank line, so a lone empty cell has to be spelt out.
    if (!open_ || text_.empty()) text_ = "\"\"";
    text_ += '\n';
    open_ = false;
    return text_;
}

std::string for_spreadsheet(const std::string& csv) {
    return std::all_of(csv.begin(), csv.end(), [](unsigned char byte) { return byte < 0x80; }) ? csv : "\uFEFF" + csv;
}

}  // namespace freebody
