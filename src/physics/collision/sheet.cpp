#include "physics/collision/sheet.hpp"

#include <algorithm>

namespace freebody {
namespace {

struct Sheet {
    const TrackPiece& piece;
    const BodyFrame& frame;
    double side = 1;
    double half_width = 0;  ///< m
};

/// For the part of a body that is `padding` from a point.
ContactPoint touch_at(const DualVec& point, double padding, const Dual& height, const DualVec& outwards) {
    const Dual gap = height - Dual{padding};
    return {
        .point = point - Dual{padding + gap.value / 2, gap.rate / 2} * outwards, .normal = -outwards, .gap = gap.value};
}

void bound_by_ends(const Vec3& point, const Sheet& sheet, ContactPoint& contact) {
    const Vec3 local = transposed_times(sheet.frame.axes, point - sheet.frame.position);
    const auto& [first, last] = sheet.piece.ends;
    add_room(dot(local - first.point, first.along), contact);
    add_room(dot(last.point - local, last.along), contact);
}

void bound_by_sides(const Sheet& sheet, ContactPoint& contact) {
    add_room(sheet.half_width - std::abs(dot(contact.point.value - sheet.frame.position, sheet.frame.axes.z)), contact);
}

ContactPoint point_against(const DualVec& point, double padding, const Sheet& sheet) {
    const OverSheet over = over_sheet(sheet.piece, sheet.frame, point);
    ContactPoint contact = touch_at(point, padding, Dual{sheet.side} * over.height, sheet.side * over.normal);
    bound_by_ends(point.value, sheet, contact);
    bound_by_sides(sheet, contact);
    return contact;
}

/// For a point that is beyond the side whose outward direction, in the track's axes, is `side`.
ContactPoint point_against_side(const DualVec& point, double padding, const Vec3& side, const Sheet& sheet) {
    const OverSheet over = over_sheet(sheet.piece, sheet.frame, point);
    const DualVec outwards = carried_direction(sheet.frame, side);
    const Dual beyond = dot(point - carried_point(sheet.frame, {}), outwards) - Dual{sheet.half_width};
    const DualVec offset = over.height * over.normal + beyond * outwards;
    ContactPoint contact =
        touch_at(point, padding, square_root(dot(offset, offset)), direction_of(offset, outwards.value));
    bound_by_ends(point.value, sheet, contact);
    add_room(beyond.value, contact);
    return contact;
}

/// Newton's method on the height, round the rim from `seed`. The last round's rates are those of the answer.
ContactPoint rim_against(const Element& rim, const BodyFrame& frame, Vec3 seed, const Sheet& sheet) {
    const DualVec centre = carried_point(frame, rim.origin);
    const DualVec axis = carried_direction(frame, rim.direction);
    for (int round = 0;; ++round) {
        const DualVec radial = direction_of(across(DualVec{seed, {}}, axis), perpendicular(axis.value));
        const DualVec tangent = cross(axis, radial);
        const OverSheet over = over_sheet(sheet.piece, sheet.frame, centre + rim.radius * radial);
        const Dual slope = dot(tangent, sheet.side * over.normal);
        const double along = dot(tangent.value, cross(sheet.frame.axes.z, over.normal.value));
        const double bend =
            sheet.side * (rim.radius * over.bend * square(along) - dot(radial.value, over.normal.value));
        const double safe_bend = std::max({bend, 2 * std::abs(slope.value), 1e-12});
        const double turn = -slope.value / safe_bend;
        seed = unit(radial.value + turn * tangent.value);
        if (std::abs(turn) > 1e-11 && round < 30) continue;
        const DualVec lowest{seed, radial.rate - slope.rate / safe_bend * tangent.value};
        ContactPoint contact = point_against(centre + rim.radius * lowest, 0, sheet);
        add_room(rim.radius * (bend - 1e-7), contact);  // a rim that lies flat has no lowest point
        contact.seed = seed;
        return contact;
    }
}

/// The point of a bend at which its normal to the left is `normal`.
DualVec point_facing(const DualVec& normal, const Sheet& sheet) {
    const TrackPiece& piece = sheet.piece;
    const DualVec middle = carried_point(sheet.frame, piece.middle.point);
    if (is_tip(piece)) return middle;
    const DualVec along = carried_direction(sheet.frame, piece.middle.along);
    const DualVec left = carried_direction(sheet.frame, left_of(piece.middle.along));
    const Dual sine = dot(normal, -along);
    return middle + (sine / Dual{piece.curvature}) * (along + (sine / (Dual{1} + dot(normal, left))) * left);
}

ContactPoint line_against(const Element& line, const BodyFrame& frame, const Vec3& seed, const Sheet& sheet) {
    const DualVec origin = carried_point(frame, line.origin);
    const DualVec direction = carried_direction(frame, line.direction);
    const DualVec z = carried_direction(sheet.frame, {0, 0, 1});
    DualVec outwards = direction_of(cross(z, direction), seed);
    if (dot(outwards.value, seed) < 0) outwards = -outwards;
    const DualVec offset = point_facing(sheet.side * outwards, sheet) - origin;
    const DualVec tangent = cross(z, outwards);
    const Dual along = dot(offset, tangent) / dot(direction, tangent);
    ContactPoint contact = touch_at(origin + along * direction, line.radius, dot(-offset, outwards), outwards);
    contact.seed = outwards.value;

    // By angle, since a slight bend would magnify the least turn of the line into a great distance along it.
    const double lever = line.half_length / std::max(1.0, line.half_length * std::abs(sheet.piece.curvature));
    const Vec3 facing = transposed_times(sheet.frame.axes, outwards.value);
    add_room(lever * dot(facing, sheet.piece.ends[0].along), contact);
    add_room(-lever * dot(facing, sheet.piece.ends[1].along), contact);
    add_room(line.half_length - along.value, contact);
    add_room(line.half_length + along.value, contact);
    bound_by_sides(sheet, contact);
    return contact;
}

}  // namespace

// In a form that loses nothing to rounding as the curvature goes to zero.
OverSheet over_sheet(const TrackPiece& piece, const BodyFrame& frame, const DualVec& point) {
    const DualVec along = carried_direction(frame, piece.middle.along);
    const DualVec left = carried_direction(frame, left_of(piece.middle.along));
    const DualVec offset = point - carried_point(frame, piece.middle.point);
    const Dual x = dot(offset, along);
    const Dual y = dot(offset, left);
    if (is_tip(piece)) return {square_root(x * x + y * y), direction_of(x * along + y * left, left.value)};
    const Dual k{piece.curvature};
    const DualVec inwards = left - k * (x * along + y * left);
    const Dual share = square_root(dot(inwards, inwards));  // of the radius, from the centre to the point
    return {(y + y - k * (x * x + y * y)) / (Dual{1} + share), direction_of(inwards, left.value),
            -piece.curvature / std::max(share.value, 1e-9)};
}

ContactPoint against_sheet(const Element& element, const BodyFrame& frame, const Element& sheet_element,
                           const BodyFrame& sheet_frame, const Feature& feature) {
    const Sheet sheet{*sheet_element.piece, sheet_frame, feature.side, sheet_element.half_length};
    if (sheet_element.direction != Vec3{})
        return point_against_side(carried_point(frame, element.origin), element.radius, sheet_element.direction, sheet);
    if (element.kind == ElementKind::circle) return rim_against(element, frame, feature.seed, sheet);
    if (element.kind == ElementKind::line) return line_against(element, frame, feature.seed, sheet);
    return point_against(carried_point(frame, element.origin), element.radius, sheet);
}

}  // namespace freebody
