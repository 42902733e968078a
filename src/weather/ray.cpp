#include "weather/ray.hpp"

#include <algorithm>
#include <cmath>

#include "math/overloaded.hpp"
#include "physics/model.hpp"

namespace freebody {
namespace {

/// The part of a ray that is left as it is cut down to a convex shape.
struct Stretch {
    Vec3 from;
    Vec3 along;
    double first = 0;
    double last = infinity;

    /// Keeps the points p with normal · p ≤ offset.
    void keep_behind(const Vec3& normal, double offset) {
        const double room = offset - dot(normal, from);
        const double rate = dot(normal, along);
        if (rate > 0) last = std::min(last, room / rate);
        if (rate < 0) first = std::max(first, room / rate);
        if (rate == 0 && room < 0) last = -1;
    }

    void keep_between(const Vec3& axis, double half) {
        keep_behind(axis, half);
        keep_behind(-axis, half);
    }

    /// By steps as long as the distance to the figure, which cannot pass it.
    void go_into(const Figure& figure) {
        const double pace = length({along.x, along.y, 0});
        for (int step = 0; step < 64 && first <= last; ++step) {
            const double distance = nearest_border(figure.contours, from + first * along).distance;
            if (distance < 1e-4 * figure.perimeter) return;
            if (!(pace > 0 && distance < 1e6 * figure.perimeter)) break;
            first += distance / pace;
        }
        last = -1;
    }

    /// Keeps the points within `radius` of the origin, counting only the coordinates that `counted` keeps.
    void keep_within(double radius, const Mat3& counted) {
        const Vec3 start = counted * from;
        const Vec3 way = counted * along;
        const double rate = dot(way, way);
        const double nearest = rate > 0 ? -dot(start, way) / rate : 0;
        const Vec3 miss = start + nearest * way;
        const double spare = square(radius) - dot(miss, miss);
        if (spare < 0) last = -1;
        if (spare < 0 || rate == 0) return;
        first = std::max(first, nearest - std::sqrt(spare / rate));
        last = std::min(last, nearest + std::sqrt(spare / rate));
    }
};

}  // namespace

std::optional<double> first_inside(const Shape& shape, const Pose& pose, const Vec3& from, const Vec3& along) {
    constexpr Mat3 axes = diagonal({1, 1, 1});
    Stretch ray{to_local(pose, from), rotate(inverse(pose.rotation), along)};
    std::visit(
        Overloaded{[&](const Box& box) {
                       for (int i = 0; i < 3; ++i) ray.keep_between(axes[i], box.size[i] / 2);
                   },
                   [&](const Sphere& sphere) { ray.keep_within(sphere.radius, axes); },
                   [&](const Cylinder& cylinder) {
                       ray.keep_within(cylinder.radius, diagonal({1, 1, 0}));
                       ray.keep_between(axes.z, cylinder.length / 2);
                   },
                   [&](const Ramp& ramp) {
                       ray.keep_between(axes.z, ramp.width / 2);
                       ray.keep_behind(-axes.x, ramp.run / 3);
                       ray.keep_behind(-axes.y, ramp.rise / 3);
                       ray.keep_behind({ramp.rise, ramp.run, 0}, ramp.run * ramp.rise / 3);
                   },
                   [&](const Outline& outline) {
                       ray.keep_between(axes.z, outline.width / 2);
                       ray.go_into(*outline.figure);
                   },
                   [&](const Ground& /*unused*/) { ray.keep_behind(axes.y, 0); },
                   [&](const Track& /*unused*/) { ray.last = -1; }, [&](const PointMass& /*unused*/) { ray.last = -1; },
                   [&](const Stick& /*unused*/) { ray.last = -1; }},
        shape);
    return ray.first <= ray.last ? std::optional(ray.first) : std::nullopt;
}

}  // namespace freebody
