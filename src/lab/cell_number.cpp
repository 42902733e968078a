#include "lab/cell_number.hpp"

#include <algorithm>
#include <array>

#include "lab/unit_product.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view decimal_digits = "0123456789";

/// With typeset digits, signs and spaces as their ASCII twins.
std::string plainly(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char byte) { return byte > 0; })) return std::string(text);
    std::u32string points = to_code_points(text);
    for (char32_t& point : points) {
        point = narrowed(point);
        if (point == U'−' || point == U'–') point = '-';
        if (point == U'’') point = '\'';
        if (point == U'×') point = 'x';
        if (is_space(point)) point = ' ';
    }
    return to_utf8(points);
}

/// `1 234` or `1,234` as `1234`; none unless the groups are of three.
std::optional<std::string> ungrouped(std::string_view whole) {
    const std::size_t first = whole.find_first_not_of(decimal_digits);
    if (first == npos) return std::string(whole);
    if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0) return std::nullopt;
    std::string joined(whole.substr(0, first));
    for (std::size_t at = first; at < whole.size(); at += 4) {
        if (whole[at] != whole[first]) return std::nullopt;
        joined += whole.substr(at + 1, 3);
    }
    return joined;
}

std::optional<double> read_with(char mark, std::string_view figures, const std::string& exponent) {
    const std::size_t at = std::min(figures.find(mark), figures.size());
    const std::optional<std::string> whole = ungrouped(figures.substr(0, at));
    if (!whole || (!exponent.empty() && whole->size() != at)) return std::nullopt;
    return parse_number(*whole + "." + std::string(figures.substr(std::min(at + 1, figures.size()))) + exponent);
}

/// Takes `E-3` or `x10^-3` off the front, and gives it as `e-3`.
std::string take_exponent(std::string_view& text) {
    for (const std::string_view lead : {"e", "E", "x10^", "x 10^", "*10^"}) {
        if (!text.starts_with(lead)) continue;
        const bool has_sign = text.find_first_of("+-", lead.size()) == lead.size();
        const std::size_t first = lead.size() + (has_sign ? 1 : 0);
        const std::size_t end = std::min(text.find_first_not_of(decimal_digits, first), text.size());
        if (end <= first) return "";
        const std::string_view power = text.substr(lead.size(), end - lead.size());
        text.remove_prefix(end);
        return "e" + std::string(power);
    }
    return "";
}

/// `h:mm:ss`, or `m:ss.f`. Without a fraction, `12:30` could be either.
std::optional<CellNumber> clock_in(std::string_view text) {
    const auto colons = std::count(text.begin(), text.end(), ':');
    const bool has_fraction = text.find_first_of(".,") != npos;
    if (text.find_first_not_of("0123456789:.,") != npos || colons > 2 || (colons == 1 && !has_fraction)) return {};
    constexpr double sixty = 60;
    double minutes = 0;
    for (std::size_t colon = text.find(':'); colon != npos; colon = text.find(':')) {
        if (colon == 0 || text.find_first_not_of(decimal_digits) != colon) return std::nullopt;
        minutes = sixty * minutes + parse_number(text.substr(0, colon)).value_or(0);
        text.remove_prefix(colon + 1);
    }
    std::string figures(text);
    std::replace(figures.begin(), figures.end(), ',', '.');
    const std::optional<double> seconds = parse_number(figures);
    if (!seconds || *seconds >= sixty) return std::nullopt;
    return CellNumber{sixty * minutes + *seconds, sixty * minutes + *seconds, "s", true};
}

/// `25 ± 0.1 cm` as `25 cm`. One that is a share, or follows the number's own unit, goes whole.
std::string without_uncertainty(std::string_view cell) {
    const std::optional<Uncertainty> doubt = uncertainty_in(cell);
    if (!doubt || doubt->begin == 0 || doubt->end != cell.size()) return std::string(cell);
    const std::string number(trim(cell.substr(0, doubt->begin)));
    const bool has_unit = number.find_last_of("0123456789.") + 1 != number.size();
    return has_unit || doubt->unit.empty() ? number : number + " " + doubt->unit;
}

}  // namespace

std::optional<Uncertainty> uncertainty_in(std::string_view text) {
    for (const std::string_view sign : {"±", "+/-", "+/−", "+-"}) {
        const std::size_t begin = text.find(sign);
        const std::size_t figures = begin == npos ? npos : text.find_first_not_of(' ', begin + sign.size());
        if (figures == npos || (!is_digit(text[figures]) && text[figures] != '.')) continue;
        const std::size_t after = std::min(text.find_first_not_of("0123456789.,", figures), text.size());
        const std::size_t end = std::min(text.find_first_of("()[],;", after), text.size());
        const std::string_view unit = trim(text.substr(after, end - after));
        std::string digits(text.substr(figures, text.find_last_not_of(',', after - 1) + 1 - figures));
        std::replace(digits.begin(), digits.end(), ',', '.');
        const double size = parse_number(digits).value_or(0);
        if (unit == "%") return Uncertainty{begin, end, "", size, true};
        return is_known_unit(unit) ? Uncertainty{begin, end, std::string(unit), size}
                                   : Uncertainty{begin, after, "", size};
    }
    return std::nullopt;
}

std::optional<CellNumber> number_in(std::string_view cell) {
    constexpr std::size_t longest = 400;
    if (cell.size() > longest) return std::nullopt;
    const std::string plain = plainly(without_uncertainty(cell));
    std::string_view text = plain;
    if (text.starts_with('\'')) text.remove_prefix(1);  // a spreadsheet's mark for text
    if (text.find(':') != npos) {
        const std::optional<Timestamp> stamp = timestamp_in(text);
        return stamp ? CellNumber{stamp->seconds, stamp->seconds, "s", true, stamp->day} : clock_in(text);
    }
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text = trim(text.substr(1));

    const std::size_t end = std::min(text.find_first_not_of("0123456789.,' "), text.size());
    const std::string_view figures = trim(text.substr(0, end));
    if (figures.empty() || figures.back() == ',') return std::nullopt;
    text.remove_prefix(end);
    const std::string exponent = take_exponent(text);
    CellNumber number{read_with('.', figures, exponent), read_with(',', figures, exponent), std::string(trim(text))};
    if (!number.with_point && !number.with_comma) return std::nullopt;
    if (!number.unit.empty() && !is_known_unit(number.unit)) return std::nullopt;
    for (std::optional<double>* value : {&number.with_point, &number.with_comma}) {
        if (*value && negative) **value = -**value;
    }
    return number;
}

bool marks_no_value(std::string_view cell) {
    constexpr std::array<std::string_view, 19> marks{"nan",       "-nan", "na", "n/a",  "inf",  "-inf", "+inf",
                                                     "infinity",  "∞",    "-∞", "null", "none", "-",    "--",
                                                     "-infinity", "—",    "–",  "?",    "#n/a"};
    if (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'))) return true;
    return std::find(marks.begin(), marks.end(), fold(cell)) != marks.end();
}

}  // namespace freebody
