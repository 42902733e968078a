// Boxes, cylinders and ramps as the narrow phase sees them: by their farthest points and their faces.
#pragma once

#include <array>
#include <cmath>

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Places are from the centre of the pair's first body, in world axes.
struct Convex {
    Form form = Form::box;
    Vec3 half;  ///< as Build::half
    Vec3 centre;
    const Mat3& axes;
};

/// The point that is farthest along a direction, both in the shape's own axes.
inline Vec3 local_support(Form form, const Vec3& half, const Vec3& d) {
    const double z = d.z < 0 ? -half.z : half.z;
    if (form == Form::box) return {d.x < 0 ? -half.x : half.x, d.y < 0 ? -half.y : half.y, z};
    if (form == Form::cylinder) {
        const double radial = std::sqrt(d.x * d.x + d.y * d.y);
        const double scale = radial > 0 ? half.x / radial : 0;
        return {scale * d.x, scale * d.y, z};
    }
    const double x = d.x * half.x;
    const double y = d.y * half.y;
    return {x > 0 && x >= y ? 2 * half.x : -half.x, y > 0 && y > x ? 2 * half.y : -half.y, z};
}

inline Vec3 support(const Convex& shape, const Vec3& direction) {
    return shape.centre + shape.axes * local_support(shape.form, shape.half, transposed_times(shape.axes, direction));
}

/// m that it reaches along a unit direction.
inline double extent(const Convex& shape, const Vec3& direction) {
    const Vec3 local = transposed_times(shape.axes, direction);
    return dot(shape.centre, direction) + dot(local_support(shape.form, shape.half, local), local);
}

/// m between two shapes along a unit direction from the first to the second; negative if their shadows on it overlap.
inline double gap_along(const Convex& a, const Convex& b, const Vec3& normal) {
    return -extent(a, normal) - extent(b, -normal);
}

struct Polygon {
    std::array<Vec3, 16> corners;
    int count = 0;
};

/// The outward normals of its flat faces.
int face_normals(const Convex& shape, std::array<Vec3, 6>& normals);

/// The face that looks most nearly along a unit direction, anticlockwise from outside. A cylinder's end is a regular
/// polygon of `ring` corners, 4 or 8, one of which is its farthest point; its side is the farthest line along it.
void find_face(const Convex& shape, const Vec3& direction, int ring, Polygon& face);

}  // namespace freebody::crowd
