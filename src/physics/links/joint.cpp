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

/// Keeps two anchors level along each of some directions, which are fixed in the world.
void add_offset_rows(const std::array<Anchor, 2>& ends, std::span<const Vec3> directions, double size, Frames frames,
                     Rows& rows) {
    const BodyFrame& first = frame_at(frames, ends[0].body);
    const BodyFrame& second = frame_at(frames, ends[1].body);
    const DualVec a = carried_direction(first, ends[0].at);
    const DualVec b = carried_direction(second, ends[1].at);
    const Vec3 on_first = first.position + a.value;
    const Vec3 on_second = second.position + b.value;
    const Vec3 drift = cross(first.spin, a.rate) - cross(second.spin, b.rate);
    for (const Vec3& way : directions) {
        add_row({.gap = dot(way, on_first - on_second), .bias = dot(way, drift), .size = size}, rows);
        add_term({ends[0].body, way, cross(a.value, way), on_first}, rows);
        add_term({ends[1].body, -way, cross(way, b.value), on_second}, rows);
    }
}

}  // namespace

void add_square_rows(const Joint& joint, bool turns, double size, Frames frames, Rows& rows) {
    const BodyFrame& first = frame_at(frames, joint.bodies[0]);
    const BodyFrame& second = frame_at(frames, joint.bodies[1]);
    const Vec3 point = first.position + first.axes * joint.mounts[0].position;
    const auto add = [&](const DualVec& a, const DualVec& b) {
        const DualVec torque = size * cross(a, b);
        add_row({.gap = size * dot(a.value, b.value),
                 .bias = dot(first.spin - second.spin, torque.rate),
                 .size = size,
                 .couple = true},
                rows);
        add_term({joint.bodies[0], {}, torque.value, point}, rows);
        add_term({joint.bodies[1], {}, -torque.value, point}, rows);
    };
    const Mat3 own = to_matrix(joint.mounts[0].rotation);
    const Mat3 other = to_matrix(joint.mounts[1].rotation);
    const DualVec axis = carried_direction(first, own.z);
    const DualVec other_y = carried_direction(second, other.y);
    add(axis, carried_direction(second, other.x));
    add(axis, other_y);
    if (!turns) add(carried_direction(first, own.x), other_y);
}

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
        const Mat3 axes = to_matrix(joint.mounts[1].rotation);
        add_offset_rows(ends, std::array{axes.x, axes.y}, size, frames, rows);
    } else {
        add_ball_rows(ends, size, frames, rows);
    }
    // A particle has no angle by which to hold anything.
    const auto is_point = [&](int body) { return body != the_world && is_particle(rig.model->bodies[body].shape); };
    if (freedom == Freedom::none && (is_point(joint.bodies[0]) || is_point(joint.bodies[1]))) return;
    add_square_rows(joint, freedom == Freedom::turns, size, frames, rows);
}

void add_ball_rows(const std::array<Anchor, 2>& ends, double size, Frames frames, Rows& rows) {
    add_offset_rows(ends, std::array{x_axis, y_axis, z_axis}, size, frames, rows);
}

double smaller_size(const Rig& rig, int first, int second) {
    double size = infinity;
    for (const int body : {first, second}) {
        if (body != the_world && !is_endless(hull_at(rig, body))) size = std::min(size, hull_at(rig, body).size);
    }
    return size < infinity ? size : 1;
}

}  // namespace freebody
