#include "scene/edit/stroke.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/outlines.hpp"
#include "scene/edit/polylines.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

/// rad: a line that is nearer than this to level or upright was meant so.
constexpr double meant_level = 4 * pi / 180;

double angle_of(const Vec3& way) { return portable::atan2(way.y, way.x); }
Vec3 way_at(double angle) { return {portable::cos(angle), portable::sin(angle), 0}; }

/// rad: the turn of the arc from the first point to the last that passes through the middle one.
double arc_through(Polyline run) {
    const Vec3& middle = run[run.size() / 2];
    return 2 * turn_between(middle - run.front(), run.back() - middle);
}

/// Fits the runs between a stroke's corners.
class StrokeReader {
public:
    explicit StrokeReader(double tremor)
        : tremor_(tremor), grid_(portable::pow(10, std::floor(portable::log10(tremor / 2)))) {}

    ClosedPath open(const std::vector<Vec3>& points) const {
        const std::vector<std::size_t> corners = corners_of(points, false);
        if (const std::optional<double> arc = corners.empty() ? one_arc(points) : std::nullopt) {
            ClosedPath path{{on_grid(points.front())}, {on_grid(points.back()), *arc}};
            if (*arc == 0) level(path[0].to, path[1].to);
            return path;
        }
        // A track has no kinks, so each corner is cut short and the curve rounds it.
        ClosedPath knots;
        for (std::size_t i = 0; i <= corners.size(); ++i) {
            const std::size_t first = i == 0 ? 0 : corners[i - 1] + corner_reach;
            const std::size_t last = i == corners.size() ? points.size() - 1 : corners[i] - corner_reach;
            if (last > first) add_knots(Polyline(points).subspan(first, last - first + 1), knots);
        }
        return knots;
    }

    /// The first point is not repeated.
    ClosedPath closed(std::vector<Vec3> points) const {
        std::vector<std::size_t> corners = corners_of(points, true);
        if (std::optional<ClosedPath> circle = circle_of(points, corners.size())) return *circle;
        const std::size_t start = corners.empty() ? 0 : corners[0];
        std::rotate(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(start), points.end());
        points.push_back(points[0]);
        for (std::size_t& corner : corners) corner -= start;
        corners.push_back(points.size() - 1);
        ClosedPath path;
        if (corners.size() == 1) add_biarcs(points, true, path);
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const Polyline run = Polyline(points).subspan(corners[i - 1], corners[i] - corners[i - 1] + 1);
            const std::optional<double> arc = one_arc(run);
            arc ? path.push_back({on_grid(run.back()), *arc}) : add_biarcs(run, false, path);
        }
        if (std::optional<ClosedPath> box = box_of(path)) return *box;
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (path[i].arc == 0) level(path[(i + path.size() - 1) % path.size()].to, path[i].to);
        }
        return path;
    }

    ClosedPath polygon(Polyline points) const {
        ClosedPath path;
        for (const std::size_t i : salient_points(points, tremor_)) path.push_back({on_grid(points[i])});
        return path;
    }

