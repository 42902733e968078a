#include "physics/collision/outline_features.hpp"

#include <algorithm>

#include "physics/collision/sheet.hpp"
#include "physics/collision/thin.hpp"

namespace freebody {
namespace {

/// rad. Where either surface is round, the next feature takes over at once, so nothing may lean by more than rounding.
constexpr double no_lean = 1e-9;

/// Curves that cross at a smaller angle have a poorly defined normal, and their ends touch too.
constexpr double shallowest_crossing = 1e-3;

/// rad by which a corner's edges may lean towards a face. No corner can pass through one, so this is wide.
constexpr double corner_spread = 0.3;

/// An element, and a cylinder about the outline's z that holds it.
struct Shadow {
    const Element* element = nullptr;
    Vec3 centre;
    double radius = 0;
    double half_depth = 0;
};

Vec3 flat(const Vec3& v) { return {v.x, v.y, 0}; }

/// `to_plane` takes the element's own axes to the outline's.
Shadow shadow_of(const Element& element, const BodyFrame& to_plane) {
    Vec3 centre = element.origin;
    Vec3 half = element.kind == ElementKind::line ? element.half_length * element.direction : Vec3{};
    double spread = element.radius;
    if (element.piece != nullptr) {
        centre = element.piece->middle.point + Vec3{0, 0, element.origin.z};
        half = {0, 0, element.half_length};
        spread = 0.6 * element.piece->length;
    } else if (element.border == Border::rectangle) {
        half = element.v / 2;
        spread = length(element.u) / 2;
    } else if (element.kind == ElementKind::plane && element.radius == 0) {
        spread = element.border == Border::endless ? infinity : length(element.u + element.v);
    }

    const bool spreads_level =
        element.piece != nullptr || element.kind == ElementKind::circle || element.border > Border::endless;
    const Vec3 reach = to_plane.axes * half;
    return {&element, to_plane.position + to_plane.axes * centre, spread + length(flat(reach)),
            spread * (spreads_level ? length(flat(to_plane.axes.z)) : 1) + std::abs(reach.z)};
}

/// A body's elements that are near the other body.
struct Shadows {
    std::vector<Shadow> points;
    std::vector<Shadow> lines;
    std::vector<Shadow> circles;
    std::vector<Shadow> faces;  ///< planes and hollows
};

/// A direction in which the surface leaves a corner or an edge, in its body's axes.
struct WayOff {
    Vec3 direction;
    bool bulges = false;
};

std::array<WayOff, 3> ways_off(const Element& element, const Vec3& point) {
    if (element.kind == ElementKind::circle) {
        const Vec3 radial = unit(across(point - element.origin, element.direction));
        const bool hollow = element.piece != nullptr && element.piece->curvature < 0;
        return {{{-element.direction}, {hollow ? radial : -radial}}};
    }
    if (element.kind > ElementKind::line || element.radius > 0) return {};
    const bool is_corner = element.kind == ElementKind::point && element.u != Vec3{};
    return {{{element.u, element.bulges[0]},
             {element.v, element.bulges[1]},
             {is_corner ? unit({0, 0, -element.origin.z}) : Vec3{}}}};
}

bool is_round_along(const Element& element, const BodyFrame& frame, const Vec3& way) {
    if (element.kind == ElementKind::circle) return true;
    if (element.kind > ElementKind::line || element.radius == 0) return false;
    return element.kind == ElementKind::point || length(cross(way, frame.axes * element.direction)) > 0.05;
}

/// The direction from a rim's centre to the middle of its arc.
Vec3 middle_of(const Element& rim) { return unit(across(rim.piece->middle.point - rim.origin, rim.direction)); }

class FacingFeatures {
public:
    FacingFeatures(const Placed& a, const Placed& b, const ManifoldQuery& query,
                   const std::function<void(const FeaturePoint&)>& visit)
        : bodies_{a, b}, query_(query), scale_(scale_of(a, b)), visit_(visit) {}

    void run() {
        const std::array all{shadows_of(0), shadows_of(1)};
        for (const int side : {0, 1}) {
            each_near(all[side].points, all[1 - side].faces, side, &FacingFeatures::point_on);
            each_near(all[side].circles, all[1 - side].faces, side, &FacingFeatures::rim_on_face);
        }
        for (const int side : {0, 1}) {
            each_near(all[side].points, all[1 - side].lines, side, &FacingFeatures::point_on);
            each_near(all[side].circles, all[1 - side].lines, side, &FacingFeatures::rim_on_curve);
        }
        each_near(all[0].lines, all[1].lines, 0, &FacingFeatures::line_on_line);
        each_near(all[0].circles, all[1].circles, 0, &FacingFeatures::rim_on_curve);
        for (const int side : {0, 1}) {
            if (!is_sphere(bodies_[side])) continue;
            each_near(all[side].points, all[1 - side].circles, side, &FacingFeatures::point_on);
            each_near(all[side].points, all[1 - side].points, side, &FacingFeatures::point_on);
        }
    }

private:
    using Meet = void (FacingFeatures::*)(int side, const Element& own, const Element& other);

