#include "physics/collision/outline_contact.hpp"

#include <algorithm>

#include "physics/collision/outline_features.hpp"
#include "physics/collision/thin.hpp"

namespace freebody {
namespace {

/// How far a point is outside a body, and the way out.
Separation outside_of(const Placed& body, const Vec3& point) {
    const auto* outline = std::get_if<Outline>(&body.hull.shape);
    if (outline == nullptr) {
        static const Hull speck = hull_of(Sphere{0});
        const BodyFrame frame{point};
        return separation(body, {speck, frame});
    }
    const Vec3 local = transposed_times(body.frame.axes, point - body.frame.position);
    const NearestBorder side = nearest_border(outline->figure->contours, local);
    const double over_end = std::abs(local.z) - outline->width / 2;
    const Vec3 end{0, 0, std::copysign(1.0, local.z)};
    if (side.distance <= 0 || over_end <= 0)
        return {body.frame.axes * (side.distance > over_end ? side.outwards : end), std::max(side.distance, over_end)};
    const Vec3 offset = side.distance * side.outwards + over_end * end;
    return {body.frame.axes * unit(offset), length(offset)};
}

/// Tells the features at which a pair overlaps from those whose elements have only passed each other: behind a wall, or
/// beside a face along which the two slide.
class OverlapTest {
public:
    OverlapTest(const Placed& a, const Placed& b) : bodies_{a, b} {
        for (const Placed& body : bodies_) {
            if (!body.hull.thin && !is_endless(body.hull))
                thickness_ = std::min(thickness_, min_dimension(body.hull.shape));
        }
    }

    double thickness() const { return thickness_; }

    /// As if the second body were moved by `shift`, and the feature's gap were then −`depth`.
    bool overlaps(const FeaturePoint& point, double depth, const Vec3& shift = {}) const {
        const ContactPoint& contact = point.contact;
        const Vec3& normal = contact.normal.value;
        const std::array<Vec3, 2> surface{contact.point.value - contact.gap / 2 * normal,
                                          contact.point.value + contact.gap / 2 * normal};
        const double needed = std::min(depth, thickness_) / 4;
        // Well within its bounds a feature slides along nothing, and a sharp edge may be in by far less than its gap.
        const double enough = min_room(contact) > needed ? needed / 100 : needed;
        const Vec3 z = bodies_[is_outline(bodies_[0]) ? 0 : 1].frame.axes.z;
        const Vec3 u = 2 * needed * unit(across(z, normal), perpendicular(normal));
        const Vec3 v = cross(normal, u);
        for (const int side : {1, 0}) {
            const Placed& own = bodies_[side];
            const Placed& other = bodies_[1 - side];
            const Vec3 moved = surface[side] + (side == 1 ? shift : -shift);
            const double outside = outside_of(other, moved).distance;
            if (outside <= -enough || (own.hull.thin && is_under(other, moved, outside, needed))) return true;
            if (other.hull.thin && shift == Vec3{} && is_cut_off(point, side, surface[side])) return true;
            if (outside > needed || own.hull.thin || other.hull.thin) continue;
            // Bodies of one width or height meet with their faces flush, so a little way in is tried too.
            for (const Vec3& in : {u, -u, v, -v, u + v, u - v, v - u, -u - v}) {
                if (outside_of(other, moved + in).distance <= -needed &&
                    outside_of(own, surface[side] + in).distance <= needed / 4)
                    return true;
            }
        }
        return false;
    }

    /// Whether a point is at a level, flat underside. A thin body is a hair tall, and cannot slide in under one.
    bool is_at_underside(const Placed& solid, const Vec3& point) const {
        const auto level_with = [&](const Element& face) {
            const Vec3 normal = solid.frame.axes * face.direction;
            return normal.y < -1 + 1e-6 &&
                   std::abs(dot(normal, point - carried_point(solid.frame, face.origin).value)) <=
                       2 * hair_of(bodies_[0], bodies_[1]);
        };
        return std::any_of(solid.hull.planes.begin(), solid.hull.planes.end(), level_with);
    }

private:
    /// Whether a stick has gone through behind an edge. One that is sharp and leans is not over the stick's nearest
    /// point.
    bool is_cut_off(const FeaturePoint& point, int side, const Vec3& on_edge) const {
        const Element& edge = side == 0 ? point.feature.first : point.feature.second;
        if (edge.kind != ElementKind::line || edge.radius > 0 || min_room(point.contact) < -point.contact.gap / 4)
            return false;
        const Element& stick = side == 0 ? point.feature.second : point.feature.first;
        if (stick.kind != ElementKind::line) return false;
        const Vec3& normal = point.contact.normal.value;
        const Vec3 inwards = bodies_[side].frame.axes * (edge.u + edge.v);
        const Vec3 behind = on_edge - point.contact.gap / std::abs(dot(inwards, normal)) * inwards;
        // Where the stick crosses the plane that halves the edge's angle.
        const Vec3 nearest = 2 * point.contact.point.value - on_edge;
        const Vec3 along = bodies_[1 - side].frame.axes * stick.direction;
        const Vec3 aside = cross(bodies_[side].frame.axes * edge.direction, normal);
        const Vec3 crossing = nearest + dot(behind - nearest, aside) / dot(along, aside) * along;
        // Any much less deep than the edge's own faces make it is at some other face.
        const double depth = length(behind - on_edge) * length(edge.u - edge.v) / 2;
        return outside_of(bodies_[side], crossing).distance < -depth / 2 &&
               outside_of(bodies_[1 - side], crossing).distance < -point.contact.gap / 4;
    }

