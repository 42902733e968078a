#include "physics/patch/region.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace freebody::patch {
namespace {

struct Abscissa {
    double x = 0;
    double weight = 0;
};

// Gauss-Legendre rules on [0, 1].
constexpr std::array<Abscissa, 2> gauss_2{{{0.21132486540518713, 0.5}, {0.78867513459481287, 0.5}}};
constexpr std::array<Abscissa, 6> gauss_6{{{0.033765242898423975, 0.085662246189585178},
                                           {0.16939530676686775, 0.1803807865240693},
                                           {0.38069040695840155, 0.23395696728634552},
                                           {0.61930959304159845, 0.23395696728634552},
                                           {0.83060469323313225, 0.1803807865240693},
                                           {0.96623475710157603, 0.085662246189585178}}};
constexpr std::array<Abscissa, 10> gauss_10{{{0.013046735741414139, 0.033335672154344069},
                                             {0.067468316655507745, 0.074725674575290297},
                                             {0.1602952158504878, 0.10954318125799102},
                                             {0.2833023029353764, 0.13463335965499818},
                                             {0.42556283050918439, 0.14776211235737644},
                                             {0.57443716949081561, 0.14776211235737644},
                                             {0.7166976970646236, 0.13463335965499818},
                                             {0.8397047841495122, 0.10954318125799102},
                                             {0.93253168334449226, 0.074725674575290297},
                                             {0.98695326425858586, 0.033335672154344069}}};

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

/// Where a line cuts an edge, in order along it.
std::vector<Vec3> cuts_of(const Edge& edge, const Vec3& line) {
    if (edge.radius == 0) {
        const double first = height_over(line, edge.from);
        const double last = height_over(line, edge.to);
        if ((first > 0) == (last > 0)) return {};
        return {edge.from + first / (first - last) * (edge.to - edge.from)};
    }
    const double slope = length({line.x, line.y, 0});
    const double height = height_over(line, edge.centre) / slope;
    if (!(std::abs(height) < edge.radius)) return {};
    const Vec3 uphill = Vec3{line.x, line.y, 0} / slope;
    const Vec3 half_chord = std::sqrt(square(edge.radius) - square(height)) * cross({0, 0, 1}, uphill);
    std::vector<Vec3> cuts;
    for (const double side : {-1.0, 1.0}) {
        const Vec3 radial = side * half_chord - height * uphill;
        if (cross(edge.from - edge.centre, radial).z > 0 && cross(radial, edge.to - edge.centre).z > 0)
            cuts.push_back(edge.centre + radial);
    }
    if (cuts.size() == 2 && dot(cuts[1] - cuts[0], edge.to - edge.from) < 0) std::swap(cuts[0], cuts[1]);
    return cuts;
}

}  // namespace

Region seen_from(const Vec3& origin, Region region) {
    for (Edge& edge : region) edge = {edge.from - origin, edge.to - origin, edge.centre - origin, edge.radius};
    return region;
}

Region clipped(const Region& figure, const Vec3& line) {
    Region kept;
    for (const Edge& edge : figure) {
        std::vector<Vec3> ends = cuts_of(edge, line);
        ends.push_back(edge.to);
        Edge piece = edge;
        for (const Vec3& end : ends) {
            piece.to = end;
            if (height_over(line, along(piece, 0.5).point) > 0) kept.push_back(piece);
            piece.from = end;
        }
    }
    Region closed;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        closed.push_back(kept[i]);
        const Vec3& next = kept[(i + 1) % kept.size()].from;
        if (next != kept[i].to) closed.push_back({kept[i].to, next});
    }
    return closed;
}

double extent_of(const Region& region) {
    double extent = 0;
    for (const Edge& edge : region) extent = std::max({extent, length(edge.from), length(edge.to)});
    return extent;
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

// A figure is a fan of triangles from the origin.
void find_nodes(const Region& region, bool quadratic, std::vector<Node>& nodes) {
    nodes.clear();
    const std::span<const Abscissa> rule = quadratic ? std::span<const Abscissa>(gauss_2) : gauss_6;
    for (const Edge& edge : region) {
        for (const Abscissa& at : edge.radius > 0 ? gauss_10 : rule) {
            const auto [point, pace] = along(edge, at.x);
            if (region.size() == 1) {
                nodes.push_back({point, at.weight * length(pace)});
                continue;
            }
            const double area = at.weight * cross(point, pace).z;
            for (const Abscissa& out : rule) nodes.push_back({out.x * point, area * out.x * out.weight});
        }
    }
}

}  // namespace freebody::patch
