#include "physics/patch/polar_moments.hpp"

#include <array>

#include "math/portable.hpp"

namespace freebody::patch {
namespace {

/// What the integral along an edge is multiplied by, for a function of degree −1, 0, 1 and 2.
using Weights = std::array<double, 4>;

constexpr double third = 1.0 / 3;

/// A figure is a fan of signed triangles from the origin, and each integrand is a power of the distance along a ray.
constexpr Weights fan_weights(double height) { return {height, height / 2, height * third, height / 4}; }

/// a w wᵀ + b (w nᵀ + n wᵀ) + c n nᵀ, where n is a right angle on from w.
void add_tensor(const Vec3& w, double a, double b, double c, Mat3& sum) {
    const double xx = w.x * w.x;
    const double xy = w.x * w.y;
    const double yy = w.y * w.y;
    sum.x.x += a * xx - 2 * b * xy + c * yy;
    sum.y.y += a * yy + 2 * b * xy + c * xx;
    sum.y.x = sum.x.y += (a - c) * xy + b * (xx - yy);
}

/// a w + b n
void add_vector(const Vec3& w, double a, double b, Vec3& sum) {
    sum.x += a * w.x - b * w.y;
    sum.y += a * w.y + b * w.x;
}

// A point is u w + h n, where w is along the edge.
void add_straight(const Vec3& from, const Vec3& to, bool alone, double rounding, const Vec3& pressure,
                  PolarMoments& sum) {
    const double span = std::sqrt(square(to.x - from.x) + square(to.y - from.y));
    if (span == 0) return;
    const Vec3 w{(to.x - from.x) / span, (to.y - from.y) / span, 0};
    const double h = from.y * w.x - from.x * w.y;
    const double hh = square(h) + square(rounding);
    const double u0 = from.x * w.x + from.y * w.y;
    const double u1 = to.x * w.x + to.y * w.y;
    const double r0 = std::sqrt(square(u0) + hh);
    const double r1 = std::sqrt(square(u1) + hh);
    // (u₁ + r₁) / (u₀ + r₀), in the form that does not cancel.
    const double growth = u0 >= 0 ? (u1 + r1) / (u0 + r0) : u1 < 0 ? (r0 - u0) / (r1 - u1) : (u1 + r1) * (r0 - u0) / hh;
    const double asinh = portable::quick_log(growth);
    const double rise = r1 - r0;
    const double ur = u1 * r1 - u0 * r0;
    const double near0 = 1 / r0;
    const double near1 = 1 / r1;
    const double cosine = u1 * near1 - u0 * near0;
    const double fall = near0 - near1;
    const Weights c = alone ? Weights{1, 1, 1, 1} : fan_weights(-h);
    sum.nearness += c[0] * asinh;
    add_vector(w, c[1] * rise, c[1] * h * asinh, sum.direction);
    add_tensor(w, c[2] * (ur - hh * asinh) / 2, c[2] * h * rise, c[2] * hh * asinh, sum.spread);
    add_vector(w, c[3] * third * (r1 * r1 * r1 - r0 * r0 * r0), c[3] * h * (ur + hh * asinh) / 2, sum.reach);
    const double level = c[0] * pressure.z + c[1] * h * (pressure.y * w.x - pressure.x * w.y);
    const double slope = c[1] * (pressure.x * w.x + pressure.y * w.y);
    add_tensor(w, level * (asinh - cosine) + slope * (rise - hh * fall), h * (level * fall + slope * (asinh - cosine)),
               level * cosine + slope * hh * fall, sum.stiffness);
}

void add_arc(const Edge& arc, const Vec3& pressure, PolarMoments& sum) {
    thread_local std::vector<EdgeNode> nodes;
    nodes.clear();
    add_arc_nodes(arc, nodes);
    for (const auto& [point, step] : nodes) {
        const double r = length(point);
        if (r == 0) continue;
        const double nearness = 1 / r;
        const Vec3 way = nearness * point;
        const Weights c = fan_weights(cross(point, step).z);
        sum.nearness += c[0] * nearness;
        add_vector(way, c[1], 0, sum.direction);
        add_tensor(way, c[2] * r, 0, 0, sum.spread);
        add_vector(point, c[3] * r, 0, sum.reach);
        add_tensor(way, (c[0] * pressure.z + c[1] * dot(pressure, point)) * nearness, 0, 0, sum.stiffness);
    }
}

}  // namespace

PolarMoments polar_moments(const Region& region, const Region& hole, const Vec3& origin, double extent,
                           const Vec3& pressure) {
    PolarMoments sum;
    const auto add = [&](const Edge& edge) {
        if (edge.radius > 0) {
            add_arc(seen_from(origin, edge), pressure, sum);
        } else {
            add_straight(edge.from - origin, edge.to - origin, region.size() == 1, finest * extent, pressure, sum);
        }
    };
    for (const Edge& edge : region) add(edge);
    // An edge that is gone along backwards gives the opposite triangle of the fan.
    for (const Edge& edge : hole) add({edge.to, edge.from, edge.centre, edge.radius});
    return sum;
}

}  // namespace freebody::patch
