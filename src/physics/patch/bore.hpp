// The end of a tube or a hoop bears only on its wall.
#pragma once

#include <optional>

#include "physics/patch/region.hpp"

namespace freebody::patch {

struct Bore {
    Vec3 centre;
    double radius = 0;
    bool thin = false;  ///< a hoop's, whose wall is the rim itself
};

/// Where a pair touches: a region, less what lies over a bore. No corner of the region is inside the bore.
struct Area {
    Region region;
    std::optional<Bore> bore;
};

/// An integral over the wall is that over `outer` less that over `hole`. Both are convex, and `hole` may be empty.
struct Wall {
    Region outer;
    Region hole;
};

/// For a region that is a figure.
Wall wall_of(const Region& region, const Bore& bore);

}  // namespace freebody::patch
