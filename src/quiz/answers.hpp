// Each kind of answer, and the text in which it is kept and handed in. A text that is damaged reads as less, or as
// nothing.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/chart.hpp"
#include "scene/formula/units.hpp"

namespace freebody {

struct TypedQuantity {
    double number = 0;
    Unit unit;
    std::string unit_text;  ///< empty if it has none

    double si() const { return to_si(number, unit); }
};

/// `v = 1,5×10^3 m/s`, `1/2`, `√2`. Throws BadInput.
TypedQuantity typed_quantity(std::string_view text);

/// Of a unit as it is typed. Throws BadInput.
Unit unit_called(const std::string& text);

/// With spaces between them. One that is missing is NaN, and is written `_`.
std::vector<double> numbers_in(std::string_view text);
std::string numbers_text(const std::vector<double>& numbers);

struct ForceName {
    std::string_view word;
    std::string_view label;
    std::string_view why_not;  ///< for one that is never a force
};

/// All that a student may call an arrow.
const std::vector<ForceName>& force_names();
const ForceName& force_name(std::string_view word);

struct ForceArrow {
    std::string word;
    double angle = 0;  ///< degrees, counterclockwise from the right
    double size = 0;   ///< only their proportions mean anything
};

std::vector<ForceArrow> arrows_in(std::string_view text);
std::string arrows_text(const std::vector<ForceArrow>& arrows);

/// Energy bars are numbers in this order.
inline constexpr std::array<std::string_view, 5> energy_stores{"kinetic", "rotational", "gravitational", "elastic",
                                                               "thermal"};

/// A sketch is this many numbers from −100 to 100, at even times.
inline constexpr std::size_t sketch_samples = 81;

struct LabTable {
    static constexpr std::size_t max_rows = 10;

    std::string varied;
    double x_power = 1;
    double y_power = 1;
    std::string result;
    std::vector<ChartPoint> rows;  ///< the parameter in its own unit, and the measure in SI; NaN where blank
};

/// To which an axis may be raised.
inline constexpr std::array axis_powers{1.0, 2.0, 3.0, 0.5, -1.0, -2.0};

LabTable lab_table_in(std::string_view text);
std::string lab_table_text(const LabTable& table);

}  // namespace freebody
