#include "lab/data_values.hpp"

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
    for (const DataLine* row : rows) {
        const std::string_view text = index < row->cells.size() ? row->cells[index].text : std::string_view();
        const std::optional<CellNumber> number = number_in(text);
        const std::optional<double> value = number ? value_for(column, *number, mark) : std::nullopt;
        if (!value && !text.empty()) column.texts[column.values.size()] = text;
        column.values.push_back(value.value_or(no_number));
        if (!number || !value || !note.empty()) continue;
        if (number->is_clock || (!number->unit.empty() && number->unit != column.unit)) {
            note = in_quotes(text) + " on " + line_place(row->number) + " is read as " +
                   format_rounded(column.values.back(), 12) + " " + column.unit;
        }
    }
    if (!note.empty()) notes.push_back(note);
}

}  // namespace freebody
