#include "physics/crowd/meeting.hpp"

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
    Outside nearest_face{{}, -forever};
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
    const Outside flat = outside_box({dot(point, radial), 0, point.z}, {half.x, forever, half.z});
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

void meet_sphere(const Crowd& crowd, const Pair& pair, const Reach& reach, Meeting& meeting) {
    const bool is_first = crowd.members[pair.first].form == Form::sphere;
    const int sphere = is_first ? pair.first : pair.second;
    const int other = is_first ? pair.second : pair.first;
    const Vec3& centre = crowd.stage.frames[sphere].position;
    const double radius = crowd.builds[sphere].half.x;
    const Outside outside = outside_of(crowd, other, centre);
    meeting.normal = is_first ? -outside.direction : outside.direction;
    meeting.distance = outside.distance - radius;
    if (meeting.distance > reach.along(meeting.normal)) return;
    const Vec3 arm = centre - crowd.stage.frames[pair.first].position - radius * outside.direction;
    meeting.spots[meeting.count++] = {arm, meeting.distance};
}

void meet_ground(const PlacedBox& box, const BodyFrame& ground, const Reach& reach, Meeting& meeting) {
    meeting.normal = -ground.axes.y;
    const double height = dot(box.frame.position - ground.position, ground.axes.y);
    const double farthest = reach.along(meeting.normal);
    meeting.distance = forever;
    const Mat3& axes = box.frame.axes;
    for (const double x : {-box.half.x, box.half.x}) {
        for (const double y : {-box.half.y, box.half.y}) {
            for (const double z : {-box.half.z, box.half.z}) {
                const Vec3 arm = axes * Vec3{x, y, z};
                const double gap = height + dot(arm, ground.axes.y);
                meeting.distance = std::min(meeting.distance, gap);
                meeting.spots[meeting.count] = {arm, gap};
                meeting.count += static_cast<int>(gap <= farthest);
            }
        }
    }
}

/// Leaves the points of one of a track's normals: the nearest's is part 0, the nearest of the rest part 1, and so on.
void keep_part(int part, std::vector<Touchpoint>& found) {
    for (int i = 0; !found.empty(); ++i) {
        const Vec3 normal = found.front().contact.normal.value;
        const auto alike = [&](const Touchpoint& point) { return dot(point.contact.normal.value, normal) > 0.995; };
        std::erase_if(found, [&](const Touchpoint& point) { return alike(point) != (i == part); });
        if (i == part) return;
    }
}

/// Whether they include all the points round one of a cylinder's ends.
bool is_ring(const std::vector<Touchpoint>& found, const Placed& body, Element Feature::*own) {
    const auto on_rim = [&](const Touchpoint& point) { return (point.feature.*own).kind != ElementKind::plane; };
    return has_rims(body.hull) && std::count_if(found.begin(), found.end(), on_rim) >= ring_points;
}

/// By the geometry that the other solvers use, which knows every shape but is far slower.
void meet_any(const Rig& rig, const Crowd& crowd, const Pair& pair, const Reach& reach, Meeting& meeting) {
    const BodyPair bodies = pair_of(pair.first, pair.second);
    const Placed a = placed(rig, crowd.stage.state, bodies, 0, crowd.stage.frames);
    const Placed b = placed(rig, crowd.stage.state, bodies, 1, crowd.stage.frames);
    const double sign = bodies[0] == pair.first ? 1 : -1;
    const double anyway = reach.margin + length(reach.first) + length(reach.second);
    const Separation axis = separation(a, b, anyway);
    const bool track = is_track(a) || is_track(b);
    meeting.normal = sign * axis.normal;
    // No plane parts a body from a track.
    meeting.distance = track ? -forever : axis.distance;
    const double farthest = track ? anyway : reach.along(meeting.normal);
    if (axis.distance > farthest) return;

    thread_local std::vector<Touchpoint> found;
    if (stepped::find_touchpoints(a, b, axis, farthest, touching_gap * crowd.members[pair.first].gauge, found))
        found.push_back(stepped::makeshift_point(a, b, axis));
    std::stable_sort(found.begin(), found.end(),
                     [](const Touchpoint& p, const Touchpoint& q) { return p.contact.gap < q.contact.gap; });
    if (track) keep_part(pair.part, found);
    if (found.empty()) return;
    if (track) meeting.normal = sign * found.front().contact.normal.value;
    meeting.piece = piece_of(found.front().feature);
    meeting.round = is_ring(found, a, &Feature::first) || is_ring(found, b, &Feature::second);
    const Vec3& centre = crowd.stage.frames[pair.first].position;
    for (std::size_t i = 0; i < std::min(found.size(), meeting.spots.size()); ++i) {
        const ContactPoint& contact = found[i].contact;
        meeting.spots[meeting.count++] = {contact.point.value - contact.gap / 2 * meeting.normal - centre, contact.gap};
    }
}

