// A pinhole camera, and where it puts points on the picture.
#pragma once

#include <optional>

#include "math/rotation.hpp"

namespace freebody {

/// Pixels from the picture's top left corner.
struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

constexpr Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(double s, const Point& a) { return {s * a.x, s * a.y}; }
inline double length(const Point& a) { return std::sqrt(a.x * a.x + a.y * a.y); }

struct Camera {
    Pose pose;            ///< it looks along its −z, with its y up
    double focus = 1;     ///< m to what it looks at; this sets the scale of clipping and shadows
    double slope = 0.27;  ///< the tangent of half its vertical angle of view
    int width = 1;        ///< pixels
    int height = 1;
    bool operator==(const Camera&) const = default;
};

/// Whether it has so long a lens that it is as good as without perspective.
inline bool is_flat(const Camera& camera) { return camera.slope < Camera{}.slope; }

/// Metres in front of the camera.
inline double depth_of(const Camera& camera, const Vec3& world) { return -to_local(camera.pose, world).z; }

/// The metres that one pixel spans at a depth.
inline double pixel_size(const Camera& camera, double depth) { return 2 * camera.slope * depth / camera.height; }

inline Vec3 focus_point(const Camera& camera) { return to_world(camera.pose, {0, 0, -camera.focus}); }

/// There is none for a point that is not in front of the camera.
inline std::optional<Point> project(const Camera& camera, const Vec3& world) {
    const Vec3 local = to_local(camera.pose, world);
    if (!(local.z < 0)) return std::nullopt;
    const double pixel = pixel_size(camera, -local.z);
    return Point{camera.width / 2.0 + local.x / pixel, camera.height / 2.0 - local.y / pixel};
}

}  // namespace freebody
