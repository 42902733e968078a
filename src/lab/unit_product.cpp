#include "lab/unit_product.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/portable.hpp"
#include "scene/formula/cursor.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr double no_power = 1e-9;

/// `²`, `^-2`, `^0.5`, or the `-1` of `s-1`.
double take_power(Cursor& cursor) {
    if (const std::optional<int> raised = cursor.take_superscript()) return *raised;
    Cursor next = cursor;
    const bool caret = next.take('^');
    const bool bracket = caret && next.take('(');
    std::string digits = next.take('-') ? "-" : "";
    digits += next.take_digits();
    if (caret && next.take('.')) digits += "." + next.take_digits();
    const std::optional<double> power = parse_number(digits);
    if (!power || (bracket && !next.take(')'))) return 1;
    cursor = next;
    return *power;
}

std::string take_symbol(Cursor& cursor) {
    const Cursor start = cursor;
    while (is_letter(cursor.peek()) || cursor.peek() == U'°' || cursor.peek() == '%') cursor.advance();
    return cursor.since(start);
}

std::string with_power(const std::string& symbol, double power) {
    const bool bare = symbol.find_first_of(" /") == std::string::npos;
    const std::string digits = format_rounded(power, 4);
    if (digits == "1") return symbol;
    const std::string base = bare ? symbol : "(" + symbol + ")";
    if (digits == "2") return base + "²";
    return digits == "3" ? base + "³" : base + "^" + digits;
}

std::optional<Unit> unit_called(const std::string& symbol) {
    if (symbol == "%") return Unit{.ten = -2};
    const std::optional<Unit> unit = find_unit(symbol);
    return unit ? unit : find_loose_unit(symbol);
}

}  // namespace

UnitProduct::UnitProduct(std::string_view text) {
    text = trim(text);
    if (!take_apart(text)) factors_ = {{std::string(text), 1}};
}

bool UnitProduct::take_apart(std::string_view text) {
    const std::u32string points = to_code_points(text);
    Cursor cursor(points);
    double bracket = 1;  // the power of the bracket that it is within
    if (cursor.peek() == '1' && (cursor.peek(1) == '/' || cursor.peek(1) == 0)) cursor.advance();
    while (!cursor.at_end()) {
        cursor.take_spaces();
        double sign = cursor.take('/') ? -1 : 1;
        if (sign > 0 && !cursor.take(U'·') && !cursor.take('*')) cursor.take('.');
        cursor.take_spaces();
        if (cursor.take('(')) bracket = std::exchange(sign, 1);
        const std::string symbol = take_symbol(cursor);
        if (symbol.empty()) return false;
        multiply(symbol, bracket * sign * take_power(cursor));
        if (cursor.take(')')) bracket = 1;
    }
    return true;
}

void UnitProduct::multiply(const std::string& symbol, double power) {
    const auto same =
        std::find_if(factors_.begin(), factors_.end(), [&](const Factor& each) { return each.symbol == symbol; });
    if (same == factors_.end()) {
        factors_.push_back({symbol, power});
    } else {
        same->power += power;
    }
    std::erase_if(factors_, [](const Factor& each) { return std::abs(each.power) < no_power; });
}

UnitProduct UnitProduct::times(const UnitProduct& other, double power) const {
    UnitProduct product = *this;
    for (const Factor& factor : other.factors_) product.multiply(factor.symbol, factor.power * power);
    return product;
}

std::string UnitProduct::text() const {
    std::string above;
    std::string below;
    int count_below = 0;
    for (const Factor& factor : factors_) {
        std::string& side = factor.power > 0 ? above : below;
        side += (side.empty() ? "" : "·") + with_power(factor.symbol, std::abs(factor.power));
        if (factor.power < 0) ++count_below;
    }
    if (below.empty()) return above;
    return (above.empty() ? "1" : above) + "/" + (count_below > 1 ? "(" + below + ")" : below);
}

bool UnitProduct::is_linear() const {
    return std::any_of(factors_.begin(), factors_.end(), [](const Factor& factor) {
        const std::optional<Unit> unit = unit_called(factor.symbol);
        return unit && (unit->dimension.length != 0 || unit->dimension.mass != 0);
    });
}

UnitProduct UnitProduct::simplified() const {
    const std::optional<Unit> whole = meaning();
    // A torque is no energy, and a torsion constant no torque.
    if (!whole || text() == "N·m" || text() == "m·N" || text() == "N·m/rad") return *this;
    UnitProduct plain = *this;
    if (whole->dimension.length != 0 || whole->dimension.mass != 0)
        std::erase_if(plain.factors_, [](const Factor& factor) { return factor.symbol == "rad"; });
    if (to_si(1, *whole) != 1) return plain;
    const bool is_torque =
        whole->dimension == combine(dimensions::energy, dimensions::angle) && text().find('N') == std::string::npos;
    const UnitProduct named(is_torque ? "N·m" : si_unit(plain.meaning().value_or(Unit{}).dimension));
    return named.factors_.size() < plain.factors_.size() ? named : plain;
}

std::optional<std::pair<double, UnitProduct>> UnitProduct::in_si() const {
    if (const std::optional<Unit> whole = meaning())
        return std::pair(to_si(1, *whole), to_si(1, *whole) == 1 ? *this : UnitProduct(si_unit(whole->dimension)));
    double size = 1;
    UnitProduct si;
    for (const Factor& factor : factors_) {
        const std::optional<Unit> unit = unit_called(factor.symbol);
        if (!unit) return std::nullopt;
        size *= portable::pow(to_si(1, *unit), factor.power);
        si = si.times(UnitProduct(si_unit(unit->dimension)), factor.power);
    }
    return std::pair(size, si);
}

std::optional<Unit> UnitProduct::meaning() const {
    constexpr double highest_power = 9;
    Unit product;
    for (const Factor& factor : factors_) {
        const std::optional<Unit> unit = unit_called(factor.symbol);
        const double power = std::round(factor.power);
        if (!unit || std::abs(power - factor.power) > no_power || std::abs(power) > highest_power) return std::nullopt;
        product = combine(product, *unit, static_cast<int>(power));
    }
    return product;
}

bool is_known_unit(std::string_view text) {
    constexpr std::size_t longest = 40;
    if (text.size() > longest) return false;
    const UnitProduct unit(text);
    return !unit.text().empty() && unit.meaning();
}

std::optional<double> conversion(const UnitProduct& from, const UnitProduct& to) {
    const std::optional<Unit> ratio = from.times(to, -1).meaning();
    return ratio && ratio->dimension == dimensions::plain ? std::optional(to_si(1, *ratio)) : std::nullopt;
}

}  // namespace freebody
