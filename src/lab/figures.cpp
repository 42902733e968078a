#include "lab/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/portable.hpp"
#include "scene/number.hpp"

namespace freebody {
namespace {

/// The power of ten of a number's first digit.
int magnitude(double value) { return static_cast<int>(std::floor(portable::log10(std::abs(value)) + 1e-12)); }

/// Rounded at the power of ten `place`, with the zeros that show it: `9.800`.
std::string to_place(double value, int place) {
    const bool rounds_up_to_place = value != 0 && magnitude(value) < place && magnitude(2 * value) >= place;
    if (rounds_up_to_place) value = std::copysign(portable::pow(10.0, place), value);
    const int digits = value == 0 ? 0 : magnitude(value) - place + 1;
    std::string text = digits > 0 ? format_rounded(value, digits) : "0";
    if (place >= 0 || text.find('e') != std::string::npos || (digits <= 0 && place < -4)) return text;
    if (text.find('.') == std::string::npos) text += '.';
    text.resize(std::max(text.size(), text.find('.') + 1 - place), '0');
    return text;
}

}  // namespace

std::string typeset_number(std::string_view number) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const std::size_t exponent = number.find('e');
    std::string text(number.substr(0, exponent));
    if (text.starts_with('-')) text.replace(0, 1, "−");
    const std::size_t power = number.find_first_of("123456789", exponent);
    if (power == std::string_view::npos) return text;
    text += number[exponent + 1] == '-' ? "×10⁻" : "×10";
    for (const char digit : number.substr(power)) text += raised.at(digit - '0');
    return text;
}

std::string typeset_quantity(double value, std::string_view unit, int figures) {
    return quantity_text(typeset_number(format_rounded(value, figures)), unit);
}

std::string figures_text(double value, int figures) {
    if (!std::isfinite(value)) return "–";
    if (value == 0) return "0";
    std::string text = format_rounded(std::abs(value), figures);
    constexpr std::size_t max_digits = 6;
    if (text.size() > std::max<std::size_t>(max_digits, figures) && text.find_first_of(".e") == std::string::npos) {
        const std::string power = "e" + std::to_string(text.size() - 1);
        text = text.substr(0, 1) + (figures > 1 ? "." : "") + text.substr(1, figures - 1) + power;
    }
    const std::size_t exponent = std::min(text.find('e'), text.size());
    std::string digits = text.substr(0, exponent);
    const bool pointed = digits.find('.') != std::string::npos;
    const auto shown = std::count_if(digits.begin() + static_cast<std::ptrdiff_t>(digits.find_first_of("123456789")),
                                     digits.end(), [](char letter) { return letter != '.'; });
    if (shown < figures) digits += (pointed ? "" : ".") + std::string(figures - shown, '0');
    return typeset_number((value < 0 ? "-" : "") + digits + text.substr(exponent));
}

std::string reading_text(double value, const std::string& unit, int figures) {
    return figures_text(value, figures) + (unit.empty() || unit == "°" ? "" : " ") + unit;
}

std::string value_with_error(double value, double error) {
    constexpr int max_digits = 7;
    // An error that is finer than the last digit, as from an exact simulation, is only rounding.
    const int place = error > 0 ? magnitude(error) - 1 : 0;
    const bool shown = error > 0 && (value == 0 || magnitude(value) - place <= max_digits);
    if (!shown) return typeset_number(format_rounded(value, max_digits));
    return typeset_number(to_place(value, place)) + " ± " + typeset_number(to_place(error, place));
}

}  // namespace freebody
