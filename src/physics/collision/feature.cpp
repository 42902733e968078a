#include "physics/collision/feature.hpp"

#include <algorithm>

#include "physics/collision/sheet.hpp"

namespace freebody {
namespace {

/// An element in world axes.
struct Moving {
    const Element& element;
    const BodyFrame& frame;
    DualVec origin;
    DualVec direction;
};

Moving moving(const Element& element, const BodyFrame& frame) {
    return {element, frame, carried_point(frame, element.origin), carried_direction(frame, element.direction)};
}

void bound_by_line(const Moving& line, const Vec3& point, ContactPoint& contact) {
    const double along = dot(point - line.origin.value, line.direction.value);
    add_room(line.element.half_length - along, contact);
    add_room(line.element.half_length + along, contact);
}

/// The side of a track's bend is part of a circle, and so are an outline's bent edges and sides.
void bound_by_arc(const Moving& arc, ContactPoint& contact) {
    if (arc.element.piece->turned) return;
    const Vec3 local = transposed_times(arc.frame.axes, contact.point.value - arc.frame.position);
    const auto& [first, last] = arc.element.piece->ends;
    const Vec3& overruns = arc.element.v;
    add_room(
        std::min(dot(local - first.point, first.along) + overruns.x, dot(last.point - local, last.along) + overruns.y),
        contact);
}

void bound_by_plane(const Moving& plane, const Vec3& point, ContactPoint& contact) {
    const Element& face = plane.element;
    if (face.border == Border::endless) return;
    const Vec3 offset = transposed_times(plane.frame.axes, point - plane.origin.value);
    if (face.border == Border::figure)
        return add_room(-nearest_border(face.figure->contours, offset).distance, contact);
    if (face.border == Border::disc) {
        add_room(face.radius - length(across(offset, face.direction)), contact);
        return;
    }
    const double width = length(face.u);
    const double height = length(face.v);
    const double u = dot(offset, face.u) / width;
    const double v = dot(offset, face.v) / height;
    if (face.border == Border::rectangle) {
        for (const double room : {width / 2 - u, width / 2 + u, height / 2 - v, height / 2 + v})
            add_room(room, contact);
        return;
    }
    add_room(width / 3 + u, contact);
    add_room(height / 3 + v, contact);
    add_room((width * height / 3 - u * height - v * width) / length({width, height, 0}), contact);
}

/// The radius by which an element's surface stands off from it.
double padding(const Element& element) { return element.kind <= ElementKind::line ? element.radius : 0; }

void join(const Moving& a, const DualVec& on_a, const Moving& b, const DualVec& on_b, ContactPoint& contact) {
    const double pad_a = padding(a.element);
    const double pad_b = padding(b.element);
    const Dual gap = dot(on_b - on_a, contact.normal) - Dual{pad_a + pad_b, 0};
    contact.gap = gap.value;
    // Measured from the smaller padding, so that a planet's radius does not magnify the normal's rounding.
    const Dual depth{std::min(pad_a, pad_b) + gap.value / 2, gap.rate / 2};
    contact.point = pad_a <= pad_b ? on_a + depth * contact.normal : on_b - depth * contact.normal;
}

struct OnCurve {
    DualVec point;
    DualVec tangent;
};

OnCurve nearest_on(const Moving& curve, const DualVec& from) {
    const DualVec offset = from - curve.origin;
    if (curve.element.kind == ElementKind::line) {
        return {curve.origin + dot(offset, curve.direction) * curve.direction, curve.direction};
    }
    const DualVec outwards = across(offset, curve.direction);
    const DualVec radial = direction_of(outwards, perpendicular(curve.direction.value));
    const double radius = curve.element.radius;
    return {curve.origin + radius * radial, cross(curve.direction, radial)};
}

void point_against(const Moving& a, const DualVec& point, const Moving& b, ContactPoint& contact) {
    DualVec foot = b.origin;
    if (b.element.kind == ElementKind::plane) {
        contact.normal = -b.direction;
        foot = point - dot(point - b.origin, b.direction) * b.direction;
        bound_by_plane(b, point.value, contact);
    } else {
        if (b.element.kind != ElementKind::point) foot = nearest_on(b, point).point;
        if (b.element.kind == ElementKind::line) bound_by_line(b, point.value, contact);
        const Vec3 sideways = b.element.kind == ElementKind::point ? Vec3{0, 1, 0} : perpendicular(b.direction.value);
        contact.normal = direction_of(foot - point, sideways);
    }
    for (int i = 0; i < contact.bounds && a.element.kind == ElementKind::point; ++i)
        contact.room[i] += a.element.half_length;
    join(a, point, b, foot, contact);
}

void cross_curves(const DualVec& tangent_a, const DualVec& tangent_b, double side, ContactPoint& contact) {
    const DualVec product = cross(tangent_a, tangent_b);
    contact.crossing = length(product.value);
    contact.normal = side * direction_of(product, perpendicular(tangent_a.value));
}

void line_against_line(const Moving& a, const Moving& b, double side, ContactPoint& contact) {
    cross_curves(a.direction, b.direction, side, contact);
    const DualVec inward = cross(b.direction, contact.normal);
    const Dual slant = dot(a.direction, inward);
    const Dual along = slant.value == 0 ? Dual{} : dot(b.origin - a.origin, inward) / slant;
    const DualVec on_a = a.origin + along * a.direction;
    bound_by_line(a, on_a.value, contact);
    bound_by_line(b, on_a.value, contact);
    join(a, on_a, b, nearest_on(b, on_a).point, contact);
}

void circle_against_plane(const Moving& circle, const Moving& plane, const Vec3& seed, ContactPoint& contact) {
    const DualVec downhill = across(-plane.direction, circle.direction);
    // The lowest point jumps across as the circle passes through flat. Keeping to the seed's side stays smooth.
    const double tilt = dot(downhill.value, seed);
    const DualVec radial = (tilt < 0 ? -1.0 : 1.0) * direction_of(downhill, seed);
    point_against(circle, circle.origin + circle.element.radius * radial, plane, contact);
    add_room(circle.element.radius * (tilt - 1e-7), contact);
    contact.seed = radial.value;
}

/// How far round the circle the nearest point to the curve is, by one round of Newton's method on the distance.
double turn_to_nearest(const Moving& circle, const Moving& curve, const Vec3& radial, double& bend) {
    const double radius = circle.element.radius;
    const Vec3 tangent = cross(circle.direction.value, radial);
    const Vec3 offset = circle.origin.value + radius * radial - curve.origin.value;
    Vec3 apart = across(offset, curve.direction.value);
    double following = square(dot(tangent, curve.direction.value));  // how the curve's nearest point keeps up
    if (curve.element.kind == ElementKind::circle) {
        const double own = curve.element.radius;
        const double distance = length(apart);
        const Vec3 outwards = distance > 0 ? apart / distance : perpendicular(curve.direction.value);
        following = own / std::max(distance, 1e-6 * own) * square(dot(tangent, cross(curve.direction.value, outwards)));
        apart = offset - own * outwards;
    }
    const double slope = dot(tangent, apart);
    bend = std::max(radius * (1 - following) - dot(radial, apart), std::max(2 * std::abs(slope), 1e-12 * radius));
    return -slope / bend;
}

/// The direction of that point from the centre, sought from `seed`.
DualVec radial_nearest(const Moving& circle, const Moving& curve, const Vec3& seed) {
    const Vec3& axis = circle.direction.value;
    const Vec3 anyhow = perpendicular(axis);
    Vec3 guess = unit(across(seed, axis), anyhow);
    double bend = 1;
    for (int round = 0; round <= 30; ++round) {
        const double turn = turn_to_nearest(circle, curve, guess, bend);
        guess = unit(guess + turn * cross(axis, guess));
        if (std::abs(turn) < 1e-11) break;
    }
    const DualVec radial = direction_of(across(DualVec{guess, {}}, circle.direction), anyhow);
    const DualVec tangent = cross(circle.direction, radial);
    const DualVec point = circle.origin + circle.element.radius * radial;
    return {radial.value,
            radial.rate - dot(tangent, point - nearest_on(curve, point).point).rate / bend * tangent.value};
}

void circle_against_curve(const Moving& circle, const Moving& curve, const Feature& feature, ContactPoint& contact) {
    const DualVec radial = radial_nearest(circle, curve, feature.seed);
    const DualVec point = circle.origin + circle.element.radius * radial;
    contact.seed = radial.value;
    if (padding(curve.element) > 0) {
        point_against(circle, point, curve, contact);
        return;
    }
    const OnCurve other = nearest_on(curve, point);
    cross_curves(cross(circle.direction, radial), other.tangent, feature.side, contact);
    if (curve.element.kind == ElementKind::line) bound_by_line(curve, point.value, contact);
    join(circle, point, curve, other.point, contact);
}

// Cosines of a Chord.
constexpr double shortest_chord = 1 - 1e-8;
constexpr double well_past_rim = 1.01;

/// Where a curve's shadow on a circle's plane cuts the circle.
struct Chord {
    DualVec towards;  ///< its middle, from the centre
    Dual cosine;      ///< of half the angle that it spans; beyond ±1 if there is none
};

Chord chord_of(const Moving& circle, const Moving& curve) {
    const double radius = circle.element.radius;
    const DualVec offset = across(curve.origin - circle.origin, circle.direction);
    const Vec3 anyhow = perpendicular(circle.direction.value);
    if (curve.element.kind == ElementKind::line) {
        const DualVec towards = direction_of(cross(circle.direction, curve.direction), anyhow);
        return {towards, dot(towards, offset) / Dual{radius}};
    }
    const DualVec towards = direction_of(offset, anyhow);
    const Dual distance = dot(towards, offset);
    // Rims with nearly one centre cross nowhere in particular.
    if (distance.value < 1e-3 * radius) return {towards, {2}};
    return {towards, (Dual{square(radius) - square(curve.element.radius)} / distance + distance) / Dual{2 * radius}};
}

void end_of_chord(const Moving& circle, const Moving& curve, double side, ContactPoint& contact) {
    const auto [towards, cosine] = chord_of(circle, curve);
    const DualVec radial =
        cosine * towards + side * (square_root(Dual{1} - cosine * cosine) * cross(circle.direction, towards));
    const DualVec point = circle.origin + circle.element.radius * radial;
    contact.normal = circle.direction;
    add_room(circle.element.radius * (shortest_chord - std::abs(cosine.value)), contact);
    if (curve.element.kind == ElementKind::line) bound_by_line(curve, point.value, contact);
    join(circle, point, curve, nearest_on(curve, point).point, contact);
}

void past_rim(const Moving& circle, const Moving& line, ContactPoint& contact) {
    const auto [towards, cosine] = chord_of(circle, line);
    const double radius = circle.element.radius;
    point_against(circle, circle.origin + std::copysign(radius, cosine.value) * towards, line, contact);
    add_room(radius * (std::abs(cosine.value) - shortest_chord), contact);
    add_room(radius * (well_past_rim - std::abs(cosine.value)), contact);
}

/// The element that the contact point is found on: a point before a circle, a circle before the rest.
int precedence(const Element& element) {
    if (element.kind == ElementKind::sheet) return 3;
    return element.kind == ElementKind::point ? 0 : element.kind == ElementKind::circle ? 1 : 2;
}

/// The two directions in a circle's plane whose component along the unit vector `u` is `cosine`.
void add_seed_pair(const Vec3& axis, const Vec3& u, double cosine, Seeds& seeds) {
    const double c = std::clamp(cosine, -1.0, 1.0);
    const Vec3 aside = std::sqrt(1 - c * c) * cross(axis, u);
    seeds.directions[seeds.count++] = c * u + aside;
    if (std::abs(c) < 1) seeds.directions[seeds.count++] = c * u - aside;
}

}  // namespace

ContactPoint contact_at(const Feature& feature, const BodyFrame& first, const BodyFrame& second) {
    // Between equals a track's element comes second, so that a feature means the same whichever body is first.
    const int order = precedence(feature.second) - precedence(feature.first);
    const bool swapped = order < 0 || (order == 0 && feature.first.piece != nullptr);
    const Moving a = swapped ? moving(feature.second, second) : moving(feature.first, first);
    const Moving b = swapped ? moving(feature.first, first) : moving(feature.second, second);
    ContactPoint contact;
    if (b.element.kind == ElementKind::sheet) {
        contact = against_sheet(a.element, a.frame, b.element, b.frame, feature);
        if (a.element.kind == ElementKind::plane) bound_by_plane(a, contact.point.value, contact);
    } else if (a.element.kind == ElementKind::point) {
        point_against(a, a.origin, b, contact);
    } else if (a.element.kind == ElementKind::line) {
        line_against_line(a, b, feature.side, contact);
    } else if (b.element.kind == ElementKind::plane) {
        circle_against_plane(a, b, feature.seed, contact);
    } else if (feature.chord && feature.side == 0) {
        past_rim(a, b, contact);
    } else if (feature.chord) {
        end_of_chord(a, b, feature.side, contact);
    } else {
        circle_against_curve(a, b, feature, contact);
    }
    for (const Moving* each : {&a, &b}) {
        const Element& element = each->element;
        const bool round =
            element.kind == ElementKind::circle || (element.kind == ElementKind::line && element.radius > 0);
        if (round && element.piece != nullptr) bound_by_arc(*each, contact);
    }
    if (swapped) contact.normal = -contact.normal;
    return contact;
}

bool lies_flat(const Element& circle, const BodyFrame& frame, const Element& curve, const BodyFrame& curve_frame,
               double tolerance) {
    const Moving rim = moving(circle, frame);
    const Moving other = moving(curve, curve_frame);
    if (curve.kind == ElementKind::circle)
        return circle.radius * length(cross(rim.direction.value, other.direction.value)) < tolerance;
    const double slope = std::abs(dot(rim.direction.value, other.direction.value));
    if (slope > 1e-5) return false;
    const double cosine = std::abs(chord_of(rim, other).cosine.value);
    const double sine = std::sqrt(std::max(0.0, 1 - square(cosine)));
    if (padding(curve) == 0) return slope * circle.radius * sine < tolerance;
    return cosine < well_past_rim && slope * circle.radius * std::max(sine, 0.01) < tolerance;
}

double min_room(const ContactPoint& contact) {
    double min = infinity;
    for (int i = 0; i < contact.bounds; ++i) min = std::min(min, contact.room[i]);
    return min;
}

Seeds seeds_between(const Element& circle, const BodyFrame& frame, const Element& other, const BodyFrame& other_frame) {
    const Vec3 axis = frame.axes * circle.direction;
    const Vec3 direction = other_frame.axes * other.direction;
    const Vec3 offset = carried_point(other_frame, other.origin).value - carried_point(frame, circle.origin).value;
    const double radius = circle.radius;
    const Vec3 lean = across(direction, axis);
    const bool leans = length(lean) > 1e-9;
    Seeds seeds;
    if (other.kind == ElementKind::line) {
        if (leans) {  // where the line's shadow on the circle's plane cuts the circle
            const Vec3 u = unit(cross(axis, direction));
            add_seed_pair(axis, u, dot(u, offset) / radius, seeds);
        }
        const double steepness = dot(direction, axis);
        if (std::abs(steepness) > 0.05) {  // towards where it pierces that plane
            seeds.directions[seeds.count++] =
                unit(offset - dot(offset, axis) / steepness * direction, perpendicular(axis));
        }
        return seeds;
    }
    const Vec3 sideways = across(offset, axis);
    const double distance = length(sideways);
    const Vec3 towards = unit(sideways, perpendicular(axis));
    if (distance > 0) {  // where they would cross if they lay in one plane
        add_seed_pair(axis, towards,
                      (square(radius) + square(distance) - square(other.radius)) / (2 * radius * distance), seeds);
    }
    if (leans) add_seed_pair(axis, unit(lean), dot(offset, direction) / (radius * length(lean)), seeds);
    for (const double cosine : {1.0, 0.0, -1.0}) add_seed_pair(axis, towards, cosine, seeds);
    return seeds;
}

}  // namespace freebody
