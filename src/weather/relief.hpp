// A scene as falling things meet it: the column of air over it, and the height of all that is seen and stands still.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "math/vec.hpp"

namespace freebody {

struct Setup;

struct Relief {
    static constexpr int cells = 256;  ///< along each side of the square round the column

    /// Metres; far below the floor where there is nothing.
    struct Cell {
        float top = 0;
        float under_trees = 0;
        bool liquid = false;  ///< whether `top` is the surface of one
    };

    Vec3 centre;         ///< m; its y is the mean height at which things land
    double radius = 1;   ///< m
    double ceiling = 1;  ///< m: where rain and snow start
    double floor = 0;    ///< m: where they are lost to sight
    std::vector<Cell> map;
    std::vector<Vec3> twigs;  ///< m: places from which leaves fall
    int trees = 0;
};

/// Of the cell under a point, or of the nearest.
inline std::size_t cell_under(const Relief& relief, const Vec3& point) {
    const double scale = Relief::cells / (2 * relief.radius);
    const auto index = [&](double offset) {
        return static_cast<std::size_t>(std::clamp((offset + relief.radius) * scale, 0.0, Relief::cells - 1.0));
    };
    return index(point.z - relief.centre.z) * Relief::cells + index(point.x - relief.centre.x);
}

Relief relief_of(const Setup& setup);

}  // namespace freebody
