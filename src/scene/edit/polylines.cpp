#include "scene/edit/polylines.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "physics/track.hpp"

namespace freebody {
namespace {

void add_salient(Polyline points, std::size_t first, std::size_t last, double tolerance,
                 std::vector<std::size_t>& kept) {
    const Vec3 along = unit(points[last] - points[first]);
    std::size_t farthest = first;
    double max = tolerance;
    for (std::size_t i = first + 1; i < last; ++i) {
        const Vec3 offset = points[i] - points[first];
        const double own =
            length(offset - std::clamp(dot(offset, along), 0.0, length(points[last] - points[first])) * along);
        if (own > max) farthest = i;
        max = std::max(max, own);
    }
    if (farthest == first) return kept.push_back(last);
    add_salient(points, first, farthest, tolerance, kept);
    add_salient(points, farthest, last, tolerance, kept);
}

/// The stretches that begin at two points, and where they cross.
struct SelfCrossing {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t second = 0;
    Vec3 at;
};

/// That of two stretches that are as far apart along the line as any.
std::optional<SelfCrossing> self_crossing(Polyline points, bool closed) {
    const std::ptrdiff_t count = std::ssize(points);
    const std::ptrdiff_t stretches = closed ? count : count - 1;
    for (std::ptrdiff_t gap = count - 2; gap >= 2; --gap) {
        for (std::ptrdiff_t i = 0; i + gap < stretches; ++i) {
            const Vec3 one = points[i + 1] - points[i];
            const Vec3 other = points[(i + gap + 1) % count] - points[i + gap];
            const Vec3 offset = points[i + gap] - points[i];
            const double s = cross(offset, other).z / cross(one, other).z;
            const double u = cross(offset, one).z / cross(one, other).z;
            if (s > 0 && s <= 1 && u > 0 && u <= 1) return SelfCrossing{i, i + gap, points[i] + s * one};
        }
    }
    return std::nullopt;
}

std::vector<Vec3> loop_at(Polyline points, const SelfCrossing& crossing) {
    std::vector<Vec3> loop{crossing.at};
    loop.insert(loop.end(), points.begin() + crossing.first + 1, points.begin() + crossing.second + 1);
    return loop;
}

double area_within(Polyline points) {
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) twice += cross(points[i - 1] - points[0], points[i] - points[0]).z;
    return std::abs(twice) / 2;
}

}  // namespace

std::vector<Vec3> evenly_spaced(Polyline points, double spacing) {
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < points.size(); ++i)
        distances.push_back(distances.back() + length(points[i] - points[i - 1]));
    const int count = static_cast<int>(std::min(3000.0, std::round(distances.back() / spacing)));
    if (count == 0) return {};
    std::vector<Vec3> even{points.front()};
    std::size_t next = 1;
    for (int i = 1; i < count; ++i) {
        const double wanted = distances.back() * i / count;
        while (distances[next] < wanted) ++next;
        const double share = (wanted - distances[next - 1]) / (distances[next] - distances[next - 1]);
        even.push_back(points[next - 1] + share * (points[next] - points[next - 1]));
    }
    even.push_back(points.back());
    return even;
}

std::vector<std::size_t> salient_points(Polyline points, double tolerance) {
    std::vector<std::size_t> kept{0};
    add_salient(points, 0, points.size() - 1, tolerance, kept);
    return kept;
}

// A corner turns as much over a short reach as over a longer one, and a bend turns twice as much over the longer.
std::vector<std::size_t> corners_of(Polyline points, bool closed) {
    const std::size_t count = points.size();
    const auto turn_at = [&](std::size_t i, std::size_t reach) {
        const Vec3& before = points[closed ? (i + count - reach % count) % count : std::max(i, reach) - reach];
        const Vec3& after = points[closed ? (i + reach) % count : std::min(i + reach, count - 1)];
        return std::abs(turn_between(points[i] - before, after - points[i]));
    };
    std::vector<std::size_t> corners;
    for (std::size_t i = closed ? 0 : corner_reach + 1; i + (closed ? 0 : corner_reach + 1) < count; ++i) {
        const double turn = turn_at(i, corner_reach);
        bool sharpest = turn > 1.1 || (turn > 0.5 && turn > 0.68 * turn_at(i, 2 * corner_reach));
        for (std::size_t aside = 1; aside <= corner_reach + 1 && sharpest; ++aside)
            sharpest = turn > turn_at((i + count - aside % count) % count, corner_reach) &&
                       turn >= turn_at((i + aside) % count, corner_reach);
        if (sharpest) corners.push_back(i);
    }
    return corners;
}

std::vector<Vec3> widest_loop(Polyline points) {
    const std::optional<SelfCrossing> crossing = self_crossing(points, false);
    return crossing ? loop_at(points, *crossing) : std::vector<Vec3>();
}

std::vector<Vec3> without_small_loops(std::vector<Vec3> points) {
    while (const std::optional<SelfCrossing> crossing = self_crossing(points, true)) {
        std::vector<Vec3> loop = loop_at(points, *crossing);
        points.erase(points.begin() + crossing->first + 2, points.begin() + crossing->second + 1);
        points[crossing->first + 1] = crossing->at;
        if (area_within(loop) > area_within(points)) points = std::move(loop);
    }
    return points;
}

}  // namespace freebody
