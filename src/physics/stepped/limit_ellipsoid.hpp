// The wrenches that friction can give over a face, as an ellipsoid that touches the true limit surface at one slip.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "physics/collision/hull.hpp"

namespace freebody::stepped {

/// Of the second body's material over the first's, in the plane of a face.
struct Slip {
    Vec3 velocity;    ///< at some point
    double spin = 0;  ///< about the normal
};

/// A force F at `centre` and a twist M are held while |F|² + (M / arm)² ≤ (stretch μ N)².
struct LimitEllipsoid {
    Vec3 centre;
    double arm = 0;  ///< m; zero for a point, which holds no twist
    double stretch = 1;
};

/// For a linear pressure between some corners, with its centre at `centre`, where `slip` is measured. It gives that
/// slip its true friction, and by the Cauchy-Schwarz inequality it encloses the true limit surface. There is none if
/// the load is all at one point.
std::optional<LimitEllipsoid> fit_limit(std::span<const Vec3> corners, const Vec3& normal,
                                        const std::array<Placed, 2>& bodies, const Vec3& centre, const Slip& slip);

}  // namespace freebody::stepped
