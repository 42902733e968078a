// Numbers as text, the same in every locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace freebody {

/// The shortest digits that read back as exactly `value`: `0.1`, `5`, `6.674e-11`. Minus zero prints as `0`.
std::string format_number(double value);
void append_number(std::string& out, double value);

/// Rounded to `digits` significant figures, for messages and labels.
std::string format_rounded(double value, int digits = 6);

/// The number that `format_rounded` writes.
double rounded_to_figures(double value, int digits);

/// `1.5 kg`, `30°`, `0.2`, from the number as it is already written.
std::string quantity_text(std::string number, std::string_view unit);
std::string with_unit_text(double number, std::string_view unit, int figures = 6);

/// A finite decimal number that fills `text`: `-1.5`, `.5`, `2e-3`. For units and formulas see `evaluate_value`.
std::optional<double> parse_number(std::string_view text);

}  // namespace freebody
