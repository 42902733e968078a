#include "physics/collision/hull.hpp"

#include <algorithm>
#include <limits>

#include "math/overloaded.hpp"
#include "physics/collision/outline_hull.hpp"

namespace freebody {
namespace {

Element corner(const Vec3& at, const Vec3& u = {}, const Vec3& v = {}) {
    return {.kind = ElementKind::point, .origin = at, .u = u, .v = v};
}

Element edge(const Vec3& from, const Vec3& to, const Vec3& u = {}, const Vec3& v = {}) {
    return {.kind = ElementKind::line,
            .origin = (from + to) / 2,
            .direction = unit(to - from),
            .half_length = length(to - from) / 2,
            .u = u,
            .v = v};
}

Element face(Border border, const Vec3& centre, const Vec3& normal, const Vec3& u, const Vec3& v) {
    return {.kind = ElementKind::plane, .border = border, .origin = centre, .direction = normal, .u = u, .v = v};
}

/// Adds the corners, edges and side faces of an anticlockwise polygon in the x-y plane, drawn out along z.
void add_prism(const std::vector<Vec3>& polygon, double width, Hull& hull) {
    const Vec3 half{0, 0, width / 2};
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3& from = polygon[i];
        const Vec3& to = polygon[(i + 1) % polygon.size()];
        const Vec3 back = unit(polygon[(i + polygon.size() - 1) % polygon.size()] - from);
        const Vec3 along = unit(to - from);
        for (const Vec3& end : {-half, half}) {
            hull.points.push_back(corner(from + end, back, along));
            hull.lines.push_back(edge(from + end, to + end, left_of(along), -unit(end)));
        }
        hull.lines.push_back(edge(from - half, from + half, back, along));
        const Vec3 outwards = cross(along, Vec3{0, 0, 1});
        hull.planes.push_back(face(Border::rectangle, (from + to) / 2, outwards, to - from, 2 * half));
    }
}

void add_prism_ends(Border border, const Vec3& size, Hull& hull) {
    for (const double side : {-1.0, 1.0}) {
        hull.planes.push_back(face(border, {0, 0, side * size.z / 2}, {0, 0, side}, {size.x, 0, 0}, {0, size.y, 0}));
    }
}

void add_elements(const Box& box, Hull& hull) {
    const Vec3 h = box.size / 2;
    add_prism({{-h.x, -h.y, 0}, {h.x, -h.y, 0}, {h.x, h.y, 0}, {-h.x, h.y, 0}}, box.size.z, hull);
    add_prism_ends(Border::rectangle, box.size, hull);
    hull.line_directions = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

void add_elements(const Ramp& ramp, Hull& hull) {
    const double x = ramp.run / 3;
    const double y = ramp.rise / 3;
    add_prism({{-x, -y, 0}, {2 * x, -y, 0}, {-x, 2 * y, 0}}, ramp.width, hull);
    add_prism_ends(Border::triangle, {ramp.run, ramp.rise, ramp.width}, hull);
    hull.line_directions = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, unit({x, -y, 0})};
}

void add_elements(const Sphere& sphere, Hull& hull) {
    hull.points.push_back({.kind = ElementKind::point, .radius = sphere.radius});
}

void add_elements(const Cylinder& cylinder, Hull& hull) {
    const double half = cylinder.length / 2;
    hull.lines.push_back(
        {.kind = ElementKind::line, .direction = {0, 0, 1}, .radius = cylinder.radius, .half_length = half});
    for (const double side : {-1.0, 1.0}) {
        Element end{ElementKind::circle, Border::disc, {}, {0, 0, side * half}, {0, 0, side}, cylinder.radius};
        hull.circles.push_back(end);
        end.kind = ElementKind::plane;
        hull.planes.push_back(end);
    }
    hull.line_directions = {{0, 0, 1}};
}

void add_elements(const Ground& /*ground*/, Hull& hull) {
    hull.planes.push_back(face(Border::endless, {}, {0, 1, 0}, {}, {}));
}

void add_elements(const Track& /*track*/, Hull& /*hull*/) {}

void add_elements(const PointMass& /*particle*/, Hull& hull) { hull.points.push_back(corner({})); }

void add_elements(const Stick& stick, Hull& hull) {
    const Vec3 end{stick.length / 2};
    hull.points = {corner(-end, {1, 0, 0}), corner(end, {-1, 0, 0})};
    hull.lines = {edge(-end, end)};
    hull.line_directions = {{1, 0, 0}};
}

void add_elements(const Outline& outline, Hull& hull) { add_outline_elements(outline, hull); }

double size_of_pair(const Hull& a, const Hull& b) {
    if (is_endless(a) || is_endless(b)) return std::max(a.size, b.size);
    // On a planet, a millionth of the other body would be a long fall.
    const auto counted = [](const Hull& hull) { return hull.thin && hull.lines.empty() ? 1e4 * hull.size : hull.size; };
    const bool particles = is_particle(a.shape) && is_particle(b.shape);
    return particles ? std::min(a.size, b.size) : std::min(counted(a), counted(b));
}

}  // namespace

Hull hull_of(const Shape& shape) {
    Hull hull{
        .shape = shape, .radius = bounding_radius(shape), .size = longest_dimension(shape), .thin = is_thin(shape)};
    std::visit([&](const auto& kind) { add_elements(kind, hull); }, shape);
    return hull;
}

double reach(const Placed& body, const Vec3& direction) {
    const Vec3 d = transposed_times(body.frame.axes, direction);
    return std::visit(
        Overloaded{[&](const Box& s) {
                       return (std::abs(d.x) * s.size.x + std::abs(d.y) * s.size.y + std::abs(d.z) * s.size.z) / 2;
                   },
                   [&](const Sphere& s) { return s.radius; },
                   [&](const Cylinder& s) {
                       return s.radius * std::sqrt(d.x * d.x + d.y * d.y) + std::abs(d.z) * s.length / 2;
                   },
                   [&](const Ramp& s) {
                       const double x = d.x * s.run;
                       const double y = d.y * s.rise;
                       return std::max({0.0, x, y}) - (x + y) / 3 + std::abs(d.z) * s.width / 2;
                   },
                   [&](const Ground&) { return 0.0; },
                   [&](const Track& s) { return dot(d, farthest_on(s, d)) + std::abs(d.z) * s.width / 2; },
                   [&](const Outline& s) {
                       return dot(d, farthest_on(s.figure->contours[0], d)) + std::abs(d.z) * s.width / 2;
                   },
                   [](const PointMass&) { return 0.0; }, [&](const Stick& s) { return std::abs(d.x) * s.length / 2; }},
        body.hull.shape);
}

PairScale scale_of(double size, double farthest_coordinate) {
    const double rounding = 4 * std::numeric_limits<double>::epsilon() * farthest_coordinate;
    const double fine = std::max(1e-9 * size, 16 * rounding);
    return {size, rounding, fine, std::max(1e-6 * size, 16 * fine)};
}

PairScale scale_of(const Placed& a, const Placed& b) {
    return scale_of(size_of_pair(a.hull, b.hull),
                    length(a.frame.position) + length(b.frame.position) + a.hull.radius + b.hull.radius);
}

}  // namespace freebody
