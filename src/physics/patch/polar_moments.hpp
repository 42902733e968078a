// Integrals over a region of the direction from the origin, which is the centre of a slip.
#pragma once

#include "physics/patch/region.hpp"

namespace freebody::patch {

/// Of a segment's extent. The direction jumps at a centre that is on a segment, and is rounded off over this distance.
inline constexpr double finest = 1e-9;

/// With x a point of the region, r its distance, and p the pressure there.
struct PolarMoments {
    double nearness = 0;  ///< ∫ 1 / r
    Vec3 direction;       ///< ∫ x / r
    Mat3 spread;          ///< ∫ x xᵀ / r
    Vec3 reach;           ///< ∫ r x
    Mat3 stiffness;       ///< ∫ p x xᵀ / r³
};

/// Of the region less the hole, as it is seen from `origin`.
/// `pressure` has the coefficients of x, y and 1. Terms cancel if the region is far from the origin for its `extent`.
PolarMoments polar_moments(const Region& region, const Region& hole, const Vec3& origin, double extent,
                           const Vec3& pressure);

}  // namespace freebody::patch