    Shadows shadows_of(int side) const {
        const BodyFrame& plane = bodies_[is_outline(bodies_[0]) ? 0 : 1].frame;
        const auto seen = [&](const Vec3& v) { return transposed_times(plane.axes, v); };
        const auto& [hull, frame, riding, coarse] = bodies_[side];
        const BodyFrame to_plane{seen(frame.position - plane.position),
                                 {seen(frame.axes.x), seen(frame.axes.y), seen(frame.axes.z)}};
        const Placed& other = bodies_[1 - side];
        const Vec3 middle = seen(other.frame.position - plane.position);
        const double range = is_endless(other.hull) ? infinity : other.hull.radius + query_.margin;
        Shadows near;
        const auto add = [&](const std::vector<Element>& elements, std::vector<Shadow>& list) {
            for (const Element& element : elements) {
                const Shadow shadow = shadow_of(element, to_plane);
                if (length(flat(shadow.centre - middle)) <= shadow.radius + range) list.push_back(shadow);
            }
        };
        add(hull.points, near.points);
        add(hull.lines, near.lines);
        add(hull.circles, near.circles);
        add(hull.planes, near.faces);
        add(hull.hollows, near.faces);
        return near;
    }

    void each_near(const std::vector<Shadow>& owns, const std::vector<Shadow>& others, int side, Meet meet) {
        for (const Shadow& own : owns) {
            for (const Shadow& other : others) {
                const Vec3 apart = own.centre - other.centre;
                const double slack = query_.margin + scale_.touch;
                if (std::abs(apart.z) <= own.half_depth + other.half_depth + slack &&
                    square(apart.x) + square(apart.y) <= square(own.radius + other.radius + slack))
                    (this->*meet)(side, *own.element, *other.element);
            }
        }
    }

    /// `own` is an element of body `side`.
    FeaturePoint meeting(int side, const Element& own, const Element& other, double sign, const Vec3& seed = {},
                         bool chord = false) const {
        FeaturePoint point{{side == 0 ? own : other, side == 0 ? other : own, sign, seed, chord}};
        point.contact = contact_at(point.feature, bodies_[0].frame, bodies_[1].frame);
        point.feature.seed = point.contact.seed;
        return point;
    }

    /// Calls `use(way, slope)` for each way off one body's element, in world axes, with its slope towards the other.
    template <class Use>
    void each_way(const FeaturePoint& point, int side, Use use) const {
        const BodyFrame& frame = bodies_[side].frame;
        const Vec3 outwards = (side == 0 ? 1.0 : -1.0) * point.contact.normal.value;
        const Vec3 place = point.contact.point.value - point.contact.gap / 2 * outwards - frame.position;
        for (WayOff way :
             ways_off(side == 0 ? point.feature.first : point.feature.second, transposed_times(frame.axes, place))) {
            way.direction = frame.axes * way.direction;
            use(way, dot(way.direction, outwards));
        }
    }

    /// A flat face may lie along a round side, and then touches it where each of its edges crosses.
    bool crosses_side(int side, const Element& edge, const Element& other) const {
        return edge.kind == ElementKind::line && edge.radius == 0 && other.kind == ElementKind::line &&
               is_round_along(other, bodies_[1 - side].frame, bodies_[side].frame.axes * edge.direction);
    }

    bool faces_other(const FeaturePoint& point, int side) const {
        const Element& own = side == 0 ? point.feature.first : point.feature.second;
        const Element& other = side == 0 ? point.feature.second : point.feature.first;
        const double spread =
            own.kind == ElementKind::point && other.kind >= ElementKind::plane ? corner_spread : query_.spread;
        // A stepped solver must hold a corner that has sunk, whatever else is as deep.
        const bool sunk = bodies_[side].coarse && point.contact.gap < 0 && own.kind == ElementKind::point &&
                          other.kind != ElementKind::point && other.radius > 0;
        bool faces = true;
        each_way(point, side, [&](const WayOff& way, double slope) {
            if (slope <= no_lean) return;
            const bool round = way.bulges || (is_round_along(other, bodies_[1 - side].frame, way.direction) &&
                                              !crosses_side(side, own, other));
            faces = faces && slope <= spread && (!round || sunk || point.feature.chord);
        });
        return faces;
    }

    void offer(const FeaturePoint& point) const {
        const ContactPoint& contact = point.contact;
        if (contact.gap <= query_.margin && contact.crossing >= shallowest_crossing && faces_other(point, 0) &&
            faces_other(point, 1))
            visit_(point);
    }

    /// With the sign that puts the edges' bodies behind them, or a round side's axis behind its surface.
    void offer_crossing(int side, const Element& own, const Element& other, const Vec3& seed = {}) {
        const FeaturePoint point = meeting(side, own, other, 1, seed);
        double lean = 0;
        for (const int each : {0, 1})
            each_way(point, each, [&](const WayOff& /*way*/, double slope) { lean += slope; });
        const auto is_side = [](const Element& each) { return each.kind == ElementKind::line && each.radius > 0; };
        const bool by_edges = lean != 0 && !is_side(own) && !is_side(other);
        const bool backwards = by_edges ? lean > 0 : point.contact.gap + own.radius + other.radius < 0;
        offer(backwards ? meeting(side, own, other, -1, seed) : point);
    }

