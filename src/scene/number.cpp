#include "scene/number.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#define FMT_HEADER_ONLY
#include <fmt/compile.h>

namespace freebody {
namespace {

bool take(std::string_view& text, std::string_view any_of) {
    if (text.empty() || any_of.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// Whether there was a minus.
bool take_sign(std::string_view& text) { return !take(text, "+") && take(text, "-"); }

}  // namespace

void append_number(std::string& out, double value) {
    std::array<char, 32> digits{};
    char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), value == 0 ? 0.0 : value);
    out.append(digits.data(), end);
}

std::string format_number(double value) {
    std::string text;
    append_number(text, value);
    return text;
}

std::string format_rounded(double value, int digits) {
    return format_number(parse_number(fmt::format("{:.{}e}", value, std::max(digits, 1) - 1)).value_or(value));
}

double rounded_to_figures(double value, int digits) {
    return parse_number(format_rounded(value, digits)).value_or(value);
}

std::string quantity_text(std::string number, std::string_view unit) {
    if (!unit.empty() && unit != "°") number += ' ';
    number += unit;
    return number;
}

std::string with_unit_text(double number, std::string_view unit, int figures) {
    return quantity_text(format_rounded(number, figures), unit);
}

std::optional<double> parse_number(std::string_view text) {
    const bool negative = take_sign(text);
    std::string digits(take_digits(text));
    const std::string_view fraction = take(text, ".") ? take_digits(text) : std::string_view();
    digits += fraction;
    if (digits.empty()) return std::nullopt;

    long exponent = 0;
    if (take(text, "eE")) {
        const bool shrinks = take_sign(text);
        const std::string_view power = take_digits(text);
        if (power.empty()) return std::nullopt;
        constexpr long far_beyond_range = 100'000'000;
        for (const char digit : power) exponent = std::min(10 * exponent + (digit - '0'), far_beyond_range);
        if (shrinks) exponent = -exponent;
    }
    if (!text.empty()) return std::nullopt;

    // With no decimal mark left in it, strtod reads this alike in every locale.
    digits += "e" + std::to_string(exponent - static_cast<long>(fraction.size()));
    const double value = std::strtod(digits.c_str(), nullptr);
    if (!std::isfinite(value)) return std::nullopt;
    return negative ? -value : value;
}

}  // namespace freebody
