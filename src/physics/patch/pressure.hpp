// The pressure over a region, which is linear and never negative, and the sliding friction that is its integral.
// Everything is for a normal force of 1 and a coefficient of 1.
#pragma once

#include <vector>

#include "physics/patch/bore.hpp"

namespace freebody::patch {

/// A load is a normal force N at a point, as (N x, N y, N). Loads add.
constexpr Vec3 load_at(const Vec3& point) { return {point.x, point.y, 1}; }

constexpr Vec3 centre_of(const Vec3& load) { return {load.x / load.z, load.y / load.z, 0}; }

/// A linear pressure on the part of a region that it does not lift.
struct Bearing {
    Vec3 centre;    ///< of pressure
    Region region;  ///< seen from there
    Mat3 density;   ///< gives the coefficients of x, y and 1 for a load that is seen from there
    double share = 1;
    Mat3 part = diagonal({1, 1, 1});  ///< the derivative of the load that it bears by the whole load
    Region hole;                      ///< the part of the region that is over a bore
};

/// One bearing; or two, where the centre is so near an edge that the face hands its load to the edge.
using Pressure = std::vector<Bearing>;

/// The origin must be inside the region, or on the segment. A centre outside it is brought to its rim.
Pressure pressure_on(const Area& area, const Vec3& centre);

/// The distance from a point to the region's nearest edge, or to the segment's nearer end. Negative outside.
double inset_of(const Region& region, const Vec3& point);

/// Whether the whole load is at one point.
inline bool is_concentrated(const Pressure& pressure) { return pressure.size() == 1 && pressure[0].region.empty(); }

/// What the slipping material does to what it slips on.
struct Traction {
    Vec3 wrench;
    Mat3 by_load;  ///< the wrench's derivatives
    Mat3 by_slip;
    Mat3 secant;  ///< the viscous law that gives the same traction everywhere: wrench = secant · slip
};

Traction traction_of(const Pressure& pressure, const Vec3& slip);

}  // namespace freebody::patch
