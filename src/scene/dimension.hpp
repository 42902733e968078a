// The dimensions of physical quantities.
#pragma once

#include <optional>
#include <string>

namespace freebody {

/// Powers of the metre, kilogram, second, radian, ampere, kelvin, mole and candela.
struct Dimension {
    int length = 0;
    int mass = 0;
    int time = 0;
    int angle = 0;
    int current = 0;
    int temperature = 0;
    int amount = 0;
    int light = 0;
    bool operator==(const Dimension&) const = default;
};

/// The dimension of a product of `a` and `b` raised to `power`.
constexpr Dimension combine(const Dimension& a, const Dimension& b, int power = 1) {
    return {a.length + power * b.length, a.mass + power * b.mass,       a.time + power * b.time,
            a.angle + power * b.angle,   a.current + power * b.current, a.temperature + power * b.temperature,
            a.amount + power * b.amount, a.light + power * b.light};
}

namespace dimensions {
inline constexpr Dimension plain{};
inline constexpr Dimension length{1, 0, 0};
inline constexpr Dimension area{2, 0, 0};
inline constexpr Dimension volume{3, 0, 0};
inline constexpr Dimension mass{0, 1, 0};
inline constexpr Dimension time{0, 0, 1};
inline constexpr Dimension angle{0, 0, 0, 1};
inline constexpr Dimension frequency{0, 0, -1};
inline constexpr Dimension spin{0, 0, -1, 1};
inline constexpr Dimension speed{1, 0, -1};
inline constexpr Dimension acceleration{1, 0, -2};
inline constexpr Dimension force{1, 1, -2};
inline constexpr Dimension energy{2, 1, -2};  ///< and torque
inline constexpr Dimension power{2, 1, -3};
inline constexpr Dimension pressure{-1, 1, -2};
inline constexpr Dimension density{-3, 1, 0};
inline constexpr Dimension stiffness{0, 1, -2};
inline constexpr Dimension damping{0, 1, -1};
inline constexpr Dimension momentum{1, 1, -1};
inline constexpr Dimension angular_momentum{2, 1, -1};
inline constexpr Dimension inertia{2, 1, 0};
inline constexpr Dimension gravitation{3, -1, -2};
}  // namespace dimensions

/// The dimension of a power of `dimension`; none if that needs a fraction of a unit.
std::optional<Dimension> raised(const Dimension& dimension, double power);

/// Its SI unit: `m/s²`, `N`; empty for a plain number.
std::string si_unit(const Dimension& dimension);

/// With its article, for messages: `a length`, `an angle`.
std::string dimension_name(const Dimension& dimension);

}  // namespace freebody
