// A data file's cell read as a number, however it is written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lab/timestamp.hpp"

namespace freebody {

enum class DecimalMark : std::uint8_t { point, comma };

/// A cell that holds a number. It has a value for each decimal mark with which it can be read, the other mark then
/// parting thousands.
struct CellNumber {
    std::optional<double> with_point;
    std::optional<double> with_comma;
    std::string unit;                ///< typed beside it
    bool is_clock = false;           ///< `1:02.5`, in seconds
    std::optional<CalendarDay> day;  ///< on which that is the time

    std::optional<double> value(DecimalMark mark) const { return mark == DecimalMark::point ? with_point : with_comma; }
};

std::optional<CellNumber> number_in(std::string_view cell);

/// The `± 0.1 cm` of a cell or a heading, by its bytes.
struct Uncertainty {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string unit;  ///< empty if it has none, or is a share
    double size = 0;
    bool is_share = false;  ///< `size` is in percent
};

std::optional<Uncertainty> uncertainty_in(std::string_view text);

/// What programs write where they have no value: `NaN`, `n/a`, `#DIV/0!`.
bool marks_no_value(std::string_view cell);

}  // namespace freebody
