// Numbers written to as many figures as mean something.
#pragma once

#include <string>
#include <string_view>

namespace freebody {

/// `-6.14e-06` as a book prints it: `−6.14×10⁻⁶`.
std::string typeset_number(std::string_view number);

/// To at most `figures`, for reading and not for typing over: `−6.14×10⁻⁶ N`, `2 kg`.
std::string typeset_quantity(double value, std::string_view unit, int figures = 6);

/// `−9.80` or `8.38×10⁹`, with its trailing zeros, so that a changing reading does not twitch in width.
std::string figures_text(double value, int figures);

/// `−9.80 m/s²`, `30.0°`.
std::string reading_text(double value, const std::string& unit, int figures);

/// `4.028 ± 0.012`, to the digits that the error leaves; with no error if that is zero or beyond the seventh.
std::string value_with_error(double value, double error);

}  // namespace freebody
