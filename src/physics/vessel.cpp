#include "physics/vessel.hpp"

namespace freebody {

Vec3 opening_of(const Body& body) {
    if (std::holds_alternative<Box>(body.shape)) return {0, 1, 0};
    return {0, 0, rotate(body.pose.rotation, {0, 0, 1}).y < 0 ? -1.0 : 1.0};
}

Shape cavity_of(const Body& body) {
    if (const auto* box = std::get_if<Box>(&body.shape)) return Box{box->size - body.wall * Vec3{2, 1, 2}};
    const auto& can = std::get<Cylinder>(body.shape);
    return Cylinder{can.radius - body.wall, can.length - body.wall};
}

double solid_volume(const Body& body) { return volume(body.shape) - (body.wall > 0 ? volume(cavity_of(body)) : 0); }

Mat3 vessel_inertia(const Body& body) {
    const double missing = body.mass * volume(cavity_of(body)) / solid_volume(body);
    const Vec3 offset = body.wall / 2 * opening_of(body);
    const Mat3 shifted = dot(offset, offset) * diagonal({1, 1, 1}) + -1 * outer(offset, offset);
    return inertia_of(body.shape, body.mass + missing, false) + inertia_of(cavity_of(body), -missing, false) +
           -missing * shifted;
}

double lowest_rim(const Body& body, const Vec3& opening, const Mat3& axes) {
    const Vec3 down = transposed_times(axes, {0, -1, 0});
    const Vec3 rim = farthest_point(body.shape, opening) + across(farthest_point(body.shape, down), opening);
    return -dot(rim, down);
}

}  // namespace freebody
