#include "physics/patch/footprint.hpp"

#include <algorithm>
#include <tuple>

#include "physics/collision/feature.hpp"

namespace freebody::patch {
namespace {

/// Of the plane's unit: a corner this near to a line or a rim is on it.
constexpr double on_it = 1e-5;

/// Andrew's monotone chain. A corner that is given twice counts once, or rounding would give its edge any direction.
std::vector<Vec3> convex_hull(std::span<const Vec3> corners) {
    std::vector<Vec3> points;
    for (const Vec3& corner : corners) {
        const auto is_it = [&](const Vec3& point) { return length(point - corner) < on_it; };
        if (std::none_of(points.begin(), points.end(), is_it)) points.push_back(corner);
    }
    std::sort(points.begin(), points.end(),
              [](const Vec3& a, const Vec3& b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    std::vector<Vec3> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec3& point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()).z <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

/// Whether a point of the plane is within the face that a body turns to it.
bool is_on_face(const Placed& body, const Plane& plane, const Vec3& point) {
    const BodyFrame probe{in_world(plane, point)};
    const auto bounds_it = [&](const Element& face) {
        const ContactPoint contact = contact_at({{}, face}, probe, body.frame);
        return std::abs(dot(contact.normal.value, cross(plane.x, plane.y))) > 0.999 &&
               min_room(contact) < -on_it * plane.unit;
    };
    return std::none_of(body.hull.planes.begin(), body.hull.planes.end(), bounds_it);
}

/// Of two bores the wider is taken, which is right if one is within the other.
void add_bore(const Bore& bore, Area& area) {
    const auto is_on_wall = [&](const Edge& edge) {
        return length(edge.from - bore.centre) > (1 - on_it) * bore.radius;
    };
    const double wider_than = area.bore ? area.bore->radius : 0;
    if (bore.radius > wider_than && std::all_of(area.region.begin(), area.region.end(), is_on_wall)) area.bore = bore;
}

void round_out(const Placed& can, const Placed& other, const Plane& plane, Area& area) {
    if (!has_rims(can.hull) || std::abs(dot(can.frame.axes.z, cross(plane.x, plane.y))) < 0.999) return;
    const double side = dot(plane.origin - can.frame.position, can.frame.axes.z);
    const Element& rim = can.hull.circles[side > 0 ? 1 : 0];
    const Vec3 centre = in_plane(plane, carried_point(can.frame, rim.origin).value);
    const double radius = rim.radius / plane.unit;
    add_bore({centre, can.hull.bore / plane.unit, can.hull.bore == rim.radius}, area);
    for (Edge& edge : area.region) {
        const Vec3 from = edge.from - centre;
        const Vec3 to = edge.to - centre;
        const bool on_rim = std::abs(length(from) - radius) + std::abs(length(to) - radius) < on_it * radius;
        if (edge.radius > 0 || !on_rim || cross(from, to).z <= 0 || dot(from, to) < 0) continue;
        if (is_on_face(other, plane, centre + radius * unit(from + to))) edge = {edge.from, edge.to, centre, radius};
    }
}

}  // namespace

Area footprint_of(std::span<const Vec3> corners, const Plane& plane, const std::array<Placed, 2>& bodies) {
    if (corners.size() < 2 || plane.unit == 0) return {};
    const auto farthest_from = [&](const Vec3& point) {
        return *std::max_element(corners.begin(), corners.end(),
                                 [&](const Vec3& a, const Vec3& b) { return length(a - point) < length(b - point); });
    };
    const Vec3 end = farthest_from({});
    const Vec3 other_end = farthest_from(end);
    const auto in_line = [&](const Vec3& corner) {
        return std::abs(cross(unit(end - other_end), corner - end).z) < on_it;
    };
    if (std::all_of(corners.begin(), corners.end(), in_line)) return {{{end, other_end}}};

    const std::vector<Vec3> hull = convex_hull(corners);
    Area area;
    for (std::size_t i = 0; i < hull.size(); ++i) area.region.push_back({hull[i], hull[(i + 1) % hull.size()]});
    round_out(bodies[0], bodies[1], plane, area);
    round_out(bodies[1], bodies[0], plane, area);
    return area;
}

}  // namespace freebody::patch