private:
    double on_grid(double value) const { return tidied(grid_ * std::round(value / grid_), grid_); }
    Vec3 on_grid(const Vec3& point) const { return {on_grid(point.x), on_grid(point.y), 0}; }

    void level(Vec3& from, Vec3& to) const {
        for (const int axis : {0, 1}) {
            if (std::abs(to[axis] - from[axis]) < meant_level * length(to - from))
                from[axis] = to[axis] = on_grid((from[axis] + to[axis]) / 2);
        }
    }

    /// Zero for a straight line. A hand strays more on a long one.
    std::optional<double> one_arc(Polyline run) const {
        const Vec3 chord = run.back() - run.front();
        if (length(chord) < 2 * tremor_) return std::nullopt;
        for (const double arc : {0.0, std::round(arc_through(run) * 180 / pi) * pi / 180}) {
            if (std::abs(arc) > 1.7 * pi) break;
            Contour side = contour_of({{run.front()}, {run.back(), arc}});
            side.pop_back();  // the way back
            const double allowed = std::max(tremor_, (arc == 0 ? 0.035 : 0.02) * length_of_arc(chord, arc));
            const auto strays = [&](const Vec3& point) {
                return std::abs(nearest_border({&side, 1}, point).distance) > allowed;
            };
            if (std::none_of(run.begin(), run.end(), strays)) return arc;
        }
        return std::nullopt;
    }

    /// Three in a line stand for a straight run.
    void add_knots(Polyline run, ClosedPath& knots) const {
        if (one_arc(run) == 0.0) {
            Vec3 from = on_grid(run.front());
            Vec3 to = on_grid(run.back());
            level(from, to);
            knots.insert(knots.end(), {{from}, {(from + to) / 2}, {to}});
            return;
        }
        for (const std::size_t i : salient_points(run, 1.2 * tremor_)) knots.push_back({on_grid(run[i])});
    }

    /// Two arcs between each pair of knots, with no kink.
    void add_biarcs(Polyline run, bool loops, ClosedPath& path) const {
        const std::vector<std::size_t> knots = salient_points(run, 2 * tremor_);
        const std::size_t last = run.size() - 1;
        const auto tangent = [&](std::size_t i) {
            if (loops) return run[(i + 3) % last] - run[(i + last - 3) % last];
            return run[std::min(i + 3, last)] - run[std::max<std::size_t>(i, 3) - 3];
        };
        for (std::size_t k = 1; k < knots.size(); ++k) {
            const Vec3 from = on_grid(run[knots[k - 1]]);
            const Vec3 to = on_grid(run[knots[k]]);
            const double first = turn_between(to - from, tangent(knots[k - 1]));
            const double second = turn_between(to - from, tangent(knots[k]));
            const double joint = -(first + second) / 2;
            const Vec3 middle = (from + to) / 2 + portable::tan((first - second) / 4) / 2 * left_of(to - from);
            const auto neat = [](double arc) { return std::round(arc * 1800 / pi) * pi / 1800; };
            path.insert(path.end(), {{on_grid(10 * middle) / 10, neat(joint - first)}, {to, neat(second - joint)}});
        }
    }

    std::optional<ClosedPath> circle_of(Polyline points, std::size_t corners) const {
        const auto count = static_cast<double>(points.size());
        Vec3 centre;
        for (const Vec3& point : points) centre += point / count;
        double radius = 0;
        for (const Vec3& point : points) radius += length(point - centre) / count;
        const double allowed = std::max(tremor_, (corners < 3 ? 0.16 : 0.06) * radius);
        const auto strays = [&](const Vec3& point) { return std::abs(length(point - centre) - radius) > allowed; };
        if (std::any_of(points.begin(), points.end(), strays)) return std::nullopt;
        return circle_path(on_grid(centre), on_grid(radius));
    }

    /// Four sides that are nearly straight and nearly square to each other.
    std::optional<ClosedPath> box_of(const ClosedPath& path) const {
        if (path.size() != 4) return std::nullopt;
        std::array<Vec3, 4> sides;
        for (std::size_t i = 0; i < 4; ++i) sides.at(i) = path[(i + 1) % 4].to - path[i].to;
        for (std::size_t i = 0; i < 4; ++i) {
            if (std::abs(path[i].arc) > 0.5 || std::abs(dot(unit(sides.at(i)), unit(sides.at((i + 1) % 4)))) > 0.26)
                return std::nullopt;
        }
        const Vec3 one = (sides[0] - sides[2]) / 2;
        const Vec3 other = (sides[1] - sides[3]) / 2;
        double angle = angle_of(one - std::copysign(1.0, cross(one, other).z) * left_of(other));
        if (std::abs(std::remainder(angle, pi / 2)) < 2 * meant_level) angle -= std::remainder(angle, pi / 2);
        const Vec3 centre = on_grid((path[0].to + path[1].to + path[2].to + path[3].to) / 4);
        const Vec3 u = on_grid(length(one) / 2) * way_at(angle);
        const Vec3 v = on_grid(length(other) / 2) * left_of(way_at(angle));
        return ClosedPath{{centre - u - v}, {centre + u - v}, {centre + u + v}, {centre - u + v}};
    }

    double tremor_;
    double grid_;  ///< m
};

