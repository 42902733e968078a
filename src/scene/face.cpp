#include "scene/face.hpp"

#include "math/portable.hpp"

namespace freebody {

std::optional<TopFace> top_face(const Shape& shape, const Quat& rotation) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        return TopFace{{{0, box->size.y / 2, 0}, {}}, box->size.x / 2, box->size.z / 2};
    }
    if (const auto* ramp = std::get_if<Ramp>(&shape)) {
        const Quat tilt = rotation_about({0, 0, 1}, -portable::atan2(ramp->rise, ramp->run));
        return TopFace{
            {{ramp->run / 6, ramp->rise / 6, 0}, tilt}, length({ramp->run, ramp->rise, 0}) / 2, ramp->width / 2};
    }
    if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
        const double upward = rotate(rotation, {0, 0, 1}).y;
        if (square(upward) <= 0.5) return std::nullopt;
        const double side = upward > 0 ? 1 : -1;
        return TopFace{{{0, 0, side * cylinder->length / 2}, rotation_about({1, 0, 0}, side * pi / 2)},
                       cylinder->radius,
                       cylinder->radius};
    }
    if (std::holds_alternative<Ground>(shape)) return TopFace{};
    return std::nullopt;
}

std::optional<Pose> edge_of(const Shape& shape, const Pose& pose, Side side) {
    if (const std::optional<TopFace> face = top_face(shape, pose.rotation)) {
        if (face->half_x == infinity) return std::nullopt;
        return pose * face->pose * Pose{{sign_of(side) * face->half_x, 0, 0}};
    }
    const auto* wheel = std::get_if<Cylinder>(&shape);
    if (wheel == nullptr) return std::nullopt;
    const Vec3 level = unit(cross(Vec3{0, 1, 0}, rotate(pose.rotation, {0, 0, 1})));
    return Pose{pose.position + sign_of(side) * wheel->radius * (level.x < 0 ? -level : level)};
}

}  // namespace freebody
