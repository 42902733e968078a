#include "physics/crowd/gjk.hpp"

#include <algorithm>

namespace freebody::crowd {
namespace {

struct Vertex {
    Vec3 between;  ///< from a point of the first shape to one of the second
    Vec3 on_first;
};

/// The point of a simplex that is nearest to the origin, as a blend of the newest vertex and up to two older ones.
struct Nearest {
    Vec3 between;
    int count = 0;
    std::array<int, 2> kept{};
    std::array<double, 2> weights{};
};

using Simplex = std::array<Vertex, 3>;

Nearest nearer(const Nearest& a, const Nearest& b) {
    return dot(a.between, a.between) <= dot(b.between, b.between) ? a : b;
}

Nearest on_segment(const Vec3& newest, const Simplex& old, int i) {
    const Vec3 edge = old[i].between - newest;
    const double along = -dot(newest, edge);
    if (along <= 0) return {newest};
    const double weight = std::min(along / dot(edge, edge), 1.0);
    return {newest + weight * edge, 1, {i}, {weight}};
}

Nearest on_triangle(const Vec3& newest, const Simplex& old, int i, int j) {
    const Vec3 p = old[i].between - newest;
    const Vec3 q = old[j].between - newest;
    const Vec3 normal = cross(p, q);
    const double area = dot(normal, normal);
    const Vec3 aside = cross(normal, newest);
    const double u = -dot(q, aside);
    const double v = dot(p, aside);
    if (u > 0 && v > 0 && u + v < area) return {dot(newest, normal) / area * normal, 2, {i, j}, {u / area, v / area}};
    return nearer(on_segment(newest, old, i), on_segment(newest, old, j));
}

/// Nothing, if the origin is inside.
std::optional<Nearest> on_tetrahedron(const Vec3& newest, const Simplex& old) {
    std::optional<Nearest> best;
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3;
        const Vec3 normal = cross(old[i].between - newest, old[j].between - newest);
        if (dot(normal, newest) * dot(normal, old[(i + 2) % 3].between - newest) < 0) continue;
        const Nearest face = on_triangle(newest, old, i, j);
        best = best ? nearer(*best, face) : face;
    }
    return best;
}

}  // namespace

std::optional<ClosestPoints> closest_points(const Convex& a, const Convex& b, const Vec3& guess, double tolerance,
                                            double enough) {
    constexpr int max_iterations = 24;
    const auto vertex_for = [&](const Vec3& normal) {
        const Vec3 on_first = support(a, normal);
        return Vertex{support(b, -normal) - on_first, on_first};
    };
    Simplex simplex{vertex_for(guess)};
    int count = 1;
    Vertex closest = simplex[0];
    for (int iteration = 0;; ++iteration) {
        const double distance = length(closest.between);
        if (!(distance > tolerance)) return std::nullopt;
        const ClosestPoints found{(1 / distance) * closest.between, closest.on_first, distance};
        const Vertex newest = vertex_for(found.normal);
        const double at_least = dot(newest.between, found.normal);
        if (at_least > enough) return ClosestPoints{found.normal, found.point, at_least};
        if (distance - at_least <= tolerance || iteration == max_iterations) return found;

        const std::optional<Nearest> nearest = count == 1   ? on_segment(newest.between, simplex, 0)
                                               : count == 2 ? on_triangle(newest.between, simplex, 0, 1)
                                                            : on_tetrahedron(newest.between, simplex);
        if (!nearest) return std::nullopt;
        simplex = {newest, simplex[nearest->kept[0]], simplex[nearest->kept[1]]};
        count = 1 + nearest->count;
        closest = {nearest->between, newest.on_first + nearest->weights[0] * (simplex[1].on_first - newest.on_first) +
                                         nearest->weights[1] * (simplex[2].on_first - newest.on_first)};
    }
}

}  // namespace freebody::crowd
