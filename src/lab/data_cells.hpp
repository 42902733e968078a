// A data file's text cut into cells, and a cell read as a number.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

enum class DecimalMark : std::uint8_t { point, comma };

/// A cell that holds a number. It has a value for each decimal mark with which it can be read, the other mark then
/// parting thousands.
struct CellNumber {
    std::optional<double> with_point;
    std::optional<double> with_comma;
    std::string unit;       ///< typed beside it
    bool is_clock = false;  ///< `1:02.5`, in seconds

    std::optional<double> value(DecimalMark mark) const { return mark == DecimalMark::point ? with_point : with_comma; }
};

std::optional<CellNumber> number_in(std::string_view cell);

/// What programs write where they have no value: `NaN`, `n/a`, `#DIV/0!`.
bool marks_no_value(std::string_view cell);

enum class CellSort : std::uint8_t { empty, number, no_value, text };

struct DataCell {
    std::string text;  ///< trimmed, and without its quotes
    CellSort sort = CellSort::empty;
};

struct DataLine {
    int number = 0;  ///< from 1
    std::vector<DataCell> cells;
};

struct DataLines {
    char separator = ',';
    std::vector<DataLine> lines;  ///< those that are not empty
};

/// The separator is the one that a `sep=` line names, or else the one that makes the most numbers. Throws BadInput.
DataLines cut_into_cells(std::string_view text);

}  // namespace freebody
