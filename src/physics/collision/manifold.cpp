#include "physics/collision/manifold.hpp"

#include <algorithm>

#include "physics/collision/outline_contact.hpp"
#include "physics/collision/riding.hpp"
#include "physics/collision/thin.hpp"

namespace freebody {
namespace {

/// Curves that cross at a smaller angle add only a sliver to the patch, and their normal is poorly defined.
constexpr double shallow_crossing = 1e-3;
/// Those that cross at less than this are parallel.
constexpr double no_crossing = 1e-7;

/// A ring that is all but lined up with its own axes is lined up with them. Otherwise each landing would magnify the
/// rounding across a rocking can's plane.
Vec3 squared_up(const Vec3& radial) {
    return std::min(std::abs(radial.x), std::abs(radial.y)) < 1e-4 ? Vec3{1, 0, 0} : radial;
}

class ManifoldSearch {
public:
    ManifoldSearch(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points)
        : bodies_{a, b},
          query_(query),
          scale_(scale_of(a, b)),
          min_cosine_(1 - square(query.spread) / 2),
          points_(points) {}

    /// Where several features give one point, the first found is kept: faces before edges.
    void run() {
        for (const int side : {0, 1}) on_faces(side);
        for (const int side : {0, 1}) on_cylinder_side(side);
        on_crossing_lines();
        for (const int side : {0, 1}) on_rims(side);
        if (!shallow_ || points_.size() >= 3) return;
        const auto as_deep = [&](const FeaturePoint& p) {
            return p.contact.gap < shallow_->contact.gap + scale_.fine / 4;
        };
        if (std::none_of(points_.begin(), points_.end(), as_deep)) points_.push_back(*shallow_);
    }

private:
    /// The pair's normal, pointing out of one of its bodies.
    Vec3 outwards(int side) const { return side == 0 ? query_.axis.normal : -query_.axis.normal; }

    /// Whether an element comes near enough to its body's foremost point to touch the other body.
    bool in_front(int side, const Element& element) const {
        const Placed& body = bodies_[side];
        const Vec3 n = transposed_times(body.frame.axes, outwards(side));
        const double slant = dot(element.direction, n);
        if (element.kind == ElementKind::line && std::abs(slant) > query_.spread) return false;
        const double height = dot(element.origin, n) + std::abs(slant) * element.half_length +
                              element.radius * length(across(n, element.direction));
        return reach(body, outwards(side)) - height <= query_.margin - query_.axis.distance + scale_.touch;
    }

    /// `own` is an element of body `side`, `other` of its partner.
    void offer(int side, const Element& own, const Element& other, const Vec3& seed = {}) {
        Feature feature{side == 0 ? own : other, side == 0 ? other : own, 1, seed};
        if (other.kind == ElementKind::point && bodies_[1 - side].hull.thin)
            (side == 0 ? feature.second : feature.first).half_length = hair_of(bodies_[0], bodies_[1]);
        ContactPoint contact = contact_at(feature, bodies_[0].frame, bodies_[1].frame);
        if (dot(contact.normal.value, query_.axis.normal) < 0) {
            feature.side = -1;
            contact = contact_at(feature, bodies_[0].frame, bodies_[1].frame);
        }
        feature.seed = contact.seed;
        if (!holds(contact)) return;
        // The far face of a thin body is within the margin too, right behind the near one.
        const auto twin = std::find_if(points_.begin(), points_.end(), [&](const FeaturePoint& kept) {
            return length(across(kept.contact.point.value - contact.point.value, contact.normal.value)) <
                   2 * scale_.touch;
        });
        if (twin != points_.end()) {
            if (contact.crossing >= shallow_crossing && contact.gap < twin->contact.gap - 2 * scale_.touch)
                *twin = {feature, contact};
        } else if (contact.crossing >= shallow_crossing) {
            points_.push_back({feature, contact});
        } else if (!shallow_ || contact.gap < shallow_->contact.gap) {
            shallow_ = {feature, contact};
        }
    }