/// Of the knot's curve, if it is one of three in a line.
std::optional<double> straight_heading(const ClosedPath& knots, std::size_t index) {
    for (std::size_t first = std::max<std::size_t>(index, 2) - 2; first <= index && first + 2 < knots.size(); ++first) {
        const Vec3 along = knots[first + 2].to - knots[first].to;
        if (std::abs(turn_between(knots[first + 1].to - knots[first].to, along)) < 1e-9) return angle_of(along);
    }
    return std::nullopt;
}

Value in_degrees(double angle) { return {tidied(angle * 180 / pi, 180)}; }

void write_track(const ClosedPath& knots, Value& entry) {
    entry.set("start", list_of(knots[0].to));
    if (knots.size() == 2) {
        const Vec3 chord = knots[1].to - knots[0].to;
        const double arc = knots[1].arc;
        const double span = rounded_to_figures(length_of_arc(chord, arc) / (arc == 0 ? 1 : std::abs(arc)), 4);
        entry.set("angle", {std::round((angle_of(chord) - arc / 2) * 18000 / pi) / 100 + 0.0});
        make_at(entry, {"path", 0}) = {arc == 0 ? Value::Object{{"line", {span}}}
                                                : Value::Object{{"arc", in_degrees(arc)}, {"radius", {span}}}};
        return;
    }
    for (int i = 0; i < std::ssize(knots); ++i) {
        Value& keys = i == 0 ? entry : make_at(entry, {"path", i - 1});
        if (i > 0) keys.set("curve", list_of(knots[i].to));
        if (const std::optional<double> heading = straight_heading(knots, i)) keys.set("angle", in_degrees(*heading));
    }
}

}  // namespace

ReadStroke read_stroke(std::vector<Vec3> points, double tremor) {
    points = evenly_spaced(points, tremor);
    const double whole = tremor * static_cast<double>(points.size());
    if (points.size() < 4) throw BadInput("that stroke is too short to make anything");
    const StrokeReader reader(tremor);
    const bool meets = length(points.back() - points.front()) < std::clamp(4 * tremor, 0.06 * whole, 0.2 * whole);
    std::vector<Vec3> loop = meets ? points : widest_loop(points);
    // A loop between long tails is a track's.
    if (3 * loop.size() < 2 * points.size()) {
        if (points.front().x > points.back().x) std::reverse(points.begin(), points.end());
        return {{false, reader.open(points)}};
    }
    const std::size_t drawn = loop.size();
    loop = without_small_loops(std::move(loop));
    const bool mended = 10 * loop.size() < 9 * drawn;
    loop.push_back(loop[0]);
    loop = evenly_spaced(loop, tremor);
    loop.pop_back();
    if (loop.size() >= 8) {
        for (const ClosedPath& path : {reader.closed(loop), reader.polygon(loop)}) {
            if (path.size() >= 2 && !fault_in({&path, 1})) return {{true, path}, mended};
        }
    }
    throw BadInput("that stroke comes back along itself, so it has no inside; leave room between its sides");
}

Value body_entry_for(const PenShape& shape, double width) {
    Value entry{Value::Object{{"shape", {std::string(shape.closed ? "outline" : "track")}}, {"width", {width}}}};
    shape.closed ? write_paths({&shape.path, 1}, entry) : write_track(shape.path, entry);
    return entry;
}

}  // namespace freebody
