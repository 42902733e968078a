#include "lab/course.hpp"

#include "physics/collision/riding.hpp"
#include "physics/part_bodies.hpp"

namespace freebody {
namespace {

Course line_through(const Pose& pose, const Vec3& way) {
    return {.pose_at = [=](double along) { return Pose{pose.position + along * way, pose.rotation}; }, .way = way};
}

/// Half a turn each way from `pose`.
Course circle_through(const Pose& pose, const Vec3& pivot, const Vec3& axis) {
    const auto pose_at = [=](double angle) {
        const Quat turn = rotation_about(axis, angle);
        return Pose{pivot + rotate(turn, pose.position - pivot), turn * pose.rotation};
    };
    return {pose_at, -pi, pi};
}

/// A slack string, or one that goes over a pulley, leaves the body free.
std::optional<Course> course_on(const Link& link, const LinkReading& now, int body, const Pose& pose) {
    if (now.path.size() != 2) return std::nullopt;
    const auto swing = [&](const std::array<Anchor, 2>& ends) -> std::optional<Course> {
        if (now.length < (1 - 1e-6) * now.rest_length) return std::nullopt;
        return circle_through(pose, now.path[ends[0].body == body ? 1 : 0], {0, 0, 1});
    };
    if (const auto* rod = std::get_if<Rod>(&link.kind)) return swing(rod->ends);
    if (const auto* rope = std::get_if<Rope>(&link.kind))
        return rope->spools[0] || rope->spools[1] ? std::nullopt : swing(rope->ends);
    if (std::holds_alternative<Hinge>(link.kind)) return circle_through(pose, now.path[0], now.path[1] - now.path[0]);
    if (std::holds_alternative<Rail>(link.kind)) return line_through(pose, now.path[1] - now.path[0]);
    return std::nullopt;
}

std::optional<Course> course_on_seat(const Setup& setup, const Snapshot& now, int body) {
    const Placement& placement = placement_of(setup, {EntityType::body, body});
    if (!placement.seat) return std::nullopt;
    const auto* track = std::get_if<Track>(&setup.model->bodies[*placement.seat].shape);
    if (track == nullptr) return line_through(now.bodies[body].pose, rotate(placement.base.rotation, {1, 0, 0}));
    const auto pose_at = [track = *track, base = now.bodies[*placement.seat].pose,
                          shape = setup.model->bodies[body].shape](double along) {
        return base * resting_pose(track, shape, along);
    };
    return Course{pose_at, 0, length_of(*track)};
}

}  // namespace

std::optional<Course> course_of(const Setup& setup, const Snapshot& now, int body, const Vec3& way) {
    const Model& model = *setup.model;
    std::optional<Course> course;
    for (std::size_t i = 0; i < model.links.size(); ++i) {
        if (!now.links[i].exists || std::holds_alternative<Spring>(model.links[i].kind)) continue;
        bool holds_body = false;
        bool holds_another = false;
        each_body_of(model.links[i], [&](int each) {
            holds_body = holds_body || each == body;
            holds_another = holds_another || (each != body && each != the_world && model.bodies[each].active);
        });
        if (holds_body && holds_another) return std::nullopt;
        if (holds_body && !course) course = course_on(model.links[i], now.links[i], body, now.bodies[body].pose);
    }
    if (!course) course = course_on_seat(setup, now, body);
    return course ? course : line_through(now.bodies[body].pose, way);
}

}  // namespace freebody
