// The part of a shape that lies behind some planes, as under water.
#pragma once

#include <span>

#include "physics/collision/hull.hpp"

namespace freebody {

struct ClippedVolume {
    double volume = 0;  ///< m³
    Vec3 centre;
};

/// All in the shape's own axes; six cuts at most.
ClippedVolume clipped_volume(const Hull& hull, std::span<const HalfSpace> cuts);

}  // namespace freebody
