// The line of sight through a pixel, and what it meets.
#pragma once

#include <optional>
#include <span>

#include "render/frame.hpp"

namespace freebody {

struct Ray {
    Vec3 origin;
    Vec3 direction;  ///< one metre of depth long, so that a distance along it is a depth
};

Ray ray_through(const Camera& camera, const Point& pixel);

/// A unit vector.
inline Vec3 line_of_sight(const Camera& camera) { return rotate(camera.pose.rotation, {0, 0, -1}); }

/// The metres that a pixel spans at a place.
double pixel_at(const Camera& camera, const Vec3& place);

/// None if the plane is behind the camera, or so nearly edge-on that the point is out of all reach.
std::optional<Vec3> meet_plane(const Ray& ray, const Vec3& point, const Vec3& normal);

/// How far from `point` along the unit vector `along` the ray passes nearest; none if it runs that way itself.
std::optional<double> nearest_along(const Ray& ray, const Vec3& point, const Vec3& along);

struct RayHit {
    double depth = 0;
    Vec3 point;
};

/// The nearest beyond the depth `from`.
std::optional<RayHit> meet_solid(const Ray& ray, const Solid& solid, double from);

/// In pixels, from a line through `path`, which may be one point.
double distance_to(std::span<const Point> path, const Point& pixel);

/// Of a convex outline.
bool encloses(std::span<const Point> outline, const Point& pixel);

/// The world's axis that the camera looks most along: z from the side, x from the front, y from above. It favours z,
/// since most scenes lie in the x-y plane.
Vec3 facing_axis(const Camera& camera);

}  // namespace freebody
