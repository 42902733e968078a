// The wrenches that static friction can give over a region: the inside of Goyal, Ruina and Papadopoulos's limit surface
// ("Planar sliding with dry friction", Wear 143, 1991). A load here is the normal load times the coefficient.
#pragma once

#include "physics/patch/pressure.hpp"

namespace freebody::patch {

/// The least multiple of `load` that can hold a wrench. A result under 0.9 is only a bound from above.
double grip_needed(const Area& area, const Vec3& load, const Vec3& wrench);

struct Nearest {
    Vec3 wrench;
    Mat3 by_target;  ///< its derivatives
    Mat3 by_load;
    int integrals = 0;  ///< how many it took
};

/// The wrench nearest to `target` that a load can hold. What is left of the target is the slip that goes with it.
/// A `guess` at that slip, if it is not zero, shortens the search.
Nearest nearest_held(const Area& area, const Vec3& load, const Vec3& target, const Vec3& guess = {});

/// Likewise for a force alone, which has a limit in every direction. The load is taken to be at the origin.
Nearest nearest_in_disc(double limit, const Vec3& target);

}  // namespace freebody::patch
