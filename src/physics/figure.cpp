#include "physics/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/gauss.hpp"
#include "math/portable.hpp"

namespace freebody {
namespace {

/// A stretch of a line or a circle, by the parameter u = 2 tan(k s / 2) / k, where s is the distance from `middle` and
/// k the curvature. Its points are rational in u, and lose nothing to rounding as k goes to zero.
struct Sweep {
    Waypoint middle;
    double curvature = 0;
    double from = 0;
    double to = 0;

    double spread(double u) const { return 1 + square(curvature * u / 2); }

    Vec3 point(double u) const {
        return middle.point + u / spread(u) * (middle.along + curvature * u / 2 * left_of(middle.along));
    }

    Vec3 pace(double u) const {
        return ((2 - spread(u)) * middle.along + curvature * u * left_of(middle.along)) / square(spread(u));
    }
};

Sweep sweep_of(const TrackPiece& piece) {
    const Vec3 half = piece.ends[1].point - piece.middle.point;
    const double end = dot(half, half) / dot(half, piece.middle.along);
    return {piece.middle, piece.curvature, -end, end};
}

Sweep straight_sweep(const Vec3& from, const Vec3& to) { return {{from, unit(to - from)}, 0, 0, length(to - from)}; }

/// Where f(p) = level + slope · d − bend |d|² is zero, with d = p − the sweep's middle, in rising order.
std::vector<double> zeros_on(const Sweep& sweep, double level, const Vec3& slope, double bend) {
    const double k = sweep.curvature;
    const double a = level * k * k / 4 + dot(slope, left_of(sweep.middle.along)) * k / 2 - bend;
    const double b = dot(slope, sweep.middle.along);
    const double discriminant = b * b - 4 * a * level;
    if (discriminant < 0) return {};
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    std::vector<double> zeros;
    if (a != 0) zeros.push_back(q / a);
    if (q != 0) zeros.push_back(level / q);
    std::sort(zeros.begin(), zeros.end());
    return zeros;
}

// By Green's theorem, as a fan of thin triangles from the origin.
AreaMoments moments_within(std::span<const Sweep> sweeps) {
    AreaMoments sum;
    for (const Sweep& sweep : sweeps) {
        for (const Abscissa& at : gauss_8) {
            const double u = sweep.from + at.x * (sweep.to - sweep.from);
            const Vec3 p = sweep.point(u);
            const double swept = at.weight * (sweep.to - sweep.from) * cross(p, sweep.pace(u)).z;
            sum.area += swept / 2;
            sum.first += swept / 3 * p;
            sum.second += swept / 4 * Vec3{p.x * p.x, p.y * p.y, p.x * p.y};
        }
    }
    return sum;
}

/// Sutherland and Hodgman's clipping. The lines that it adds along the cut may overlap, and then they cancel.
std::vector<Sweep> sweeps_behind(const std::vector<Sweep>& loop, const HalfSpace& cut) {
    std::vector<Sweep> kept;
    for (const Sweep& sweep : loop) {
        std::vector<double> stops = zeros_on(sweep, dot(cut.normal, sweep.middle.point) - cut.offset, cut.normal, 0);
        std::erase_if(stops, [&](double u) { return !(u > sweep.from && u < sweep.to); });
        stops.push_back(sweep.to);
        double from = sweep.from;
        for (const double to : stops) {
            if (dot(cut.normal, sweep.point((from + to) / 2)) <= cut.offset)
                kept.push_back({sweep.middle, sweep.curvature, from, to});
            from = to;
        }
    }
    std::vector<Sweep> closed;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const Sweep& next = kept[(i + 1) % kept.size()];
        const Sweep bridge = straight_sweep(kept[i].point(kept[i].to), next.point(next.from));
        closed.push_back(kept[i]);
        if (bridge.to > 1e-14 * length(bridge.middle.point)) closed.push_back(bridge);
    }
    return closed;
}

void add_pieces(const Vec3& from, const PathPoint& point, Contour& contour) {
    const Vec3 chord = point.to - from;
    const double heading = portable::atan2(chord.y, chord.x);
    if (std::abs(point.arc) < 1e-5) {
        const Vec3 along = unit(chord);
        contour.push_back(
            {{Waypoint{from, along}, {point.to, along}}, {(from + point.to) / 2, along}, length(chord), 0, heading});
        return;
    }
    TrackLayer layer(from, heading - point.arc / 2);
    layer.add(length(chord) * point.arc / 2 / portable::sin(point.arc / 2), point.arc, {});
    const Track arc = layer.finish(0);
    std::copy_if(arc.pieces->begin(), arc.pieces->end(), std::back_inserter(contour),
                 [](const TrackPiece& piece) { return !is_tip(piece); });
    contour.back().ends[1].point = point.to;
}

/// m past the nearer end of a piece, or negative if a point is abreast of it.
double overshoot(const TrackPiece& piece, const Vec3& point) {
    const auto& [first, last] = piece.ends;
    return std::max(dot(first.point - point, first.along), dot(point - last.point, last.along));
}

NearestBorder from_side(const TrackPiece& piece, const Vec3& point) {
    const Vec3 offset = point - piece.middle.point;
    const Vec3 left = left_of(piece.middle.along);
    const Vec3 inwards = left - piece.curvature * offset;
    const double height = (2 * dot(offset, left) - piece.curvature * dot(offset, offset)) / (1 + length(inwards));
    return {-height, -unit(inwards, left), &piece};
}

NearestBorder from_corner(const TrackPiece& before, const TrackPiece& after, const Vec3& point) {
    const Vec3 offset = point - after.ends[0].point;
    const Vec3 mean = -left_of(before.ends[1].along + after.ends[0].along);
    const bool outside =
        length(mean) > 1 ? dot(offset, mean) >= 0 : corner_between(before, after) == CornerKind::convex;
    const double sign = outside ? 1 : -1;
    return {sign * length(offset), unit(sign * offset, unit(mean, before.ends[1].along)), &after};
}

double extent_of(const Contour& contour) {
    double sum = 0;
    for (const TrackPiece& piece : contour) sum += piece.length;
    return sum;
}

/// Neighbours meet at their shared end, and at a cusp they run so close that rounding finds more points beside it.
std::optional<Vec3> own_crossing(const Contour& contour) {
    const double near = 1e-6 * extent_of(contour);
    for (std::size_t i = 0; i < contour.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            for (const Vec3& point : crossings_of(contour[i], contour[j])) {
                const bool joint = j + 1 == i && length(point - contour[i].ends[0].point) < near;
                const bool closure =
                    j == 0 && i + 1 == contour.size() && length(point - contour[0].ends[0].point) < near;
                if (!joint && !closure) return point;
            }
        }
    }
    return std::nullopt;
}

