#include "scene/face.hpp"

#include "math/portable.hpp"

namespace freebody {

namespace {

/// The corners of its border.
std::vector<Vec3> corner_spots(const Outline& outline) {
    const Vec3 middle = point_at_spot(outline, {});
    const Vec3 half = point_at_spot(outline, {1, 1}) - middle;
    const auto spot_of = [&](const Vec3& point) {
        return Vec3{(point.x - middle.x) / half.x, (point.y - middle.y) / half.y};
    };
    std::vector<Vec3> spots;
    const Contour& border = outline.figure->contours[0];
    for (std::size_t i = 0; i < border.size(); ++i) {
        if (corner_between(border[(i + border.size() - 1) % border.size()], border[i]) != CornerKind::smooth)
            spots.push_back(spot_of(border[i].ends[0].point));
    }
    return spots;
}

}  // namespace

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
    if (const auto* stick = std::get_if<Stick>(&shape)) return TopFace{{}, stick->length / 2, 0};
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

Vec3 point_at_spot(const Shape& shape, const Vec3& spot) {
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 way;
        way[axis] = 1;
        const double high = farthest_point(shape, way)[axis];
        const double low = farthest_point(shape, -way)[axis];
        point[axis] = ((1 + spot[axis]) * high + (1 - spot[axis]) * low) / 2;
    }
    return point;
}

std::vector<Vec3> spots_of(const Shape& shape) {
    if (is_terrain(shape)) return {};
    if (is_particle(shape)) return {{}};
    if (is_thin(shape)) return {{-1, 0}, {1, 0}, {}};
    if (std::holds_alternative<Ramp>(shape)) return {{-1, -1}, {1, -1}, {-1, 1}};
    if (const auto* outline = std::get_if<Outline>(&shape)) return corner_spots(*outline);
    std::vector<Vec3> spots{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {}};
    if (std::holds_alternative<Box>(shape)) spots.insert(spots.end(), {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}});
    return spots;
}

}  // namespace freebody
