#include "lab/data_values.hpp"

#include <cmath>
#include <map>

#include "lab/data_file.hpp"
#include "lab/unit_product.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The first cell of each kind that tells something about the decimal mark.
struct Evidence {
    struct Witness {
        int line = 0;
        std::string text;
        CellNumber number;
    };
    std::optional<Witness> point;
    std::optional<Witness> comma;
    std::optional<Witness> either_point;  ///< `1.234`
    std::optional<Witness> either_comma;  ///< `1,234`

    void hear(int line, const DataCell& cell) {
        if (cell.type != CellType::number) return;
        const bool has_comma = cell.text.find(',') != std::string::npos;
        if (!has_comma && cell.text.find('.') == std::string::npos) return;
        const CellNumber number = number_in(cell.text).value_or(CellNumber{});
        if (number.with_point == number.with_comma) return;
        std::optional<Witness>* witness = has_comma ? &either_comma : &either_point;
        if (!number.with_comma) witness = &point;
        if (!number.with_point) witness = &comma;
        if (!*witness) *witness = Witness{line, cell.text, number};
    }
};

std::string reading_of(const Evidence::Witness& witness, DecimalMark mark) {
    return format_number(witness.number.value(mark).value_or(0));
}

DecimalMark mark_shown_by(const Evidence& evidence, char separator) {
    if (evidence.point && evidence.comma) {
        throw DoubtfulMark(
            {line_place(evidence.comma->line), in_quotes(evidence.comma->text) + " has a decimal comma, but " +
                                                   in_quotes(evidence.point->text) + " on " +
                                                   line_place(evidence.point->line) + " has a decimal point"});
    }
    if (evidence.comma) return DecimalMark::comma;
    if (evidence.point || !evidence.either_comma) return DecimalMark::point;
    if (separator == ';' && !evidence.either_point) return DecimalMark::comma;
    const Evidence::Witness& doubtful = *evidence.either_comma;
    throw DoubtfulMark({line_place(doubtful.line),
                        in_quotes(doubtful.text) + " could mean " + reading_of(doubtful, DecimalMark::point) + " or " +
                            reading_of(doubtful, DecimalMark::comma) + ", and no other number tells which"});
}

/// In the column's unit, which the first cell that has one gives to a column with none.
std::optional<double> value_for(DataColumn& column, const CellNumber& number, DecimalMark mark) {
    const std::optional<double> value = number.value(mark);
    if (!value || number.unit.empty()) return value;
    if (column.unit.empty()) column.unit = number.unit;
    if (column.unit == number.unit) return value;
    const std::optional<double> factor = conversion(UnitProduct(number.unit), UnitProduct(column.unit));
    return factor ? std::optional(*value * *factor) : std::nullopt;
}

/// The cell's own, or else its heading's, in the column's unit.
double error_for(const DataColumn& column, std::string_view text, const CellNumber& number, double value) {
    const std::optional<Uncertainty> own = uncertainty_in(text);
    const std::optional<Uncertainty> doubt = own ? own : uncertainty_in(column.heading);
    if (!doubt || doubt->is_share) return doubt ? std::abs(value) * doubt->size / 100 : 0;
    const std::string& unit = !doubt->unit.empty()          ? doubt->unit
                              : own && !number.unit.empty() ? number.unit
                                                            : column.unit;
    return doubt->size *
           (unit == column.unit ? 1 : conversion(UnitProduct(unit), UnitProduct(column.unit)).value_or(0));
}

/// None unless every one of them can be read in that order.
std::optional<std::vector<int>> days_since_first(const std::map<std::size_t, CalendarDay>& days,
                                                 std::optional<int> CalendarDay::*order) {
    std::vector<int> since;
    for (const auto& [row, day] : days) {
        if (!(day.*order)) return std::nullopt;
        since.push_back(*(day.*order) - *(days.begin()->second.*order));
    }
    return since;
}

/// The column's values are times of day on those days, by row. Gives false if the days can be read in two ways, or in
/// none.
bool count_from_first(DataColumn& column, const std::map<std::size_t, CalendarDay>& days) {
    const auto american = days_since_first(days, &CalendarDay::month_first);
    const auto european = days_since_first(days, &CalendarDay::day_first);
    if (american ? european && european != american : !european) return false;
    const double start = column.values[days.begin()->first];
    auto since = (american ? american : european)->begin();
    for (const auto& [row, day] : days)
        column.values[row] = 86400.0 * *since++ + std::round(1e9 * (column.values[row] - start)) / 1e9;
    return true;
}

std::string take_dates(DataColumn& column, std::size_t index, const std::vector<const DataLine*>& rows,
                       const std::map<std::size_t, CalendarDay>& days) {
    const DataLine& first = *rows[days.begin()->first];
    if (count_from_first(column, days))
        return in_quotes(column.name) + " is read as the seconds since " + in_quotes(first.cells[index].text);
    for (const auto& [row, day] : days) {
        column.values[row] = no_number;
        column.texts[row] = rows[row]->cells[index].text + " (month or day first? write 2026-12-31)";
    }
    return "the dates in " + in_quotes(column.name) + " could have the month or the day first; write them year first";
}

}  // namespace

DecimalMark decide_mark(const std::vector<const DataLine*>& rows, char separator, std::optional<DecimalMark> chosen,
                        std::vector<std::string>& notes) {
    Evidence evidence;
    for (const DataLine* row : rows) {
        for (const DataCell& cell : row->cells) evidence.hear(row->number, cell);
    }
    const DecimalMark mark = chosen ? *chosen : mark_shown_by(evidence, separator);
    const bool by_point = mark == DecimalMark::point;
    const bool guessed = !by_point && !chosen && !evidence.comma;
    const auto& doubtful = by_point || guessed ? evidence.either_comma : evidence.either_point;
    if (doubtful) {
        notes.push_back(in_quotes(doubtful->text) + " on " + line_place(doubtful->line) + " is read as " +
                        reading_of(*doubtful, mark) + ", with a " + (by_point ? "point" : "comma") +
                        " as the file's decimal mark");
    }
    return mark;
}

void fill_column(DataColumn& column, std::size_t index, const std::vector<const DataLine*>& rows, DecimalMark mark,
                 std::vector<std::string>& notes) {
    std::string note;
    std::map<std::size_t, CalendarDay> days;
    for (const DataLine* row : rows) {
        const std::string_view text = index < row->cells.size() ? row->cells[index].text : std::string_view();
        const std::optional<CellNumber> number = number_in(text);
        const std::optional<double> value = number ? value_for(column, *number, mark) : std::nullopt;
        if (!value && !text.empty()) column.texts[column.values.size()] = text;
        column.values.push_back(value.value_or(no_number));
        if (!number || !value) continue;
        if (number->day) days[column.values.size() - 1] = *number->day;
        if (const double error = error_for(column, text, *number, column.values.back()); error > 0) {
            column.errors.resize(column.values.size());
            column.errors.back() = error;
        }
        if (!note.empty()) continue;
        if (number->is_clock || (!number->unit.empty() && number->unit != column.unit)) {
            note = in_quotes(text) + " on " + line_place(row->number) + " is read as " +
                   format_rounded(column.values.back(), 12) + " " + column.unit;
        }
    }
    if (!days.empty()) note = take_dates(column, index, rows, days);
    if (!note.empty()) notes.push_back(note);
}

}  // namespace freebody
