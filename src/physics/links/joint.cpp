#include "physics/links/joint.hpp"

#include <algorithm>

namespace freebody {
namespace {

constexpr Vec3 x_axis{1, 0, 0};
constexpr Vec3 y_axis{0, 1, 0};
constexpr Vec3 z_axis{0, 0, 1};

/// A rotation that takes z to the unit vector `axis`.
Quat z_onto(const Vec3& axis) {
    if (axis.z >= 0) return normalized({1 + axis.z, cross(z_axis, axis)});
    return normalized({1 - axis.z, cross(-z_axis, axis)}) * Quat{0, x_axis};
}

void add_offset_row(const std::array<Anchor, 2>& ends, const Vec3& direction, double size, Frames frames, Rows& rows) {
    const DualVec first = anchor_point(frames, ends[0]);
    const DualVec second = anchor_point(frames, ends[1]);
    add_row({.gap = dot(direction, first.value - second.value), .size = size}, rows);
    add_point_term(frames, ends[0].body, first, {direction, {}}, rows);
    add_point_term(frames, ends[1].body, second, {-direction, {}}, rows);
}

/// Keeps an axis of the first mount at right angles to one of the second.
void add_square_row(const Joint& joint, const Vec3& own, const Vec3& other, double size, Frames frames, Rows& rows) {
    const BodyFrame& first = frame_at(frames, joint.bodies[0]);
    const BodyFrame& second = frame_at(frames, joint.bodies[1]);
    const DualVec a = carried_direction(first, rotate(joint.mounts[0].rotation, own));
    const DualVec b = carried_direction(second, rotate(joint.mounts[1].rotation, other));
    const DualVec torque = size * cross(a, b);
    const Vec3 point = carried_point(first, joint.mounts[0].position).value;
    add_row({.gap = size * dot(a.value, b.value),
             .bias = dot(first.spin - second.spin, torque.rate),
             .size = size,
             .couple = true},
            rows);
    add_term({joint.bodies[0], {}, torque.value, point}, rows);
    add_term({joint.bodies[1], {}, -torque.value, point}, rows);
}

}  // namespace

Joint joint_at(const std::vector<BodyState>& bodies, const std::array<int, 2>& joined, const Vec3& point,
               const Vec3& axis) {
    Joint joint{joined};
    for (const int side : {0, 1}) {
        const Pose pose = joined[side] == the_world ? Pose{} : bodies[joined[side]].pose;
        joint.mounts[side] = {to_local(pose, point), inverse(pose.rotation) * z_onto(axis)};
    }
    return joint;
}

void add_joint_rows(const Rig& rig, const Joint& joint, Freedom freedom, Frames frames, Rows& rows) {
    const double size = smaller_size(rig, joint.bodies[0], joint.bodies[1]);
    const std::array ends{Anchor{joint.bodies[0], joint.mounts[0].position},
                          Anchor{joint.bodies[1], joint.mounts[1].position}};
    if (freedom == Freedom::slides) {
        for (const Vec3& axis : {x_axis, y_axis})
            add_offset_row(ends, rotate(joint.mounts[1].rotation, axis), size, frames, rows);
    } else {
        add_ball_rows(ends, size, frames, rows);
    }
    add_square_row(joint, z_axis, x_axis, size, frames, rows);
    add_square_row(joint, z_axis, y_axis, size, frames, rows);
    if (freedom != Freedom::turns) add_square_row(joint, x_axis, y_axis, size, frames, rows);
}

void add_ball_rows(const std::array<Anchor, 2>& ends, double size, Frames frames, Rows& rows) {
    for (const Vec3& axis : {x_axis, y_axis, z_axis}) add_offset_row(ends, axis, size, frames, rows);
}

double smaller_size(const Rig& rig, int first, int second) {
    double size = forever;
    for (const int body : {first, second}) {
        if (body != the_world && !is_endless(hull_at(rig, body))) size = std::min(size, hull_at(rig, body).size);
    }
    return size < forever ? size : 1;
}

}  // namespace freebody
