// Rotations as unit quaternions, and poses.
#pragma once

#include "math/vec.hpp"

namespace freebody {

struct Quat {
    double w = 1;
    Vec3 v;

    bool operator==(const Quat&) const = default;
};

/// The rotation `b`, then `a`.
constexpr Quat operator*(const Quat& a, const Quat& b) {
    return {a.w * b.w - dot(a.v, b.v), a.w * b.v + b.w * a.v + cross(a.v, b.v)};
}
constexpr Quat inverse(const Quat& q) { return {q.w, -q.v}; }

inline Quat normalized(const Quat& q) {
    const double size = std::sqrt(q.w * q.w + dot(q.v, q.v));
    return {q.w / size, q.v / size};
}

constexpr Vec3 rotate(const Quat& q, const Vec3& a) {
    const Vec3 twice = 2 * cross(q.v, a);
    return a + q.w * twice + cross(q.v, twice);
}

constexpr Mat3 to_matrix(const Quat& q) {
    const auto [x, y, z] = q.v;
    return {{1 - 2 * (y * y + z * z), 2 * (x * y + q.w * z), 2 * (x * z - q.w * y)},
            {2 * (x * y - q.w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + q.w * x)},
            {2 * (x * z + q.w * y), 2 * (y * z - q.w * x), 1 - 2 * (x * x + y * y)}};
}

/// A turn of `angle` radians about the unit vector `axis`.
Quat rotation_about(const Vec3& axis, double angle);

/// A turn about `turn`'s direction by its length, in radians.
Quat rotation_by(const Vec3& turn);

/// The same but for the last bits, and quicker for a turn of up to a radian.
Quat quick_rotation_by(const Vec3& turn);

/// The inverse of `rotation_by`: the shortest turn that gives `q`.
Vec3 turn_of(const Quat& q);

/// Turns in radians about the fixed x, then y, then z axis.
Quat rotation_from_angles(const Vec3& angles);

/// Where a set of axes stands.
struct Pose {
    Vec3 position;
    Quat rotation;

    bool operator==(const Pose&) const = default;
};

constexpr Vec3 to_world(const Pose& pose, const Vec3& local) { return pose.position + rotate(pose.rotation, local); }
constexpr Vec3 to_local(const Pose& pose, const Vec3& world) {
    return rotate(inverse(pose.rotation), world - pose.position);
}

/// The world pose of `child`, given in `parent`'s axes.
constexpr Pose operator*(const Pose& parent, const Pose& child) {
    return {to_world(parent, child.position), parent.rotation * child.rotation};
}

}  // namespace freebody
