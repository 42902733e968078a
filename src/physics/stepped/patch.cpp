#include "physics/stepped/patch.hpp"

#include <algorithm>

namespace freebody::stepped {
namespace {

constexpr double spread = 0.3;  // rad that a point's normal may lean from its pair's

void take(const ContactPoint& contact, const Stage& stage, const Pair& pair, Point& point) {
    const auto drift_of = [&](int body) {
        const BodyFrame& frame = stage.frames[body];
        return drift_at(frame, contact.point) +
               cross(stage.bodies[body].gyroscopic, contact.point.value - frame.position);
    };
    point.feature.seed = contact.seed;
    point.position = contact.point.value;
    point.normal = contact.normal.value;
    point.drift = drift_of(pair.bodies[1]) - drift_of(pair.bodies[0]);
    point.constraint.gap = contact.gap;
    point.constraint.bias =
        dot(point.normal, point.drift) + dot(contact.normal.rate, relative_velocity(stage, pair, point.position));
}

/// Edges that cross at a small angle have a normal that swings as they move. Do without them where that is possible.
void drop_shallow_crossings(double slop, std::vector<FeaturePoint>& found) {
    const auto shallow = [](const FeaturePoint& point) { return point.contact.crossing < 0.05; };
    double min = infinity;
    for (const FeaturePoint& point : found) {
        if (!shallow(point)) min = std::min(min, point.contact.gap);
    }
    std::erase_if(found, [&](const FeaturePoint& point) { return shallow(point) && point.contact.gap > min - slop; });
}

void inherit(const Point& old, std::vector<Point>& points) {
    if (old.constraint.warm_force == 0 || points.empty()) return;
    const auto apart = [&](const Point& point) { return length(point.position - old.position); };
    Point& heir = *std::min_element(points.begin(), points.end(),
                                    [&](const Point& p, const Point& q) { return apart(p) < apart(q); });
    // A point that faces another way is a new meeting, which must have its impact.
    if (dot(heir.normal, old.normal) < 0.5) return;
    const Vec3 moved = old.position - heir.position;
    heir.constraint.warm_force += old.constraint.warm_force;
    heir.load_offset +=
        old.constraint.warm_force / heir.constraint.warm_force * (moved + old.load_offset - heir.load_offset);
    heir.warm_friction.force += old.warm_friction.force;
    heir.warm_friction.couple += old.warm_friction.couple + cross(moved, old.warm_friction.force);
    heir.gripping = old.gripping;
    heir.strain = {old.strain.velocity - cross(old.strain.spin * old.normal, moved), old.strain.spin};
    heir.strained = old.strained;
}

}  // namespace

bool find_manifold(const Placed& a, const Placed& b, const Separation& axis, double reach, double slop,
                   std::vector<FeaturePoint>& found) {
    find_manifold(a, b, {axis, reach, spread}, found);
    drop_shallow_crossings(slop, found);
    double min = infinity;
    for (const FeaturePoint& point : found) min = std::min(min, point.contact.gap);
    return are_convex(a, b) && min > axis.distance + std::max(slop, std::abs(axis.distance) / 2);
}

FeaturePoint makeshift_point(const Placed& a, const Placed& b, const Separation& axis) {
    static const Hull speck = hull_of(Sphere{0});
    const auto foremost = [](const Placed& body, const Vec3& direction) {
        return body.frame.position +
               body.frame.axes * farthest_point(body.hull.shape, transposed_times(body.frame.axes, direction));
    };
    const auto distance = [](const Vec3& point, const Placed& body) {
        const BodyFrame frame{point};
        return separation({speck, frame}, body).distance;
    };
    const Vec3 on_a = foremost(a, axis.normal);
    const Vec3 on_b = foremost(b, -axis.normal);
    const bool a_leads = b.hull.size == 0 || (a.hull.size > 0 && distance(on_a, b) < distance(on_b, a));
    const Vec3 at = a_leads ? on_a : on_b - axis.distance * axis.normal;
    const auto local = [](const Placed& body, const Vec3& point) {
        return transposed_times(body.frame.axes, point - body.frame.position);
    };
    Feature feature{{.origin = local(a, at)}, {.origin = local(b, at + axis.distance * axis.normal)}};
    Element& plane = a_leads ? feature.second : feature.first;
    plane.kind = ElementKind::plane;
    plane.direction =
        a_leads ? transposed_times(b.frame.axes, -axis.normal) : transposed_times(a.frame.axes, axis.normal);
    return {feature, contact_at(feature, a.frame, b.frame)};
}

Separation axis_that_lasts(const Placed& a, const Placed& b, const Separation& widest, double depth) {
    const Vec3 velocity = b.frame.velocity - a.frame.velocity;
    const double closing = -dot(widest.normal, velocity);
    if (!has_rival_axes(a, b) || closing <= 0) return widest;
    for (const Separation& other : separations_within(a, b, depth)) {
        if (dot(other.normal, widest.normal) < 0.5 && -dot(other.normal, velocity) < closing / 100) return other;
    }
    return widest;
}

void find_points(const Rig& rig, const Stage& stage, Separation axis, double step, Pair& pair) {
    const Placed a = placed(rig, stage.state, pair.bodies, 0, stage.frames);
    const Placed b = placed(rig, stage.state, pair.bodies, 1, stage.frames);
    const double slop = pair.margins.slop;
    if (!pair.touching) axis = axis_that_lasts(a, b, axis, 2 * slop);
    pair.normal = axis.normal;

    std::vector<FeaturePoint> found;
    if (find_manifold(a, b, axis, pair.reach, slop, found)) {
        const FeaturePoint makeshift = makeshift_point(a, b, axis);
        const double speed = dot(axis.normal, relative_velocity(stage, pair, makeshift.contact.point.value));
        if (axis.distance + std::min(speed, 0.0) * step < -2 * slop) found.push_back(makeshift);
        pair.makeshift = true;
    }

    std::vector<Point> points(found.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
        points[i].feature = found[i].feature;
        const TrackPiece* piece = piece_of(found[i].feature);
        points[i].friction = (piece == nullptr ? pair.material : material_of(rig, pair.bodies, piece)).friction;
        take(found[i].contact, stage, pair, points[i]);
    }
    for (const Point& old : pair.points) inherit(old, points);
    pair.points = std::move(points);
}

void follow_points(const Stage& stage, Pair& pair) {
    for (Point& point : pair.points) {
        const ContactPoint contact =
            contact_at(point.feature, stage.frames[pair.bodies[0]], stage.frames[pair.bodies[1]]);
        if (min_room(contact) < (piece_of(point.feature) == nullptr ? -pair.margins.slop : 0)) pair.stale = true;
        // A feature that has lost its meaning keeps its last place until the pair is examined again.
        if (dot(contact.normal.value, point.normal) > 1 - square(spread) / 2 ||
            (point.feature.first.kind == ElementKind::point || point.feature.second.kind == ElementKind::point)) {
            take(contact, stage, pair, point);
        } else {
            pair.stale = true;
        }
    }
}

double time_to_seam(const Stage& stage, const Pair& pair, double duration) {
    const auto [first, second] = pair.bodies;
    double share = infinity;
    for (const Point& point : pair.points) {
        if (piece_of(point.feature) == nullptr || point.constraint.warm_force == 0) continue;
        const ContactPoint now = contact_at(point.feature, stage.frames[first], stage.frames[second]);
        const ContactPoint later =
            contact_at(point.feature, frame_ahead(stage, first, duration), frame_ahead(stage, second, duration));
        for (int i = 0; i < now.bounds; ++i) {
            if (later.room[i] < -pair.margins.slop && now.room[i] > 0)
                share = std::min(share, now.room[i] / (now.room[i] - later.room[i]));
        }
    }
    return (share + 1e-3) * duration;
}

double min_gap(const Pair& pair) {
    double min = infinity;
    for (const Point& point : pair.points) min = std::min(min, point.constraint.gap);
    return min;
}

}  // namespace freebody::stepped