std::optional<Vec3> first_crossing(const Contour& one, const Contour& other) {
    for (const TrackPiece& a : one) {
        for (const TrackPiece& b : other) {
            if (const std::vector<Vec3> points = crossings_of(a, b); !points.empty()) return points[0];
        }
    }
    return std::nullopt;
}

ClosedPath anticlockwise(const ClosedPath& path) {
    return moments_of(contour_of(path)).area < 0 ? reversed(path) : path;
}

/// With each path moved by `shift`.
Figure figure_at(std::span<const ClosedPath> paths, const Vec3& shift) {
    Figure figure{.origin = shift};
    for (ClosedPath path : paths) {
        for (PathPoint& point : path) point.to += shift;
        const bool is_hole = !figure.contours.empty();
        const Contour& contour =
            figure.contours.emplace_back(contour_of(is_hole ? reversed(anticlockwise(path)) : anticlockwise(path)));
        const AreaMoments own = moments_of(contour);
        figure.moments = {figure.moments.area + own.area, figure.moments.first + own.first,
                          figure.moments.second + own.second};
        figure.perimeter += extent_of(contour);
    }
    return figure;
}

}  // namespace

Contour contour_of(const ClosedPath& path) {
    double size = 0;
    for (const PathPoint& point : path) size = std::max(size, length(point.to - path[0].to));
    Contour contour;
    Vec3 from = path.empty() ? Vec3{} : path[0].to;
    for (std::size_t i = 1; i <= path.size(); ++i) {
        const PathPoint& point = path[i % path.size()];
        if (length(point.to - from) <= 1e-12 * size) continue;
        add_pieces(from, point, contour);
        from = point.to;
    }
    for (TrackPiece& piece : contour) piece.solid = true;
    return contour;
}

ClosedPath reversed(const ClosedPath& path) {
    ClosedPath back;
    for (std::size_t i = path.size(); i > 0; --i) back.push_back({path[i - 1].to, 0 - path[i % path.size()].arc});
    return back;
}

