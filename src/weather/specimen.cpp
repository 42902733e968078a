#include "weather/specimen.hpp"

#include <cmath>

#include "math/portable.hpp"
#include "math/scramble.hpp"
#include "physics/forces/loads.hpp"

namespace freebody {
namespace {

constexpr double millimetre = 1e-3;
constexpr double plate_drag = 1.2;

/// Something flat, of so many kg/m², whose lift is up to a share of its weight.
Specimen plate_of(double size, double loading, double lift, std::uint64_t seed) {
    const double area = pi * square(size) / 4;
    const Vec3 way = bearing(chance(seed, 1));
    return {size,
            loading * area,
            plate_drag,
            area,
            lift * way,
            lift * (chance(seed, 2) - 0.5) * cross({0, 1, 0}, way),
            static_cast<int>(steps_in_a_flutter * chance(seed, 3)),
            2 + static_cast<int>(4 * chance(seed, 4))};
}

}  // namespace

double chance(std::uint64_t seed, int n) { return fraction_of(scrambled(seed + static_cast<std::uint64_t>(n))); }

Vec3 bearing(double turns) { return {portable::cos(2 * pi * turns), 0, portable::sin(2 * pi * turns)}; }

Specimen drop_of(double diameter) {
    constexpr double water = 1000;  // kg/m³
    // Fitted to Gunn and Kinzer's speeds at 1, 3 and 5 mm.
    const double d = diameter / millimetre;
    const double drag = 0.408 / d + 0.249 + 0.01315 * d * d;
    return {diameter, water * pi * diameter * square(diameter) / 6, drag, pi * square(diameter) / 4};
}

Specimen specimen_of(Falling kind, std::uint64_t seed) {
    const double share = chance(seed, 0);
    switch (kind) {
        case Falling::drop:
            return drop_of((1 + 4 * share * share) * millimetre);
        case Falling::spray:
            return drop_of((3 + 2 * share) * millimetre);
        case Falling::flake:
            return plate_of((3 + 5 * share) * millimetre, 0.06 + 0.03 * share, 0.3, seed);
        case Falling::leaf:
            return plate_of(0.08 + 0.06 * share, 0.12, 0.9, seed);
        case Falling::petal:
            return plate_of(0.015 + 0.01 * share, 0.06, 0.6, seed);
    }
    return {};
}

double braking_of(const Specimen& specimen, const Air& air) {
    return drag_force({.drag = specimen.drag, .area = specimen.area}, air.density, {1, 0, 0}).x / specimen.mass;
}

}  // namespace freebody
