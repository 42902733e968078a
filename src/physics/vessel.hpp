// A box or a cylinder that is open at the top, as a boat or a cup is. To other bodies it is solid.
#pragma once

#include "physics/model.hpp"

namespace freebody {

/// In its own axes: a box's +y, or the end of a cylinder that starts uppermost.
Vec3 opening_of(const Body& body);

/// Its centre is half a wall from the body's, towards the opening.
Shape cavity_of(const Body& body);

/// m³ of its walls and floor; for a body that is no vessel, of all of it.
double solid_volume(const Body& body);

/// kg·m² about its middle.
Mat3 vessel_inertia(const Body& body);

/// m from its centre up to the lowest point of its rim.
double lowest_rim(const Body& body, const Vec3& opening, const Mat3& axes);

}  // namespace freebody
