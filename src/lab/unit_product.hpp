// Units as a data file spells them, multiplied as symbols: cm/s over s is cm/s², and px stays px.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/formula/units.hpp"

namespace freebody {

class UnitProduct {
public:
    UnitProduct() = default;

    /// `m/s²`, `kg m s^-1`, `N/(m·s)`. What cannot be taken apart is one symbol.
    explicit UnitProduct(std::string_view text);

    /// This times `other` raised to `power`.
    UnitProduct times(const UnitProduct& other, double power = 1) const;

    /// Empty for a plain number.
    std::string text() const;

    /// As a result is labelled: N·s²/m is kg, and m·rad²/s² is m/s². Its size is the same.
    UnitProduct simplified() const;

    /// How many of its SI unit it is, and that unit; none unless every symbol is known.
    std::optional<std::pair<double, UnitProduct>> in_si() const;

    /// Whether a length or a mass is among its symbols.
    bool is_linear() const;

    /// Its dimension and size, if every symbol is known and every power whole.
    std::optional<Unit> meaning() const;

private:
    struct Factor {
        std::string symbol;
        double power = 1;
    };

    void multiply(const std::string& symbol, double power);
    bool take_apart(std::string_view text);

    std::vector<Factor> factors_;
};

/// Whether `text` is a unit that scenes know, or a product of such.
bool is_known_unit(std::string_view text);

/// How many of `to` make one of `from`; none unless both are known and of one dimension.
std::optional<double> conversion(const UnitProduct& from, const UnitProduct& to);

}  // namespace freebody