    bool holds(const ContactPoint& contact) const {
        if (contact.gap > query_.margin || contact.crossing < no_crossing || min_room(contact) < -scale_.fine / 2)
            return false;
        const Vec3& normal = contact.normal.value;
        if (dot(normal, query_.axis.normal) < min_cosine_) return false;
        const double min_separation = std::min(query_.axis.distance, 0.0) - query_.margin;
        return separation_along(bodies_[0], bodies_[1], normal) >= min_separation;
    }

    void on_faces(int side) {
        const Placed& other = bodies_[1 - side];
        for (const Element& plane : bodies_[side].hull.planes) {
            const Vec3 normal = bodies_[side].frame.axes * plane.direction;
            if (dot(normal, outwards(side)) < min_cosine_) continue;
            for (const Element& point : other.hull.points) {
                if (in_front(1 - side, point)) offer(side, plane, point);
            }
            for (const Element& circle : other.hull.circles) {
                if (in_front(1 - side, circle)) rim_on_face(side, plane, normal, circle);
            }
        }
    }

    void rim_on_face(int side, const Element& plane, const Vec3& normal, const Element& circle) {
        const BodyFrame& frame = bodies_[1 - side].frame;
        const Vec3 axis = frame.axes * circle.direction;
        const Vec3 downhill = across(-normal, axis);
        if (!lies_on_face(circle, downhill, query_)) return offer(side, plane, circle, downhill / length(downhill));
        for (const Element& point : ring_of(circle, frame, normal, bodies_[side].frame, query_, scale_))
            offer(side, plane, point);
    }

    void on_cylinder_side(int side) {
        const Hull& hull = bodies_[side].hull;
        if (!has_rims(hull) || !in_front(side, hull.lines[0])) return;
        for (const Element& point : bodies_[1 - side].hull.points) {
            if (in_front(1 - side, point)) offer(side, hull.lines[0], point);
        }
    }

    void on_crossing_lines() {
        if (bodies_[0].hull.lines.empty()) return;
        thread_local std::vector<const Element*> others;
        others.clear();
        for (const Element& other : bodies_[1].hull.lines) {
            if (in_front(1, other)) others.push_back(&other);
        }
        if (others.empty()) return;
        for (const Element& own : bodies_[0].hull.lines) {
            if (!in_front(0, own)) continue;
            const Vec3 along = transposed_times(bodies_[1].frame.axes, bodies_[0].frame.axes * own.direction);
            for (const Element* other : others) {
                if (length(cross(along, other->direction)) > no_crossing / 2) offer(0, own, *other);
            }
        }
    }

    void offer_chord(int side, const Element& circle, const Element& curve) {
        for (const double end : {-1.0, 1.0, 0.0}) {
            if (end == 0 && (curve.kind == ElementKind::circle || curve.radius == 0)) continue;
            const Feature feature{side == 0 ? circle : curve, side == 0 ? curve : circle, end, {}, true};
            const ContactPoint contact = contact_at(feature, bodies_[0].frame, bodies_[1].frame);
            if (holds(contact)) points_.push_back({feature, contact});
        }
    }

    void rim_on_curves(int side, const Element& circle, const std::vector<Element>& curves) {
        for (const Element& curve : curves) {
            if (!in_front(1 - side, curve)) continue;
            if (lies_flat(circle, bodies_[side].frame, curve, bodies_[1 - side].frame, scale_.fine)) {
                offer_chord(side, circle, curve);
                continue;
            }
            const Seeds seeds = seeds_between(circle, bodies_[side].frame, curve, bodies_[1 - side].frame);
            for (int i = 0; i < seeds.count; ++i) offer(side, circle, curve, seeds.directions[i]);
        }
    }

    void on_rims(int side) {
        for (const Element& circle : bodies_[side].hull.circles) {
            if (!in_front(side, circle)) continue;
            rim_on_curves(side, circle, bodies_[1 - side].hull.lines);
            if (side == 0) rim_on_curves(side, circle, bodies_[1].hull.circles);
        }
    }

