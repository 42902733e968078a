#include "physics/crowd/convex.hpp"

#include <algorithm>
#include <initializer_list>

namespace freebody::crowd {
namespace {

constexpr double root_half = 0.7071067811865476;

void set_corners(std::initializer_list<Vec3> corners, Polygon& face) {
    face.count = static_cast<int>(corners.size());
    std::copy(corners.begin(), corners.end(), face.corners.begin());
}

Vec3 slope_normal(const Vec3& half) { return unit({half.y, half.x, 0}); }

void find_box_face(const Convex& box, const Vec3& d, Polygon& face) {
    const int pair = std::abs(d.y) > std::abs(d.x) ? 1 : 0;
    const int axis = std::abs(d.z) > std::abs(d[pair]) ? 2 : pair;
    const double sign = d[axis] < 0 ? -1 : 1;
    const auto arm = [&](int i) { return box.half[i % 3] * box.axes[i % 3]; };
    const Vec3 middle = box.centre + sign * arm(axis);
    const Vec3 u = arm(axis + 1);
    const Vec3 v = sign * arm(axis + 2);
    set_corners({middle + u + v, middle - u + v, middle - u - v, middle + u - v}, face);
}

void find_ramp_face(const Convex& ramp, const Vec3& d, Polygon& face) {
    const Vec3 x = ramp.half.x * ramp.axes.x;
    const Vec3 y = ramp.half.y * ramp.axes.y;
    const Vec3 z = ramp.half.z * ramp.axes.z;
    const Vec3 heel = ramp.centre - x - y;
    const std::array corners{heel, heel + 3 * x, heel + 3 * y, heel};
    const std::array leans{-d.y, dot(d, slope_normal(ramp.half)), -d.x};
    const auto side = std::max_element(leans.begin(), leans.end()) - leans.begin();
    if (leans[side] >= std::abs(d.z)) {
        set_corners({corners[side] - z, corners[side + 1] - z, corners[side + 1] + z, corners[side] + z}, face);
    } else if (d.z > 0) {
        set_corners({corners[0] + z, corners[1] + z, corners[2] + z}, face);
    } else {
        set_corners({corners[0] - z, corners[2] - z, corners[1] - z}, face);
    }
}

void find_cylinder_face(const Convex& cylinder, const Vec3& direction, int ring, Polygon& face) {
    const double lean = dot(direction, cylinder.axes.z);
    const Vec3 out = lean < 0 ? -cylinder.axes.z : cylinder.axes.z;
    const Vec3 middle = cylinder.centre + cylinder.half.z * out;
    const Vec3 radial = across(direction, out);
    // A level end has no farthest point, and a ring that followed its trembling would never be still.
    const bool level = dot(radial, radial) < square(touching_gap);
    const Vec3 u = cylinder.half.x * unit(level ? across(perpendicular(direction), out) : radial);
    if (std::abs(lean) < root_half) return set_corners({middle + u, middle + u - 2 * cylinder.half.z * out}, face);
    const Vec3 v = cross(out, u);
    if (ring == 4) return set_corners({middle + u, middle + v, middle - u, middle - v}, face);
    const Vec3 p = root_half * (u + v);
    const Vec3 q = root_half * (v - u);
    set_corners({middle + u, middle + p, middle + v, middle + q, middle - u, middle - p, middle - v, middle - q}, face);
}

}  // namespace

int face_normals(const Convex& shape, std::array<Vec3, 6>& normals) {
    const Mat3& axes = shape.axes;
    normals = {axes.z, -axes.z, -axes.x, -axes.y, axes.x, axes.y};
    if (shape.form != Form::ramp) return shape.form == Form::box ? 6 : 2;
    normals[4] = axes * slope_normal(shape.half);
    return 5;
}

void find_face(const Convex& shape, const Vec3& direction, int ring, Polygon& face) {
    if (shape.form == Form::cylinder) return find_cylinder_face(shape, direction, ring, face);
    const Vec3 local = transposed_times(shape.axes, direction);
    shape.form == Form::box ? find_box_face(shape, local, face) : find_ramp_face(shape, local, face);
}

}  // namespace freebody::crowd