    bool is_under(const Placed& solid, const Vec3& point, double outside, double needed) const {
        return outside <= 2 * hair_of(bodies_[0], bodies_[1]) && is_at_underside(solid, point) &&
               outside_of(solid, point + Vec3{0, 2 * needed + std::max(outside, 0.0)}).distance <= -needed;
    }

    std::array<Placed, 2> bodies_;
    double thickness_ = infinity;  ///< m: of the thinner solid
};

/// A bound on the distance from the bodies' bounding spheres and the outlines' flat ends.
Separation rough_separation(const Placed& a, const Placed& b) {
    const Vec3 offset = b.frame.position - a.frame.position;
    Separation best{unit(offset, {0, 1, 0}), length(offset) - a.hull.radius - b.hull.radius};
    for (const Placed* body : {&a, &b}) {
        if (!is_outline(*body)) continue;
        const Vec3 axis = std::copysign(1.0, dot(offset, body->frame.axes.z)) * body->frame.axes.z;
        const double distance = separation_along(a, b, axis);
        if (distance > best.distance) best = {axis, distance};
    }
    return best;
}

/// Lowers `nearest` to the distance of each of one body's corners from the other. `sign` is +1 for the second's.
void try_corners(const Placed& own, const Placed& other, double sign, Separation& nearest) {
    if (other.hull.thin) return;
    for (const Element& corner : own.hull.points) {
        const Vec3 point = carried_point(own.frame, corner.origin).value;
        if (length(point - other.frame.position) - other.hull.radius - corner.radius > std::max(nearest.distance, 0.0))
            continue;
        const Separation outside = outside_of(other, point);
        if (outside.distance - corner.radius < nearest.distance)
            nearest = {sign * outside.normal, outside.distance - corner.radius};
    }
}

BodyFrame coasted(BodyFrame frame, double seconds) {
    frame.position += seconds * frame.velocity;
    for (Vec3* axis : {&frame.axes.x, &frame.axes.y, &frame.axes.z}) *axis += seconds * cross(frame.spin, *axis);
    return frame;
}

class OutlinePoints {
public:
    OutlinePoints(const Placed& a, const Placed& b, const ManifoldQuery& query, std::vector<FeaturePoint>& points)
        : a_(a),
          b_(b),
          query_(query),
          scale_(scale_of(a, b)),
          test_(a, b),
          probe_(std::min((a.coarse ? 2e-2 : 1e-4) * scale_.size, test_.thickness() / 4)),
          points_(points) {}

    void offer(const FeaturePoint& point) {
        const ContactPoint& contact = point.contact;
        if (!(min_room(contact) >= -scale_.fine / 2) || contact.gap < query_.axis.distance - scale_.touch) return;
        if (blocks(point, false)) {
            keep(point);
        } else if (blocks(point, true)) {
            rivals_.push_back(point);
        }
    }

    /// Corner to corner, staying apart on any one normal is enough, and a pair takes that on which it closes slowest.
    void choose_among_rivals() {
        const auto opening = [&](const ContactPoint& contact) {
            return dot(contact.normal.value, relative_velocity(contact.point.value));
        };
        for (const FeaturePoint& point : rivals_) {
            const ContactPoint& own = point.contact;
            const auto beats = [&](const FeaturePoint& other) {
                return length(other.contact.point.value - own.point.value) < probe_ + std::abs(own.gap) &&
                       dot(other.contact.normal.value, own.normal.value) < 0.999 &&
                       opening(other.contact) > opening(own);
            };
            if (std::none_of(rivals_.begin(), rivals_.end(), beats)) keep(point);
        }
    }

private:
    void keep(const FeaturePoint& point) {
        const ContactPoint& contact = point.contact;
        const auto twin = std::find_if(points_.begin(), points_.end(), [&](const FeaturePoint& kept) {
            return length(kept.contact.point.value - contact.point.value) < 2 * scale_.touch &&
                   length(kept.contact.normal.value - contact.normal.value) < 2e-5;
        });
        if (twin == points_.end()) {
            points_.push_back(point);
        } else if (std::abs(contact.gap - twin->contact.gap) > scale_.fine
                       ? contact.gap < twin->contact.gap
                       : overstep(point) < overstep(*twin) - scale_.touch) {
            *twin = point;
        }
    }

