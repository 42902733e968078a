#include "physics/patch/region.hpp"
#include "math/gauss.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace freebody::patch {
namespace {

struct OnEdge {
    Vec3 point;
    Vec3 pace;  ///< its derivative
};

/// For a share from 0 to 1. An arc's points are those of its chord, moved outwards.
OnEdge along(const Edge& edge, double share) {
    const Vec3 chord = edge.to - edge.from;
    const Vec3 point = edge.from + share * chord;
    if (edge.radius == 0) return {point, chord};
    const double distance = length(point - edge.centre);
    const Vec3 outwards = (point - edge.centre) / distance;
    return {edge.centre + edge.radius * outwards, edge.radius / distance * across(chord, outwards)};
}

double height_over(const Vec3& line, const Vec3& point) { return dot(line, point) + line.z; }

/// The ends of the pieces into which a line cuts an arc, in order along it.
struct Cuts {
    std::array<Vec3, 3> ends;
    int count = 0;
};

Cuts cuts_of(const Edge& edge, const Vec3& line) {
    const double slope = length({line.x, line.y, 0});
    const double height = height_over(line, edge.centre) / slope;
    if (!(std::abs(height) < edge.radius)) return {{edge.to}, 1};
    const Vec3 uphill = Vec3{line.x, line.y, 0} / slope;
    const Vec3 half_chord = std::sqrt(square(edge.radius) - square(height)) * cross({0, 0, 1}, uphill);
    Cuts cuts;
    for (const double side : {-1.0, 1.0}) {
        const Vec3 radial = side * half_chord - height * uphill;
        if (cross(edge.from - edge.centre, radial).z > 0 && cross(radial, edge.to - edge.centre).z > 0)
            cuts.ends[cuts.count++] = edge.centre + radial;
    }
    if (cuts.count == 2 && dot(cuts.ends[1] - cuts.ends[0], edge.to - edge.from) < 0)
        std::swap(cuts.ends[0], cuts.ends[1]);
    cuts.ends[cuts.count++] = edge.to;
    return cuts;
}

/// Each errs by under 10⁻¹³ of the integral.
std::span<const Abscissa> rule_for(double clearance) {
    if (clearance > 1e14) return gauss_2;
    if (clearance > 300) return gauss_4;
    if (clearance > 16) return gauss_6;
    return gauss_8;
}

/// For a convex figure with these corners, of which two may be one.
void add_quadrilateral_nodes(const std::array<Vec3, 4>& corners, std::span<const Abscissa> rule,
                             std::vector<Node>& nodes) {
    const auto& [a, b, c, d] = corners;
    for (const Abscissa& first : rule) {
        const Vec3 from = a + first.x * (b - a);
        const Vec3 across = d + first.x * (c - d) - from;
        const double near = first.weight * cross(b - a, across).z;
        const double far = first.weight * cross(c - d, across).z;
        for (const Abscissa& second : rule)
            nodes.push_back({from + second.x * across, second.weight * (near + second.x * (far - near))});
    }
}

}  // namespace

Region seen_from(const Vec3& origin, Region region) {
    for (Edge& edge : region) edge = seen_from(origin, edge);
    return region;
}

void clip(const Region& figure, const Vec3& line, Region& kept) {
    kept.clear();
    kept.reserve(figure.size() + 2);
    const auto close_up_to = [&](Vec3 next) {
        if (!kept.empty() && next != kept.back().to) kept.push_back({kept.back().to, next});
    };
    for (const Edge& edge : figure) {
        if (edge.radius == 0) {
            const double first = height_over(line, edge.from);
            const double last = height_over(line, edge.to);
            if (first <= 0 && last <= 0) continue;
            const auto cut = [&] { return edge.from + first / (first - last) * (edge.to - edge.from); };
            const Edge piece{first > 0 ? edge.from : cut(), last > 0 ? edge.to : cut()};
            close_up_to(piece.from);
            kept.push_back(piece);
            continue;
        }
        const Cuts cuts = cuts_of(edge, line);
        Edge piece = edge;
        for (int i = 0; i < cuts.count; ++i) {
            piece.to = cuts.ends[i];
            if (height_over(line, along(piece, 0.5).point) > 0) {
                close_up_to(piece.from);
                kept.push_back(piece);
            }
            piece.from = piece.to;
        }
    }
    if (!kept.empty()) close_up_to(kept.front().from);
}