    std::array<Placed, 2> bodies_;
    const ManifoldQuery& query_;
    PairScale scale_;
    double min_cosine_;
    std::vector<FeaturePoint>& points_;
    std::optional<FeaturePoint> shallow_;
};

/// Whether a sphere is so large, as a planet is, that its curve under a solid is lost in rounding. The solid would rock
/// on it thousands of times a second, by less than any reading shows.
bool is_flat_under(const Placed& sphere, const Placed& solid) {
    return is_sphere(sphere) && !is_sphere(solid) && !is_particle(solid.hull.shape) && !is_endless(solid.hull) &&
           square(solid.hull.radius) < sphere.hull.radius * scale_of(sphere, solid).fine;
}

/// The points that would touch the tangent plane, each held against the sphere itself.
void find_on_globe(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points) {
    static const Hull ground = hull_of(Ground{});
    const bool globe_first = is_sphere(a);
    const Placed& globe = globe_first ? a : b;
    const Vec3 up = unit((globe_first ? b : a).frame.position - globe.frame.position);
    BodyFrame tangent = globe.frame;
    tangent.position += globe.hull.radius * up;
    tangent.velocity = velocity_at(globe.frame, tangent.position);
    tangent.axes = {perpendicular(up), up, cross(perpendicular(up), up)};
    const Placed plane{ground, tangent};
    ManifoldSearch(globe_first ? plane : a, globe_first ? b : plane, query, points).run();
    for (FeaturePoint& point : points) {
        (globe_first ? point.feature.first : point.feature.second) = globe.hull.points[0];
        point.contact = contact_at(point.feature, a.frame, b.frame);
    }
}

}  // namespace

std::array<Element, ring_points> ring_of(const Element& rim, const BodyFrame& frame, const Vec3& normal,
                                         const BodyFrame& face, const ManifoldQuery& query, const PairScale& scale) {
    const Vec3 axis = frame.axes * rim.direction;
    const Vec3 downhill = across(-normal, axis);
    // One point of the ring goes where the rim is sinking, or else where it is lowest.
    const Vec3 sinking = cross(frame.spin - face.spin, normal);
    const double unrest = length(frame.spin - face.spin) + length(frame.velocity - face.velocity) / rim.radius;
    // Either must be well above a step's error, or the ring would be turned by that.
    const bool tilted = rim.radius * length(downhill) > 10 * scale.fine;
    const bool sinks = length(sinking) > std::max(1e-7 * unrest, query.resting_speed / rim.radius);
    Vec3 lead = sinks ? sinking : tilted ? downhill : frame.axes.x;
    if (query.ring_towards) {
        const Vec3 towards = across(*query.ring_towards - frame.position, axis);
        if (length(towards) > scale.touch) lead = towards;
    }
    const Vec3 local = transposed_times(frame.axes, lead);
    Vec3 radial = squared_up(unit({local.x, local.y, 0}));
    static_assert(ring_points == 8, "each round turns by 45°");
    std::array<Element, ring_points> ring;
    for (Element& point : ring) {
        point.origin = rim.origin + rim.radius * radial;
        radial = unit(radial + cross(Vec3{0, 0, 1}, radial));
    }
    return ring;
}

void find_manifold(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points) {
    points.clear();
    if (is_track(a) || is_track(b)) return find_track_points(a, b, query.margin, points);
    if (is_outline(a) || is_outline(b)) return find_outline_points(a, b, query, points);
    if (are_thin(a, b)) return find_thin_points(a, b, query, points);
    if (!is_sphere(a) && !is_sphere(b)) {
        ManifoldSearch(a, b, query, points).run();
        return;
    }
    if (is_flat_under(a, b) || is_flat_under(b, a)) find_on_globe(a, b, query, points);
    if (points.size() > 1) return;
    points.clear();
    const Feature feature = sphere_feature(a, b, scale_of(a, b).fine / 2);
    const ContactPoint contact = contact_at(feature, a.frame, b.frame);
    if (contact.gap <= query.margin) points.push_back({feature, contact});
}

}  // namespace freebody