    void point_on(int side, const Element& point, const Element& other) {
        if (other.kind < ElementKind::plane && point.radius == 0 && other.radius == 0) return;
        if (other.kind == ElementKind::plane) {
            const Vec3 inwards =
                transposed_times(bodies_[side].frame.axes, bodies_[1 - side].frame.axes * -other.direction);
            for (const WayOff& way : ways_off(point, {})) {
                if (dot(way.direction, inwards) > corner_spread) return;
            }
        }
        Element own = point;
        if (bodies_[side].hull.thin) own.half_length = hair_of(bodies_[0], bodies_[1]);
        offer(meeting(side, own, other, -1));  // a hollow is to the right of its piece
    }

    /// Two edges of flat ends that look the same way lie side by side, and never cross.
    bool are_abreast(int side, const Element& own, const Element& other) const {
        const auto end_of = [&](int body, const Element& edge) {
            return bodies_[body].frame.axes * unit({0, 0, edge.origin.z});
        };
        return dot(end_of(side, own), end_of(1 - side, other)) > 1 - square(shallowest_crossing) / 2;
    }

    void line_on_line(int side, const Element& own, const Element& other) {
        const Vec3 square_to_both =
            cross(bodies_[side].frame.axes * own.direction, bodies_[1 - side].frame.axes * other.direction);
        if (length(square_to_both) >= shallowest_crossing && !are_abreast(side, own, other))
            offer_crossing(side, own, other);
    }

    /// Whether a direction from a rim's centre, in world axes, leads near its arc, which spans 45° at most.
    bool is_near_arc(int side, const Element& rim, const Vec3& radial) const {
        return rim.piece == nullptr || dot(radial, bodies_[side].frame.axes * middle_of(rim)) > 0.8;
    }

    void rim_on_face(int side, const Element& rim, const Element& face) {
        if (rim.piece != nullptr && rim.piece->curvature < 0) return;
        const BodyFrame& frame = bodies_[side].frame;
        const BodyFrame& other = bodies_[1 - side].frame;
        const Vec3 axis = frame.axes * rim.direction;
        const Vec3 on_rim = rim.piece != nullptr ? rim.piece->middle.point : rim.origin;
        const bool hollow = face.kind == ElementKind::sheet;
        const Vec3 normal = hollow ? -over_sheet(*face.piece, other, carried_point(frame, on_rim)).normal.value
                                   : other.axes * face.direction;
        const Vec3 downhill = across(-normal, axis);
        if (hollow && length(downhill) < 0.3) {
            for (const double way : {-1.0, 1.0}) offer(meeting(side, rim, face, -1, way * cross(other.axes.z, axis)));
        } else if (hollow || !lies_on_face(rim, downhill, query_)) {
            if (is_near_arc(side, rim, unit(downhill))) offer(meeting(side, rim, face, -1, unit(downhill)));
        } else if (dot(axis, normal) < 0 && rim.piece == nullptr) {
            for (const Element& point : ring_of(rim, frame, normal, other, query_, scale_)) point_on(side, point, face);
        } else if (dot(axis, normal) < 0) {
            for (const Waypoint& at : {rim.piece->ends[0], rim.piece->middle})
                point_on(side, {.origin = at.point + Vec3{0, 0, rim.origin.z}}, face);
        }
    }

    void rim_on_curve(int side, const Element& rim, const Element& curve) {
        if (are_abreast(side, rim, curve)) return;
        const BodyFrame& frame = bodies_[side].frame;
        const BodyFrame& other = bodies_[1 - side].frame;
        const bool padded = curve.kind == ElementKind::line && curve.radius > 0;
        if (lies_flat(rim, frame, curve, other, scale_.fine)) {
            for (const double end : {-1.0, 1.0}) offer(meeting(side, rim, curve, end, {}, true));
            if (padded) offer(meeting(side, rim, curve, 0, {}, true));
            return;
        }
        const auto search_from = [&](const Vec3& seed) {
            padded ? offer(meeting(side, rim, curve, 1, seed)) : offer_crossing(side, rim, curve, seed);
        };
        const Seeds seeds = seeds_between(rim, frame, curve, other);
        for (int i = 0; i < seeds.count; ++i) {
            if (is_near_arc(side, rim, seeds.directions[i])) search_from(seeds.directions[i]);
        }
        // Those seeds are for a round side's axis, which may be far from where its surface is nearest.
        if (padded && rim.piece != nullptr) search_from(frame.axes * middle_of(rim));
    }

    std::array<Placed, 2> bodies_;
    const ManifoldQuery& query_;
    PairScale scale_;
    const std::function<void(const FeaturePoint&)>& visit_;
};

}  // namespace

void each_facing_feature(const Placed& a, const Placed& b, const ManifoldQuery& query,
                         const std::function<void(const FeaturePoint&)>& visit) {
    FacingFeatures(a, b, query, visit).run();
}

}  // namespace freebody
