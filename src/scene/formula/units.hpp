// Units of measurement by their symbols and names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "math/vec.hpp"
#include "scene/dimension.hpp"

namespace freebody {

/// times ÷ per × 10^ten in SI. The parts are kept apart so that `35 cm` is exactly the number 0.35.
struct Unit {
    Dimension dimension;
    double times = 1;
    double per = 1;
    int ten = 0;
    bool operator==(const Unit&) const = default;
};

inline constexpr Unit degree{dimensions::angle, pi, 180};

/// That in which a key reads a plain number.
constexpr Unit plain_unit(const Dimension& dimension) {
    return dimension == dimensions::angle ? degree : Unit{dimension};
}

/// The product of `a` and `b` raised to `power`.
Unit combine(const Unit& a, const Unit& b, int power);

double to_si(double number, const Unit& unit);
double from_si(double si, const Unit& unit);

/// By its symbol, whose case matters, or spelt out in any case: `km`, `Kilometres`.
std::optional<Unit> find_unit(std::string_view word);

/// As typed loosely (`sec`, `Nm`, `m3`), or a textbook's (`atm`, `lightyear`). A parameter's name wins over these.
std::optional<Unit> find_loose_unit(std::string_view word);

/// The usual unit of that dimension that is spelt most like `word`; empty if none is close.
std::string nearest_unit(std::string_view word, const std::optional<Dimension>& dimension);

}  // namespace freebody
