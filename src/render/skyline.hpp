// How high the fixed solids stand round each place, seen from above. What lies below its surroundings sees less sky.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/fixtures.hpp"

namespace freebody {

struct Skyline {
    static constexpr int size = 256;  ///< cells along x and along z

    Vec3 origin;       ///< m: the corner of least x and z, at the height of the ground
    double width = 1;  ///< m
    double rise = 1;   ///< m, from the ground to the top

    /// By z, then x: the root of the height as a share of the rise, blurred a little and blurred much; then a smooth
    /// noise, for patchiness. The root lets a hedge count beside a tower.
    std::vector<std::array<std::uint8_t, 4>> cells;
};

Skyline skyline_of(const Fixtures& fixtures);

}  // namespace freebody
