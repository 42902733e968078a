// Coulomb's two coefficients.
#pragma once

namespace freebody {

struct Friction {
    double static_coefficient = 0;
    double kinetic_coefficient = 0;
    bool operator==(const Friction&) const = default;
};

}  // namespace freebody
