#include "viewport/sight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace freebody {
namespace {

/// The distance along a ray to a triangle, by Cramer's rule.
std::optional<double> meet_triangle(const Ray& ray, const std::array<Vec3, 3>& corners) {
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 side = cross(ray.direction, second);
    const double volume = dot(first, side);
    if (volume == 0) return std::nullopt;
    const Vec3 offset = ray.origin - corners[0];
    const double u = dot(offset, side) / volume;
    constexpr double slack = 1e-9;
    if (u < -slack || u > 1 + slack) return std::nullopt;
    const Vec3 up = cross(offset, first);
    const double v = dot(ray.direction, up) / volume;
    if (v < -slack || u + v > 1 + slack) return std::nullopt;
    return dot(second, up) / volume;
}

}  // namespace

Ray ray_through(const Camera& camera, const Point& pixel) {
    const double size = pixel_size(camera, 1);
    return {camera.pose.position, rotate(camera.pose.rotation, {size * (pixel.x - camera.width / 2.0),
                                                                size * (camera.height / 2.0 - pixel.y), -1})};
}

double pixel_at(const Camera& camera, const Vec3& place) {
    return pixel_size(camera, std::max(depth_of(camera, place), 1e-6 * camera.focus));
}

std::optional<Vec3> meet_plane(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double closing = dot(ray.direction, normal);
    if (std::abs(closing) < 0.02) return std::nullopt;
    const double depth = dot(point - ray.origin, normal) / closing;
    if (!(depth > 0)) return std::nullopt;
    // Taking out what rounding left keeps a flat scene flat.
    return point + across(ray.origin + depth * ray.direction - point, normal);
}

std::optional<double> nearest_along(const Ray& ray, const Vec3& point, const Vec3& along) {
    const Vec3 sideways = across(ray.direction, along);
    if (length(sideways) < 0.05) return std::nullopt;
    const auto met = meet_plane(ray, point, unit(sideways));
    if (!met) return std::nullopt;
    return dot(*met - point, along);
}

std::optional<RayHit> meet_solid(const Ray& ray, const Solid& solid, double from) {
    if (length(across(solid.pose.position - ray.origin, unit(ray.direction))) > length(solid.scale))
        return std::nullopt;
    const Mat3 shrink = diagonal({1 / solid.scale.x, 1 / solid.scale.y, 1 / solid.scale.z});
    const Ray own{shrink * to_local(solid.pose, ray.origin),
                  shrink * rotate(inverse(solid.pose.rotation), ray.direction)};
    std::optional<RayHit> nearest;
    for (std::size_t first = 0; first + 2 < solid.mesh->indices.size(); first += 3) {
        const std::optional<double> depth = meet_triangle(own, triangle_at(*solid.mesh, first));
        if (!depth || !(*depth > from) || (nearest && nearest->depth <= *depth)) continue;
        nearest = {*depth, ray.origin + *depth * ray.direction};
    }
    return nearest;
}

double distance_to(std::span<const Point> path, const Point& pixel) {
    double min = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Point along = path[std::min(i + 1, path.size() - 1)] - path[i];
        const Point offset = pixel - path[i];
        const double span = square(length(along));
        const double share = span > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / span, 0.0, 1.0) : 0;
        min = std::min(min, length(offset - share * along));
    }
    return min;
}

bool encloses(std::span<const Point> outline, const Point& pixel) {
    bool left = false;
    bool right = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point along = outline[(i + 1) % outline.size()] - outline[i];
        const double side = along.x * (pixel.y - outline[i].y) - along.y * (pixel.x - outline[i].x);
        left = left || side > 0;
        right = right || side < 0;
    }
    return left != right;
}

Vec3 facing_axis(const Camera& camera) {
    const Vec3 sight = line_of_sight(camera);
    if (std::abs(sight.y) > 0.8) return {0, 1, 0};
    return std::abs(sight.x) > 2 * std::abs(sight.z) ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
}

}  // namespace freebody
