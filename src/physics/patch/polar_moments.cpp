#include "physics/patch/polar_moments.hpp"

#include <array>

#include "math/portable.hpp"

namespace freebody::patch {
namespace {

/// What the integral along an edge is multiplied by, for a function of degree −1, 0, 1 and 2.
using Weights = std::array<double, 4>;

/// A figure is a fan of signed triangles from the origin, and each integrand is a power of the distance along a ray.
constexpr Weights fan_weights(double height) { return {height, height / 2, height / 3, height / 4}; }

// A point is u w + h n, where w is along the edge.
void add_straight(const Edge& edge, bool alone, double rounding, const Vec3& pressure, PolarMoments& sum) {
    const Vec3 w = unit(edge.to - edge.from);
    const Vec3 n{-w.y, w.x, 0};
    const double h = dot(edge.from, n);
    const double hh = square(h) + square(rounding);
    const double u0 = dot(edge.from, w);
    const double u1 = dot(edge.to, w);
    const double r0 = std::sqrt(square(u0) + hh);
    const double r1 = std::sqrt(square(u1) + hh);
    const auto u_plus_r = [&](double u, double r) { return u >= 0 ? u + r : hh / (r - u); };
    const double asinh = portable::log(u_plus_r(u1, r1) / u_plus_r(u0, r0));
    const double rise = r1 - r0;
    const double ur = u1 * r1 - u0 * r0;
    const double cosine = u1 / r1 - u0 / r0;
    const double fall = 1 / r0 - 1 / r1;
    // ∫ f x xᵀ, given ∫ f u², ∫ f u and ∫ f h².
    const auto tensor = [&](double uu, double u, double flat) {
        return outer(uu * w + h * u * n, w) + outer(h * u * w + flat * n, n);
    };
    const Weights c = alone ? Weights{1, 1, 1, 1} : fan_weights(-h);
    sum.nearness += c[0] * asinh;
    sum.direction += c[1] * (rise * w + h * asinh * n);
    sum.spread = sum.spread + c[2] * tensor((ur - hh * asinh) / 2, rise, hh * asinh);
    sum.reach += c[3] * ((r1 * r1 * r1 - r0 * r0 * r0) / 3 * w + h * (ur + hh * asinh) / 2 * n);
    sum.stiffness = sum.stiffness +
                    (c[0] * pressure.z + c[1] * h * dot(pressure, n)) * tensor(asinh - cosine, fall, cosine) +
                    c[1] * dot(pressure, w) * tensor(rise - hh * fall, asinh - cosine, hh * fall);
}

void add_arc(const Edge& arc, const Vec3& pressure, PolarMoments& sum) {
    thread_local std::vector<EdgeNode> nodes;
    nodes.clear();
    add_arc_nodes(arc, nodes);
    for (const auto& [point, step] : nodes) {
        const double r = length(point);
        if (r == 0) continue;
        const Vec3 way = point / r;
        const Weights c = fan_weights(cross(point, step).z);
        const Mat3 both = outer(way, way);
        sum.nearness += c[0] / r;
        sum.direction += c[1] * way;
        sum.spread = sum.spread + c[2] * r * both;
        sum.reach += c[3] * r * point;
        sum.stiffness = sum.stiffness + (c[0] * pressure.z + c[1] * dot(pressure, point)) / r * both;
    }
}

}  // namespace

PolarMoments polar_moments(const Region& region, double extent, const Vec3& pressure) {
    PolarMoments sum;
    for (const Edge& edge : region) {
        if (edge.radius > 0) {
            add_arc(edge, pressure, sum);
        } else {
            add_straight(edge, region.size() == 1, finest * extent, pressure, sum);
        }
    }
    return sum;
}

}  // namespace freebody::patch