ClosedPath circle_path(const Vec3& centre, double radius) {
    return {{centre + Vec3{radius}, pi}, {centre - Vec3{radius}, pi}};
}

CornerKind corner_between(const TrackPiece& before, const TrackPiece& after) {
    const double turn = cross(before.ends[1].along, after.ends[0].along).z;
    if (std::abs(turn) > 1e-9) return turn > 0 ? CornerKind::convex : CornerKind::reflex;
    if (dot(before.ends[1].along, after.ends[0].along) > 0) return CornerKind::smooth;
    // A cusp, such as the toe of a curved ramp.
    return before.curvature + after.curvature <= 0 ? CornerKind::convex : CornerKind::reflex;
}

AreaMoments moments_of(const Contour& contour) { return moments_behind(contour, {}); }

AreaMoments moments_behind(const Contour& contour, std::span<const HalfSpace> cuts) {
    std::vector<Sweep> sweeps(contour.size());
    std::transform(contour.begin(), contour.end(), sweeps.begin(), sweep_of);
    for (const HalfSpace& cut : cuts) sweeps = sweeps_behind(sweeps, cut);
    return moments_within(sweeps);
}

std::vector<Vec3> crossings_of(const TrackPiece& one, const TrackPiece& other) {
    const Vec3 offset = one.middle.point - other.middle.point;
    const double size = one.length + other.length;
    if (length(offset) > size / 2 * (1 + 1e-9)) return {};
    const Vec3 left = left_of(other.middle.along);
    const double k = other.curvature;
    const double level = 2 * dot(offset, left) - k * dot(offset, offset);
    const Vec3 slope = 2 * (left - k * offset);
    const Sweep sweep = sweep_of(one);
    const auto is_on_other = [&](const Waypoint& at) {
        return std::abs(from_side(other, at.point).distance) < 1e-9 * size;
    };
    if (is_on_other(one.ends[0]) && is_on_other(one.middle) && is_on_other(one.ends[1])) return {};
    std::vector<Vec3> points;
    for (const double u : zeros_on(sweep, level, slope, k)) {
        if (std::abs(u) <= sweep.to + 1e-9 * size && overshoot(other, sweep.point(u)) <= 1e-9 * size)
            points.push_back(sweep.point(u));
    }
    return points;
}

NearestBorder nearest_border(std::span<const Contour> contours, const Vec3& point) {
    const Vec3 flat{point.x, point.y, 0};
    NearestBorder nearest;
    for (const Contour& contour : contours) {
        const TrackPiece* before = &contour.back();
        for (const TrackPiece& piece : contour) {
            const Vec3 to_corner = flat - piece.ends[0].point;
            if (dot(to_corner, to_corner) < square(nearest.distance)) nearest = from_corner(*before, piece, flat);
            before = &piece;
            if (overshoot(piece, flat) > 0) continue;
            const NearestBorder side = from_side(piece, flat);
            if (std::abs(side.distance) <= std::abs(nearest.distance)) nearest = side;
        }
    }
    return nearest;
}

Figure figure_of(std::span<const ClosedPath> paths) {
    const Figure near_origin = figure_at(paths, -paths[0][0].to);
    return figure_at(paths, near_origin.origin - near_origin.moments.first / near_origin.moments.area);
}

std::optional<FigureFault> fault_in(std::span<const ClosedPath> paths) {
    using Kind = FigureFault::Kind;
    std::vector<Contour> contours;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const Contour& own = contours.emplace_back(contour_of(anticlockwise(paths[i])));
        if (const std::optional<Vec3> at = own_crossing(own)) return FigureFault{Kind::crosses_itself, i, *at};
        if (!(moments_of(own).area > 1e-9 * square(extent_of(own)))) return FigureFault{Kind::no_area, i};
        for (std::size_t j = 0; j < i; ++j) {
            if (const auto at = first_crossing(own, contours[j])) return FigureFault{Kind::meets_another, i, *at};
            const bool within = nearest_border({&contours[j], 1}, own[0].middle.point).distance < 0;
            const bool round = nearest_border({&own, 1}, contours[j][0].middle.point).distance <= 0;
            if (within != (j == 0) || round) return FigureFault{Kind::misplaced, i, own[0].middle.point};
        }
    }
    return std::nullopt;
}

}  // namespace freebody