    Vec3 relative_velocity(const Vec3& point) const {
        return velocity_at(b_.frame, point) - velocity_at(a_.frame, point);
    }

    /// At the rim of its elements, a feature counts only if going on through it would be an overlap. So a block that
    /// slides from one table to the next does not meet that one's side. `sliding` takes the pair on along it too.
    bool blocks(const FeaturePoint& point, bool sliding) const {
        const ContactPoint& contact = point.contact;
        if (contact.gap < -probe_) return !sliding && test_.overlaps(point, -contact.gap);
        if (min_room(contact) > probe_) return true;
        const Vec3& normal = contact.normal.value;
        if (has_thin(a_, b_) && (a_.hull.thin ? normal.y : -normal.y) > 1 - 1e-6 &&
            test_.is_at_underside(a_.hull.thin ? b_ : a_, contact.point.value))
            return false;
        const Vec3 in = -(contact.gap + probe_) * normal;
        if (!sliding) return test_.overlaps(point, probe_, in);
        const Vec3 slide = across(relative_velocity(contact.point.value), normal);
        const bool slides =
            length(slide) > query_.resting_speed + 1e-9 * length(relative_velocity(contact.point.value));
        return slides && test_.overlaps(point, probe_, in + probe_ * unit(slide));
    }

    /// m by which a feature will be past its bounds in a moment. Of two that meet at a seam, one is being left.
    double overstep(const FeaturePoint& point) const {
        const DualVec& at = point.contact.point;
        const double speed =
            length(at.rate - velocity_at(a_.frame, at.value)) + length(at.rate - velocity_at(b_.frame, at.value));
        if (!(speed > 0)) return 0;
        const double moment = 100 * scale_.touch / speed;
        const ContactPoint later = contact_at(point.feature, coasted(a_.frame, moment), coasted(b_.frame, moment));
        double sum = 0;
        for (int i = 0; i < later.bounds; ++i) sum += std::max(0.0, -later.room[i]);
        return sum;
    }

    const Placed& a_;
    const Placed& b_;
    const ManifoldQuery& query_;
    PairScale scale_;
    OverlapTest test_;
    double probe_;  ///< m by which a pair is imagined to go on
    std::vector<FeaturePoint>& points_;
    std::vector<FeaturePoint> rivals_;
};

}  // namespace

Separation outline_separation(const Placed& a, const Placed& b, double enough) {
    const Separation rough = rough_separation(a, b);
    if (rough.distance > std::max(enough, 0.0)) return rough;
    const PairScale scale = scale_of(a, b);
    const double farthest = length(b.frame.position - a.frame.position) + a.hull.radius + b.hull.radius;
    Separation nearest{rough.normal, farthest};
    if (is_sphere(a) || is_sphere(b)) {
        is_sphere(a) ? try_corners(a, b, -1, nearest) : try_corners(b, a, 1, nearest);
        return nearest;
    }
    if (!is_particle(a.hull.shape) && !is_particle(b.hull.shape))
        nearest.distance = std::min(farthest, 4 * std::max(enough, 0.0) + scale.size / 100);
    try_corners(a, b, -1, nearest);
    try_corners(b, a, 1, nearest);
    const OverlapTest test(a, b);
    const ManifoldQuery query{.margin = std::max(nearest.distance, 0.0) + scale.fine, .spread = 1e-3, .rings = false};
    each_facing_feature(a, b, query, [&](const FeaturePoint& point) {
        const ContactPoint& contact = point.contact;
        // Across a gap, two ends that are level may each be just past the other.
        if (!(contact.gap < nearest.distance &&
              min_room(contact) >= -scale.fine / 2 - std::max(contact.gap, 0.0) / 100))
            return;
        if (contact.gap > -4 * scale.fine || test.overlaps(point, -contact.gap))
            nearest = {contact.normal.value, contact.gap};
    });
    return nearest;
}

void find_outline_points(const Placed& a, const Placed& b, const ManifoldQuery& query,
                         std::vector<FeaturePoint>& points) {
    OutlinePoints found(a, b, query, points);
    each_facing_feature(a, b, query, [&](const FeaturePoint& point) { found.offer(point); });
    found.choose_among_rivals();
}

}  // namespace freebody
