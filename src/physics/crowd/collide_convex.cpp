// Any two of boxes, cylinders and ramps. The normal is a face's if that is the best, and else comes from GJK on the
// shapes shrunk a little, so that a slight overlap needs no other method (van den Bergen, "Collision Detection in
// Interactive 3D Environments", 2004). Then one face is clipped to the other.

#include "physics/crowd/gjk.hpp"
#include "physics/crowd/manifold.hpp"

namespace freebody::crowd {
namespace {

constexpr double nearly_flat = 0.95;  // the cosine above which a normal is near enough to a face's for that to bear

struct FaceAxis {
    Vec3 up;  ///< out of the host
    double distance = -infinity;
};

FaceAxis widest_face(const Convex& host, const Convex& guest) {
    std::array<Vec3, 6> normals;
    const int count = face_normals(host, normals);
    FaceAxis best;
    for (int i = 0; i < count; ++i) {
        // Of two opposite faces, the one that looks away cannot be the better.
        if (host.form != Form::ramp && dot(normals[i], guest.centre - host.centre) < 0) continue;
        const double distance = gap_along(host, guest, normals[i]);
        if (distance > best.distance) best = {normals[i], distance};
    }
    return best;
}

/// Keeps the part that is at most `limit` along `outwards` (Sutherland and Hodgman). Two corners are a line.
void clip(const Vec3& outwards, double limit, Polygon& polygon) {
    std::array<double, std::tuple_size_v<decltype(polygon.corners)>> beyond;
    const int count = polygon.count;
    bool cut = false;
    for (int i = 0; i < count; ++i) {
        beyond[i] = dot(polygon.corners[i], outwards) - limit;
        cut = cut || beyond[i] > 0;
    }
    if (!cut) return;
    const auto whole = polygon.corners;
    polygon.count = 0;
    for (int i = 0, last = count - 1; i < count && polygon.count + 1 < std::ssize(whole); last = i++) {
        if ((beyond[last] > 0) != (beyond[i] > 0) && (count > 2 || i > 0)) {
            polygon.corners[polygon.count++] =
                whole[last] + beyond[last] / (beyond[last] - beyond[i]) * (whole[i] - whole[last]);
        }
        if (beyond[i] <= 0) polygon.corners[polygon.count++] = whole[i];
    }
}

/// The corners of the part of the guest's face that is over the host's, with their heights above it.
void find_face_points(const Convex& host, const Convex& guest, const Vec3& up, bool host_is_first, Manifold& manifold) {
    Polygon floor;
    Polygon face;
    find_face(guest, -up, 8, face);
    // A round floor is a polygon with a corner where the guest's face leans lowest.
    const auto& corners = face.corners;
    const bool leans = host.form == Form::cylinder && face.count > 2;
    const Vec3 down = leans ? unit(cross(corners[1] - corners[0], corners[2] - corners[0])) : -up;
    find_face(host, unit(2 * up - down), 8, floor);
    const bool round = face.count == 8 || floor.count == 8;
    for (int i = 0, last = floor.count - 1; i < floor.count; last = i++) {
        const Vec3 edge = floor.corners[i] - floor.corners[last];
        const Vec3 outwards = cross(edge, up);
        // A little wide, so that faces that are in line are not cut by rounding.
        clip(outwards, dot(floor.corners[i], outwards) + 1e-4 * dot(edge, edge), face);
    }
    manifold.round = round && face.count >= 8;
    for (int i = 0; i < face.count; ++i) {
        const double height = dot(face.corners[i] - floor.corners[0], up);
        manifold.points[manifold.count++] = {face.corners[i] - (host_is_first ? height : 0) * up, height};
    }
}

double min_gap(const Manifold& manifold) {
    double min = infinity;
    for (int i = 0; i < manifold.count; ++i) min = std::min(min, manifold.points[i].gap);
    return min;
}

void drop_beyond(double reach, Manifold& manifold) {
    const auto end = std::remove_if(manifold.points.begin(), manifold.points.begin() + manifold.count,
                                    [&](const ManifoldPoint& point) { return point.gap > reach; });
    const int count = static_cast<int>(end - manifold.points.begin());
    manifold.round = manifold.round && count == manifold.count;
    manifold.count = count;
}

double min_half(const Convex& shape) { return std::min({shape.half.x, shape.half.y, shape.half.z}); }

/// A ramp keeps its slope.
Convex shrunk(Convex shape, double margin) {
    const double section = margin / std::min(shape.half.x, shape.half.y);
    shape.half -= shape.form == Form::ramp ? Vec3{section * shape.half.x, section * shape.half.y, margin}
                                           : Vec3{margin, margin, margin};
    return shape;
}

/// The deeper they overlap, the more they must shrink, and the less true the normal is near a corner.
std::optional<ClosestPoints> closest_of_cores(const Convex& a, const Convex& b, const Vec3& guess, double length_scale,
                                              double enough) {
    for (const double share : {0.03, 0.2, 0.7}) {
        const Convex core_a = shrunk(a, share * std::min(length_scale, min_half(a)));
        const Convex core_b = shrunk(b, share * std::min(length_scale, min_half(b)));
        std::optional<ClosestPoints> found =
            closest_points(core_a, core_b, guess, 1e-5 * length_scale,
                           enough + length(a.half - core_a.half) * 2 + length(b.half - core_b.half) * 2);
        if (!found) continue;
        const double skin_a = extent(a, found->normal) - extent(core_a, found->normal);
        const double skin_b = extent(b, -found->normal) - extent(core_b, -found->normal);
        found->point += skin_a * found->normal;
        found->distance -= skin_a + skin_b;
        return found;
    }
    return std::nullopt;
}

/// Of the edges at its farthest point along a direction, the one that is most nearly square to it.
std::array<Vec3, 2> farthest_edge(const Convex& shape, const Vec3& direction) {
    Polygon face;
    find_face(shape, direction, 4, face);
    int best = 0;
    for (int i = 1; i < face.count; ++i) {
        if (dot(face.corners[i] - face.corners[best], direction) > 0) best = i;
    }
    const Vec3& corner = face.corners[best];
    if (shape.form == Form::cylinder) return {corner, face.count == 2 ? face.corners[1 - best] : corner};
    const Vec3& next = face.corners[(best + 1) % face.count];
    const Vec3& last = face.corners[(best + face.count - 1) % face.count];
    return {corner, dot(unit(next - corner) - unit(last - corner), direction) > 0 ? next : last};
}

/// Edges or sides that lie along each other touch at both ends of the stretch that they share.
void add_parallel_points(const Convex& a, const Convex& b, double length_scale, Manifold& manifold) {
    const auto [start, end] = farthest_edge(a, manifold.normal);
    const auto [from, to] = farthest_edge(b, -manifold.normal);
    const Vec3 own = end - start;
    const Vec3 other = to - from;
    const double shared = dot(own, other);
    if (square(shared) <= 0.998 * dot(own, own) * dot(other, other)) return;
    const double first = std::clamp(dot(from - start, own) / dot(own, own), 0.0, 1.0);
    const double last = std::clamp(dot(to - start, own) / dot(own, own), 0.0, 1.0);
    if (first == last) return;
    for (const double share : {first, last}) {
        const Vec3 on_a = start + share * own;
        const Vec3 on_b = from + dot(on_a - from, own) / shared * other;
        if (length(across(on_b - on_a, manifold.normal)) > 0.025 * length_scale) continue;
        manifold.points[manifold.count++] = {on_a, std::max(dot(on_b - on_a, manifold.normal), manifold.distance)};
    }
}

}  // namespace

void collide_convex(const Convex& a, const Convex& b, double length_scale, const Reach& reach, Manifold& manifold) {
    const auto is_clear = [&] { return manifold.distance > reach.along(manifold.normal); };
    const Vec3 guess = manifold.normal == Vec3{} ? unit(b.centre, {0, 1, 0}) : unit(manifold.normal);
    manifold.normal = guess;
    manifold.distance = gap_along(a, b, guess);
    if (is_clear()) return;
    const double guessed = manifold.distance;

    // A rival must win clearly, or a pair at rest would change its mind with every rounding. A round face is the
    // worse host, since it is clipped to as a polygon.
    const double clearly = 1e-3 * std::min(min_half(a), min_half(b));
    const FaceAxis face_a = widest_face(a, b);
    const FaceAxis face_b = widest_face(b, a);
    const bool favours_a = b.form == Form::cylinder && a.form != Form::cylinder;
    const bool a_hosts = face_a.distance > face_b.distance + (favours_a ? -clearly : clearly);
    const FaceAxis& face = a_hosts ? face_a : face_b;
    const Vec3 face_normal = manifold.normal = a_hosts ? face.up : -face.up;
    manifold.distance = face.distance;
    if (is_clear()) return;
    const auto clip_faces = [&] { find_face_points(a_hosts ? a : b, a_hosts ? b : a, face.up, a_hosts, manifold); };
    // The face is the best if the guest's deepest point is over it, or only just under.
    const bool promising = face.distance >= std::max(guessed - clearly, -20 * clearly);
    if (promising) clip_faces();
    if (min_gap(manifold) <= face.distance + clearly) return drop_beyond(reach.along(face_normal), manifold);

    const double anyway = reach.margin + length(reach.first) + length(reach.second);
    const std::optional<ClosestPoints> closest = closest_of_cores(a, b, guess, length_scale, anyway);
    if (closest && closest->distance > face.distance + clearly) {
        manifold.normal = closest->normal;
        manifold.distance = closest->distance;
    }
    const double slant = dot(manifold.normal, face_normal);
    // Edges that cross while their faces are nearly flat on each other would rock on a single point.
    if (is_clear() || slant < nearly_flat) {
        manifold.count = 0;
    } else if (!promising) {
        clip_faces();
    }
    if (is_clear()) return;
    for (int i = 0; i < manifold.count; ++i)
        manifold.points[i].gap = std::max(slant * manifold.points[i].gap, manifold.distance);
    drop_beyond(reach.along(manifold.normal), manifold);
    if (manifold.count == 0 && closest) add_parallel_points(a, b, length_scale, manifold);
    if (min_gap(manifold) > manifold.distance + touching_gap * length_scale &&
        manifold.count < std::ssize(manifold.points))
        manifold.points[manifold.count++] = {closest ? closest->point : Vec3{}, manifold.distance};
}

void collide_ground(const Convex& shape, const Vec3& up, double height, const Reach& reach, Manifold& manifold) {
    manifold.normal = -up;
    manifold.distance = height - extent(shape, -up);
    const double farthest = reach.along(manifold.normal);
    if (manifold.distance > farthest) return;
    Polygon face;
    find_face(shape, -up, 4, face);
    manifold.round = shape.form == Form::cylinder && face.count == 4;
    // A thin ramp's lowest corner need not be on the face that looks most nearly down.
    face.corners[face.count] = support(shape, -up);
    for (int i = 0; i <= face.count; ++i) {
        const double gap = height + dot(face.corners[i], up);
        if (i < face.count || gap < min_gap(manifold) - touching_gap * min_half(shape))
            manifold.points[manifold.count++] = {face.corners[i], gap};
    }
    drop_beyond(farthest, manifold);
}

}  // namespace freebody::crowd