/// Keeps the deepest spot, and three that span as much as they can and are not much farther from touching.
void keep_four(double gauge, Meeting& meeting) {
    auto& spots = meeting.spots;
    const auto choose = [&](int place, auto score) {
        int best = place;
        double highest = -forever;
        for (int i = place; i < meeting.count; ++i) {
            const double own = score(spots[i]);
            best = own > highest ? i : best;
            highest = std::max(highest, own);
        }
        std::swap(spots[place], spots[best]);
    };
    // Among spots that are level, a slight slope always picks the same one.
    choose(0, [](const Spot& spot) { return dot(spot.arm, {2e-3, 1.3e-3, 0.7e-3}) - spot.gap; });
    const Spot& first = spots[0];
    const auto nearness = [&](const Spot& spot) { return 1 / (0.02 * gauge + std::max(0.0, spot.gap - first.gap)); };
    choose(1, [&](const Spot& spot) { return dot(spot.arm - first.arm, spot.arm - first.arm) * nearness(spot); });
    const Vec3 aside = cross(meeting.normal, spots[1].arm - first.arm);
    choose(2, [&](const Spot& spot) { return std::abs(dot(spot.arm - first.arm, aside)) * nearness(spot); });
    const Vec3 outwards = dot(spots[2].arm - first.arm, aside) > 0 ? -meeting.normal : meeting.normal;
    const std::array<Vec3, 3> sides{cross(outwards, spots[1].arm - first.arm),
                                    cross(outwards, spots[2].arm - spots[1].arm),
                                    cross(outwards, first.arm - spots[2].arm)};
    choose(3, [&](const Spot& spot) {
        const Vec3 from_first = spot.arm - first.arm;
        return std::max(
                   {dot(from_first, sides[0]), dot(spot.arm - spots[1].arm, sides[1]), dot(from_first, sides[2])}) *
               nearness(spot);
    });
    meeting.count = most_points;
}

}  // namespace

void find_meeting(const Rig& rig, const Crowd& crowd, const Pair& pair, const Reach& reach, Meeting& meeting) {
    const Form a = crowd.members[pair.first].form;
    const Form b = crowd.members[pair.second].form;
    const auto box = [&](int body) { return PlacedBox{crowd.stage.frames[body], crowd.builds[body].half}; };
    const std::vector<BodyFrame>& frames = crowd.stage.frames;
    const Vec3& origin = frames[pair.first].position;
    const auto convex = [&](int body) {
        return Convex{crowd.members[body].form, crowd.builds[body].half, frames[body].position - origin,
                      frames[body].axes};
    };
    meeting.count = 0;
    meeting.round = false;
    meeting.piece = nullptr;
    if (a == Form::box && b == Form::box) {
        meet_boxes(box(pair.first), box(pair.second), reach, meeting);
    } else if (std::min(a, b) == Form::sphere && std::max(a, b) != Form::other && std::max(a, b) != Form::ramp) {
        meet_sphere(crowd, pair, reach, meeting);
    } else if (a == Form::box && b == Form::ground) {
        meet_ground(box(pair.first), crowd.stage.frames[pair.second], reach, meeting);
    } else if (a != Form::sphere && b == Form::ground) {
        const Vec3& up = frames[pair.second].axes.y;
        meet_ground(convex(pair.first), up, dot(origin - frames[pair.second].position, up), reach, meeting);
    } else if (std::min(a, b) != Form::sphere && std::max(a, b) != Form::other) {
        meeting.normal = vec_of(pair.patch.normal);
        meet_convex(convex(pair.first), convex(pair.second), crowd.members[pair.first].gauge, reach, meeting);
    } else {
        meet_any(rig, crowd, pair, reach, meeting);
    }
    if (meeting.count > most_points) keep_four(crowd.members[pair.first].gauge, meeting);
}

}  // namespace freebody::crowd
