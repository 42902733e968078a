#include "physics/collision/sheet.hpp"

#include <algorithm>

namespace freebody {
namespace {

struct Sheet {
    const TrackPiece& piece;
    const BodyFrame& frame;
    double side = 1;
    double half_width = 0;  ///< m
    Vec3 azimuth;           ///< of a lathe's facet
    double faceted = 0;     ///< m from a lathe's axis
    Vec3 overruns;          ///< m past each end of an outline's hollow
};

/// The plane in which a path is drawn: a track's own, or that through a lathe's axis and a point.
struct PathPlane {
    DualVec origin;
    DualVec x;
    DualVec y;

    DualVec direction(const Vec3& v) const { return v.x * x + v.y * y; }
};

PathPlane meridian_of(const TrackPiece& piece, const BodyFrame& frame, const DualVec& point, const Vec3& azimuth) {
    PathPlane plane{carried_point(frame, {}), carried_direction(frame, azimuth), carried_direction(frame, {0, 1, 0})};
    if (azimuth != Vec3{}) return plane;
    const DualVec outwards = across(point - plane.origin, plane.y);
    // On the axis, it is the way in which the point is leaving that.
    const bool on_axis = length(outwards.value) <= 1e-10 * (piece.length + std::abs(piece.middle.point.x));
    plane.x = on_axis ? DualVec{unit(outwards.rate, frame.axes.x)} : direction_of(outwards, {});
    if (on_axis && dot(plane.x.value, outwards.value) < 0) plane.x = -plane.x;
    return plane;
}

/// For the part of a body that is `padding` from a point.
ContactPoint touch_at(const DualVec& point, double padding, const Dual& height, const DualVec& outwards) {
    const Dual gap = height - Dual{padding};
    return {
        .point = point - Dual{padding + gap.value / 2, gap.rate / 2} * outwards, .normal = -outwards, .gap = gap.value};
}

void bound_by_ends(const OverSheet& over, const Sheet& sheet, ContactPoint& contact) {
    const auto& [first, last] = sheet.piece.ends;
    const double spare = sheet.azimuth == Vec3{} ? 0 : 4 * sheet.faceted;  // facets cross at the axis
    add_room(dot(over.place - first.point, first.along) + spare + sheet.overruns.x, contact);
    add_room(dot(last.point - over.place, last.along) + spare + sheet.overruns.y, contact);
}

void bound_by_sides(const Sheet& sheet, ContactPoint& contact) {
    if (sheet.piece.turned) return;
    add_room(sheet.half_width - std::abs(dot(contact.point.value - sheet.frame.position, sheet.frame.axes.z)), contact);
}

ContactPoint point_against(const DualVec& point, double padding, const Sheet& sheet) {
    const OverSheet over = over_sheet(sheet.piece, sheet.frame, point, sheet.azimuth);
    ContactPoint contact = touch_at(point, padding, Dual{sheet.side} * over.height, sheet.side * over.normal);
    bound_by_ends(over, sheet, contact);
    bound_by_sides(sheet, contact);
    if (sheet.faceted == 0) return contact;
    const double radius = length(across(point.value - sheet.frame.position, sheet.frame.axes.y));
    add_room(sheet.azimuth == Vec3{} ? radius - sheet.faceted / 2 : 2 * sheet.faceted - radius, contact);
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
    bound_by_ends(over, sheet, contact);
    add_room(beyond.value, contact);
    return contact;
}

/// 1/m: the height's second derivative along a unit vector.
double bend_along(const OverSheet& over, const Vec3& direction) {
    return over.bend * square(dot(direction, cross(over.across, over.normal.value))) +
           over.hoop * square(dot(direction, over.across));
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
        const double bend =
            sheet.side * (rim.radius * bend_along(over, tangent.value) - dot(radial.value, over.normal.value));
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

/// Newton's method on the height, along the line.
ContactPoint line_against_lathe(const Element& line, const BodyFrame& frame, double along, const Sheet& sheet) {
    const DualVec origin = carried_point(frame, line.origin);
    const DualVec direction = carried_direction(frame, line.direction);
    for (int round = 0;; ++round) {
        const OverSheet over = over_sheet(sheet.piece, sheet.frame, origin + along * direction);
        const Dual slope = dot(direction, sheet.side * over.normal);
        const double bend = sheet.side * bend_along(over, direction.value);
        const double safe_bend = std::max({bend, std::abs(slope.value) / line.half_length, 1e-12 / line.half_length});
        const double move = -slope.value / safe_bend;
        along += move;
        if (std::abs(move) > 1e-11 * line.half_length && round < 30 && std::abs(along) < 3 * line.half_length) continue;
        ContactPoint contact =
            point_against(origin + Dual{along, -slope.rate / safe_bend} * direction, line.radius, sheet);
        add_room(line.half_length - std::abs(along), contact);
        add_room(square(line.half_length) * bend - 1e-6 * line.half_length, contact);  // else its ends touch
        contact.seed = {along};
        return contact;
    }
}

/// The point of a dome whose outward normal is opposite to the face's.
ContactPoint face_against_lathe(const Element& face, const BodyFrame& frame, const Sheet& sheet) {
    const TrackPiece& piece = sheet.piece;
    const DualVec outwards = -carried_direction(frame, face.direction);
    const Vec3 centre = piece.middle.point + left_of(piece.middle.along) / piece.curvature;
    const DualVec up = carried_direction(sheet.frame, {0, 1, 0});
    const DualVec radial = direction_of(across(outwards, up), sheet.frame.axes.x);
    const double radius = 1 / std::abs(piece.curvature);
    // Rounding must not put a ball's centre off the axis, where its pole would be a ring.
    const double ring = std::abs(centre.x) > 1e-9 * radius ? centre.x : 0;
    const DualVec point = carried_point(sheet.frame, {0, centre.y}) + ring * radial + radius * outwards;
    const Dual gap = dot(carried_point(frame, face.origin) - point, outwards);
    ContactPoint contact = touch_at(point + gap * outwards, 0, gap, outwards);
    const Vec3 facing{dot(outwards.value, radial.value), dot(outwards.value, up.value)};
    add_room(radius * dot(facing, piece.ends[0].along), contact);
    add_room(-radius * dot(facing, piece.ends[1].along), contact);
    return contact;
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
OverSheet over_sheet(const TrackPiece& piece, const BodyFrame& frame, const DualVec& point, const Vec3& azimuth) {
    const PathPlane plane = piece.turned ? meridian_of(piece, frame, point, azimuth) : PathPlane{};
    const auto direction = [&](const Vec3& v) {
        return piece.turned ? plane.direction(v) : carried_direction(frame, v);
    };
    const DualVec along = direction(piece.middle.along);
    const DualVec left = direction(left_of(piece.middle.along));
    const DualVec offset = point - (DualVec{frame.position, frame.velocity} + direction(piece.middle.point));
    const Dual x = dot(offset, along);
    const Dual y = dot(offset, left);
    OverSheet over{.across = frame.axes.z};
    if (is_tip(piece)) {
        over.height = square_root(x * x + y * y);
        over.normal = direction_of(x * along + y * left, left.value);
    } else {
        const Dual k{piece.curvature};
        const DualVec inwards = left - k * (x * along + y * left);
        const Dual share = square_root(dot(inwards, inwards));  // of the radius, from the centre to the point
        over.height = (y + y - k * (x * x + y * y)) / (Dual{1} + share);
        over.normal = direction_of(inwards, left.value);
        over.bend = -piece.curvature / std::max(share.value, 1e-9);
    }
    over.place = transposed_times(frame.axes, point.value - frame.position);
    if (!piece.turned) return over;
    over.place = {dot(point.value - frame.position, plane.x.value), over.place.y};
    over.across = cross(plane.x.value, plane.y.value);
    over.hoop = over.place.x > 1e-7 * piece.length ? dot(over.normal.value, plane.x.value) / over.place.x : over.bend;
    return over;
}

Vec3 beside(const TrackPiece& piece, const BodyFrame& frame, const Vec3& point, const Vec3& direction) {
    return piece.turned ? meridian_of(piece, frame, {point}, {}).direction(direction).value : frame.axes * direction;
}

ContactPoint against_sheet(const Element& element, const BodyFrame& frame, const Element& sheet_element,
                           const BodyFrame& sheet_frame, const Feature& feature) {
    const Sheet sheet{*sheet_element.piece, sheet_frame,          feature.side,   sheet_element.half_length,
                      sheet_element.u,      sheet_element.radius, sheet_element.v};
    if (element.kind == ElementKind::plane) return face_against_lathe(element, frame, sheet);
    if (element.kind == ElementKind::line && sheet.piece.turned)
        return line_against_lathe(element, frame, feature.seed.x, sheet);
    if (sheet_element.direction != Vec3{})
        return point_against_side(carried_point(frame, element.origin), element.radius, sheet_element.direction, sheet);
    if (element.kind == ElementKind::circle) return rim_against(element, frame, feature.seed, sheet);
    if (element.kind == ElementKind::line) return line_against(element, frame, feature.seed, sheet);
    return point_against(carried_point(frame, element.origin), element.radius, sheet);
}

}  // namespace freebody