double extent_of(const Region& region) {
    double extent = 0;
    for (const Edge& edge : region) extent = std::max({extent, dot(edge.from, edge.from), dot(edge.to, edge.to)});
    return std::sqrt(extent);
}

// Each piece is halved until it is shorter than its distance from the origin.
void add_arc_nodes(const Edge& arc, std::vector<EdgeNode>& nodes) {
    const double whole = length(arc.to - arc.from);
    double size = 1;
    for (double start = 0; start < 1;) {
        if (size > 1e-5 && size * whole > length(along(arc, start + size / 2).point)) {
            size /= 2;
            continue;
        }
        for (const Abscissa& at : gauss_10) {
            const OnEdge on = along(arc, start + size * at.x);
            nodes.push_back({on.point, size * at.weight * on.pace});
        }
        start += size;
        size = std::min(2 * size, 1 - start);
    }
}

// A figure is the polygon of its corners, cut into quadrilaterals, and the cap between each arc and its chord.
void add_nodes(const Region& region, double clearance, std::vector<Node>& nodes) {
    const std::span<const Abscissa> rule = rule_for(clearance);
    if (region.size() == 1) {
        const Vec3 chord = region[0].to - region[0].from;
        const double size = length(chord);
        for (const Abscissa& at : rule) nodes.push_back({region[0].from + at.x * chord, at.weight * size});
        return;
    }
    for (std::size_t i = 1; i + 1 < region.size(); i += 2)
        add_quadrilateral_nodes({region[0].from, region[i].from, region[i].to, region[i + 1].to}, rule, nodes);
    for (const Edge& edge : region) {
        if (edge.radius == 0) continue;
        for (const Abscissa& at : gauss_10) {
            // The cap is swept by the rays from the arc's centre.
            const auto [point, pace] = along(edge, at.x);
            const Vec3 ray = point - edge.centre;
            const double depth = 1 - length(edge.from + at.x * (edge.to - edge.from) - edge.centre) / edge.radius;
            const double area = at.weight * cross(ray, pace).z * depth;
            for (const Abscissa& in : rule_for(4 * clearance))
                nodes.push_back({point - in.x * depth * ray, area * (1 - in.x * depth) * in.weight});
        }
    }
}

// A figure is a fan of triangles from the origin.
Mat3 moments_of(const Region& figure, const Vec3& way) {
    const auto turned = [&](const Vec3& v) { return Vec3{v.x * way.x + v.y * way.y, v.y * way.x - v.x * way.y, 0}; };
    Vec3 second;  // xx, yy, xy
    Vec3 first;   // x, y, 1
    const auto squares = [](const Vec3& v) { return Vec3{v.x * v.x, v.y * v.y, v.x * v.y}; };
    for (const Edge& edge : figure) {
        if (edge.radius == 0) {
            const Vec3 a = turned(edge.from);
            const Vec3 b = turned(edge.to);
            const double twice_area = cross(a, b).z;
            second += twice_area * (squares(a) + squares(b) + squares(a + b));
            first += twice_area * Vec3{a.x + b.x, a.y + b.y, 3};
            continue;
        }
        for (const Abscissa& at : gauss_10) {
            const auto [point, pace] = along(edge, at.x);
            const Vec3 p = turned(point);
            const double twice_area = at.weight * cross(point, pace).z;
            second += 6 * twice_area * squares(p);
            first += twice_area * Vec3{2 * p.x, 2 * p.y, 3};
        }
    }
    second *= 1.0 / 24;
    first *= 1.0 / 6;
    return {{second.x, second.z, first.x}, {second.z, second.y, first.y}, first};
}

}  // namespace freebody::patch
