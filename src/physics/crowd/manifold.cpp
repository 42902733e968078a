#include "physics/crowd/manifold.hpp"

#include "physics/collision/thin.hpp"
#include "physics/stepped/patch.hpp"

namespace freebody::crowd {
namespace {

/// The way out of a solid from a point, in its own axes, and how far outside the point is.
struct Outside {
    Vec3 direction;
    double distance = 0;
};

Outside outside_box(const Vec3& point, const Vec3& half) {
    Vec3 beyond;
    Outside nearest_face{{}, -infinity};
    for (int axis = 0; axis < 3; ++axis) {
        beyond[axis] = point[axis] - std::clamp(point[axis], -half[axis], half[axis]);
        const double distance = std::abs(point[axis]) - half[axis];
        if (distance <= nearest_face.distance) continue;
        nearest_face = {{}, distance};
        nearest_face.direction[axis] = point[axis] < 0 ? -1 : 1;
    }
    const double distance = length(beyond);
    return distance > 0 ? Outside{beyond / distance, distance} : nearest_face;
}

/// In the plane through its axis and the point, a cylinder is a rectangle.
Outside outside_cylinder(const Vec3& point, const Vec3& half) {
    const Vec3 radial = unit({point.x, point.y, 0}, {1, 0, 0});
    const Outside flat = outside_box({dot(point, radial), 0, point.z}, {half.x, infinity, half.z});
    return {flat.direction.x * radial + Vec3{0, 0, flat.direction.z}, flat.distance};
}

/// In world axes.
Outside outside_of(const Crowd& crowd, int body, const Vec3& point) {
    const BodyFrame& frame = crowd.stage.frames[body];
    const Vec3& half = crowd.builds[body].half;
    const Vec3 offset = point - frame.position;
    const Form form = crowd.members[body].form;
    if (form == Form::sphere) return {unit(offset, {0, 1, 0}), length(offset) - half.x};
    if (form == Form::ground) return {frame.axes.y, dot(offset, frame.axes.y)};
    const Vec3 local = transposed_times(frame.axes, offset);
    const Outside outside = form == Form::box ? outside_box(local, half) : outside_cylinder(local, half);
    return {frame.axes * outside.direction, outside.distance};
}

void collide_sphere(const Crowd& crowd, const Pair& pair, const Reach& reach, Manifold& manifold) {
    const bool is_first = crowd.members[pair.first].form == Form::sphere;
    const int sphere = is_first ? pair.first : pair.second;
    const int other = is_first ? pair.second : pair.first;
    const Vec3& centre = crowd.stage.frames[sphere].position;
    const double radius = crowd.builds[sphere].half.x;
    const Outside outside = outside_of(crowd, other, centre);
    manifold.normal = is_first ? -outside.direction : outside.direction;
    manifold.distance = outside.distance - radius;
    if (manifold.distance > reach.along(manifold.normal)) return;
    const Vec3 arm = centre - crowd.stage.frames[pair.first].position - radius * outside.direction;
    manifold.points[manifold.count++] = {arm, manifold.distance};
}

void collide_ground(const PlacedBox& box, const BodyFrame& ground, const Reach& reach, Manifold& manifold) {
    manifold.normal = -ground.axes.y;
    const double height = dot(box.frame.position - ground.position, ground.axes.y);
    const double farthest = reach.along(manifold.normal);
    manifold.distance = infinity;
    const Mat3& axes = box.frame.axes;
    for (const double x : {-box.half.x, box.half.x}) {
        for (const double y : {-box.half.y, box.half.y}) {
            for (const double z : {-box.half.z, box.half.z}) {
                const Vec3 arm = axes * Vec3{x, y, z};
                const double gap = height + dot(arm, ground.axes.y);
                manifold.distance = std::min(manifold.distance, gap);
                manifold.points[manifold.count] = {arm, gap};
                manifold.count += static_cast<int>(gap <= farthest);
            }
        }
    }
}

/// Leaves the points of one of a track's or an outline's normals: the nearest's is part 0, the nearest of the rest part
/// 1, and so on.
void keep_part(int part, std::vector<FeaturePoint>& found) {
    for (int i = 0; !found.empty(); ++i) {
        const Vec3 normal = found.front().contact.normal.value;
        const auto alike = [&](const FeaturePoint& point) { return dot(point.contact.normal.value, normal) > 0.995; };
        std::erase_if(found, [&](const FeaturePoint& point) { return alike(point) != (i == part); });
        if (i == part) return;
    }
}

/// Whether they include all the points round one of a cylinder's ends.
bool is_ring(const std::vector<FeaturePoint>& found, const Placed& body, Element Feature::*own) {
    const auto on_rim = [&](const FeaturePoint& point) { return (point.feature.*own).kind != ElementKind::plane; };
    return has_rims(body.hull) && std::count_if(found.begin(), found.end(), on_rim) >= ring_points;
}

/// By the geometry that the other solvers use, which knows every shape but is far slower.
void collide_any(const Rig& rig, const Crowd& crowd, const Pair& pair, const Reach& reach, Manifold& manifold) {
    const BodyPair bodies = pair_of(pair.first, pair.second);
    const Placed a = placed(rig, crowd.stage.state, bodies, 0, crowd.stage.frames);
    const Placed b = placed(rig, crowd.stage.state, bodies, 1, crowd.stage.frames);
    const double sign = bodies[0] == pair.first ? 1 : -1;
    const double anyway = reach.margin + length(reach.first) + length(reach.second);
    Separation axis = separation(a, b, anyway);
    if (has_thin(a, b)) axis = stepped::axis_that_lasts(a, b, axis, 0.9 * hair_of(a, b));
    const bool concave = !has_parting_plane(a, b);
    manifold.normal = sign * axis.normal;

    manifold.distance = concave ? -infinity : axis.distance;
    const double farthest = concave ? anyway : reach.along(manifold.normal);
    if (axis.distance > farthest) return;

    thread_local std::vector<FeaturePoint> found;
    if (stepped::find_manifold(a, b, axis, farthest, touching_gap * crowd.members[pair.first].length_scale, found))
        found.push_back(stepped::makeshift_point(a, b, axis));
    std::stable_sort(found.begin(), found.end(),
                     [](const FeaturePoint& p, const FeaturePoint& q) { return p.contact.gap < q.contact.gap; });
    if (concave) keep_part(pair.part, found);
    if (found.empty()) return;
    if (concave) manifold.normal = sign * found.front().contact.normal.value;
    manifold.piece = piece_of(found.front().feature);
    manifold.round = is_ring(found, a, &Feature::first) || is_ring(found, b, &Feature::second);
    const Vec3& centre = crowd.stage.frames[pair.first].position;
    for (std::size_t i = 0; i < std::min(found.size(), manifold.points.size()); ++i) {
        const ContactPoint& contact = found[i].contact;
        manifold.points[manifold.count++] = {contact.point.value - contact.gap / 2 * manifold.normal - centre,
                                             contact.gap};
    }
}

/// Keeps the deepest point, and three that span as much as they can and are not much farther from touching.
void keep_four(double length_scale, Manifold& manifold) {
    auto& points = manifold.points;
    const auto choose = [&](int place, auto score) {
        int best = place;
        double highest = -infinity;
        for (int i = place; i < manifold.count; ++i) {
            const double own = score(points[i]);
            best = own > highest ? i : best;
            highest = std::max(highest, own);
        }
        std::swap(points[place], points[best]);
    };
    // Among points that are level, a slight slope always picks the same one.
    choose(0, [](const ManifoldPoint& point) { return dot(point.arm, {2e-3, 1.3e-3, 0.7e-3}) - point.gap; });
    const ManifoldPoint& first = points[0];
    const auto nearness = [&](const ManifoldPoint& point) {
        return 1 / (0.02 * length_scale + std::max(0.0, point.gap - first.gap));
    };
    choose(1, [&](const ManifoldPoint& point) {
        return dot(point.arm - first.arm, point.arm - first.arm) * nearness(point);
    });
    const Vec3 aside = cross(manifold.normal, points[1].arm - first.arm);
    choose(2,
           [&](const ManifoldPoint& point) { return std::abs(dot(point.arm - first.arm, aside)) * nearness(point); });
    const Vec3 outwards = dot(points[2].arm - first.arm, aside) > 0 ? -manifold.normal : manifold.normal;
    const std::array<Vec3, 3> sides{cross(outwards, points[1].arm - first.arm),
                                    cross(outwards, points[2].arm - points[1].arm),
                                    cross(outwards, first.arm - points[2].arm)};
    choose(3, [&](const ManifoldPoint& point) {
        const Vec3 from_first = point.arm - first.arm;
        return std::max(
                   {dot(from_first, sides[0]), dot(point.arm - points[1].arm, sides[1]), dot(from_first, sides[2])}) *
               nearness(point);
    });
    manifold.count = max_points;
}

}  // namespace

void collide(const Rig& rig, const Crowd& crowd, const Pair& pair, const Reach& reach, Manifold& manifold) {
    const Form a = crowd.members[pair.first].form;
    const Form b = crowd.members[pair.second].form;
    const auto box = [&](int body) { return PlacedBox{crowd.stage.frames[body], crowd.builds[body].half}; };
    const std::vector<BodyFrame>& frames = crowd.stage.frames;
    const Vec3& origin = frames[pair.first].position;
    const auto convex = [&](int body) {
        return Convex{crowd.members[body].form, crowd.builds[body].half, frames[body].position - origin,
                      frames[body].axes};
    };
    manifold.count = 0;
    manifold.round = false;
    manifold.piece = nullptr;
    if (a == Form::box && b == Form::box) {
        collide_boxes(box(pair.first), box(pair.second), reach, manifold);
    } else if (std::min(a, b) == Form::sphere && std::max(a, b) != Form::other && std::max(a, b) != Form::ramp) {
        collide_sphere(crowd, pair, reach, manifold);
    } else if (a == Form::box && b == Form::ground) {
        collide_ground(box(pair.first), crowd.stage.frames[pair.second], reach, manifold);
    } else if (a != Form::sphere && a != Form::other && b == Form::ground) {
        const Vec3& up = frames[pair.second].axes.y;
        collide_ground(convex(pair.first), up, dot(origin - frames[pair.second].position, up), reach, manifold);
    } else if (std::min(a, b) != Form::sphere && std::max(a, b) != Form::other) {
        manifold.normal = vec_of(pair.patch.normal);
        collide_convex(convex(pair.first), convex(pair.second), crowd.members[pair.first].length_scale, reach,
                       manifold);
    } else {
        collide_any(rig, crowd, pair, reach, manifold);
    }
    if (manifold.count > max_points) keep_four(crowd.members[pair.first].length_scale, manifold);
}

}  // namespace freebody::crowd
