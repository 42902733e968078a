#include "quiz/answers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

#include "quiz/wording.hpp"
#include "scene/formula/evaluator.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::vector<std::string> pieces_of(std::string_view text, char between) {
    std::vector<std::string> pieces;
    std::istringstream stream{std::string(text)};
    for (std::string piece; std::getline(stream, piece, between);) pieces.emplace_back(trim(piece));
    return pieces;
}

/// The bytes of the number that a text starts with, which may be a sum: `3 x 10^4`, `sqrt(2)/2`, `2π`.
std::size_t number_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        const std::string_view rest = text.substr(at);
        std::size_t size = std::string_view("0123456789.+-*/^() ").find(rest[0]) != std::string_view::npos ? 1 : 0;
        for (const std::string_view word : {"sqrt", "√", "π", "×", "−", "²", "³", "½"})
            size = rest.starts_with(word) ? word.size() : size;
        if (rest.starts_with("pi") && (rest.size() == 2 || !is_letter(rest[2]))) size = 2;
        if (size == 0) break;
        at += size;
    }
    // `2 /s` and `2 1/s` end in a unit.
    for (const std::string_view lead : {" 1/", "/"}) {
        if (at < text.size() && text.substr(0, at).ends_with(lead)) return at - lead.size();
    }
    return at;
}

/// With a decimal point, and with a power of ten written one way.
std::string in_plain_figures(std::string text) {
    const auto is_figure = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        if (is_figure(comma + 3) && is_figure(comma + 2) && !is_figure(comma + 4) && !text.starts_with("0,"))
            throw BadInput("a comma there could mean two things; write 1200 or 1.2");
        text[comma] = '.';
    }
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const bool signs = text[at + 1] == '-' || text[at + 1] == '+';
        if ((text[at] == 'e' || text[at] == 'E') && is_figure(at - 1) && is_figure(at + (signs ? 2 : 1)))
            text.replace(at, text[at + 1] == '+' ? 2 : 1, "*10^");
        if ((text[at] == 'x' || text[at] == 'X') && trim(std::string_view(text).substr(at + 1)).starts_with("10"))
            text[at] = '*';
    }
    constexpr std::u32string_view raised = U"⁻⁰¹²³⁴⁵⁶⁷⁸⁹";
    std::u32string points = to_code_points(text);
    std::size_t at = points.find_first_of(raised);
    if (at == std::u32string::npos || at < 2 || points.substr(at - 2, 2) != U"10") return text;
    for (points.insert(at++, 1, U'^'); at < points.size() && raised.find(points[at]) != std::u32string_view::npos; ++at)
        points[at] = U"-0123456789"[raised.find(points[at])];
    return to_utf8(points);
}

}  // namespace

Unit unit_called(const std::string& text) {
    if (trim(text).empty()) return {};
    if (trim(text) == "%") return {.ten = -2};
    const std::optional<LoneNumber> one =
        lone_number(tokenize("1 " + text, [](const std::string& /*word*/) { return false; }));
    if (!one) throw BadInput(in_quotes(text) + " is not a unit; write one as in m/s^2 or N*m");
    return one->unit;
}

TypedQuantity typed_quantity(std::string_view text) {
    const std::string plain = in_plain_figures(std::string(trim(text.substr(text.find('=') + 1))));
    const std::size_t cut = number_length(plain);
    if (trim(plain.substr(0, cut)).empty()) throw BadInput("start with a number");
    std::string unit(trim(plain.substr(cut)));
    if (unit.starts_with("1/") || unit.starts_with('/')) unit = unit.substr(unit.find('/') + 1) + "^-1";
    return {number_aside({}, Value{spelt_out(plain.substr(0, cut), {})}, std::nullopt), unit_called(unit), unit};
}

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string& word : pieces_of(text, ' '))
        numbers.push_back(parse_number(word).value_or(std::numeric_limits<double>::quiet_NaN()));
    return numbers;
}

std::string numbers_text(const std::vector<double>& numbers) {
    std::string text;
    for (const double number : numbers)
        text += (text.empty() ? "" : " ") + (std::isfinite(number) ? format_number(number) : "_");
    return text;
}

const std::vector<ForceName>& force_names() {
    static const std::vector<ForceName> names{
        {"weight", "Gravity (weight)"},
        {"normal", "Normal force"},
        {"friction", "Friction"},
        {"tension", "Tension"},
        {"spring", "Spring force"},
        {"push", "Applied push or pull"},
        {"support", "Hinge or strut"},
        {"drag", "Drag"},
        {"buoyancy", "Buoyant force"},
        {"motion", "Force of the motion",
         "Motion needs no force to keep it going. Every force comes from another object."},
        {"centripetal", "Centripetal force",
         "“Centripetal” names the sum of the real forces. It is not one more of them."},
        {"centrifugal", "Centrifugal force",
         "No object pushes outward. Without an inward force, the body would simply go straight."},
        {"net", "Net force (ma)", "The net force is the sum of the others, and has no arrow of its own."}};
    return names;
}

const ForceName& force_name(std::string_view word) {
    const std::vector<ForceName>& all = force_names();
    const auto found = std::find_if(all.begin(), all.end(), [&](const ForceName& name) { return name.word == word; });
    return found != all.end() ? *found : all.back();
}

std::vector<ForceArrow> arrows_in(std::string_view text) {
    constexpr std::size_t max = 12;
    std::vector<ForceArrow> arrows;
    for (const std::string& piece : pieces_of(text, ';')) {
        const std::vector<double> numbers = numbers_in(piece);
        if (numbers.size() == 3 && std::isfinite(numbers[1]) && numbers[2] > 0 && arrows.size() < max)
            arrows.push_back({piece.substr(0, piece.find(' ')), numbers[1], numbers[2]});
    }
    return arrows;
}

std::string arrows_text(const std::vector<ForceArrow>& arrows) {
    std::string text;
    for (const ForceArrow& arrow : arrows)
        text += (text.empty() ? "" : "; ") + arrow.word + " " + numbers_text({arrow.angle, arrow.size});
    return text;
}

LabTable lab_table_in(std::string_view text) {
    std::vector<std::string> pieces = pieces_of(text, '|');
    pieces.resize(3);
    LabTable table{pieces[0]};
    table.result = pieces[2];
    const std::vector<double> numbers = numbers_in(pieces[1]);
    const auto is_power = [](double power) {
        return std::find(axis_powers.begin(), axis_powers.end(), power) != axis_powers.end();
    };
    if (numbers.size() < 2 || !is_power(numbers[0]) || !is_power(numbers[1])) return table;
    table.x_power = numbers[0];
    table.y_power = numbers[1];
    for (std::size_t i = 2; i + 1 < numbers.size() && table.rows.size() < LabTable::max_rows; i += 2)
        table.rows.push_back({numbers[i], numbers[i + 1]});
    return table;
}

std::string lab_table_text(const LabTable& table) {
    std::vector<double> numbers{table.x_power, table.y_power};
    for (const ChartPoint& row : table.rows) numbers.insert(numbers.end(), {row.x, row.y});
    return table.varied + "|" + numbers_text(numbers) + "|" + table.result;
}

}  // namespace freebody
