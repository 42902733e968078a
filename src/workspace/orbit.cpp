#include "workspace/orbit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "workspace/extent.hpp"

namespace freebody {
namespace {

Quat rotation_of(double yaw, double pitch) {
    return rotation_about({0, 1, 0}, yaw) * rotation_about({1, 0, 0}, -pitch);
}

}  // namespace

Camera camera_of(const Orbit& orbit, int width, int height) {
    const Quat rotation = rotation_of(orbit.yaw, orbit.pitch);
    const double back = orbit.flat ? 60 : 1;  // a long lens from far away
    return {.pose = {orbit.target + rotate(rotation, {0, 0, back * orbit.distance}), rotation},
            .focus = back * orbit.distance,
            .slope = Camera{}.slope / back,
            .width = width,
            .height = height};
}

Orbit orbit_through(const Vec3& eye, const Vec3& target) {
    const Vec3 out = eye - target;
    return {target, length(out), std::atan2(out.x, out.z), std::atan2(out.y, std::hypot(out.x, out.z))};
}

// In the camera's axes, p shows from the eye e if |p.x − e.x| ≤ slope·(e.z − p.z), and likewise for y. So the eye is
// bounded by the greatest p.x + slope·p.z and the least p.x − slope·p.z.
Orbit orbit_fitting(std::span<const Vec3> points, double yaw, double pitch, bool flat, const Point& size) {
    const std::array slopes{size.x * Camera{}.slope, size.y * Camera{}.slope};
    const Pose axes{points.front(), rotation_of(yaw, pitch)};
    Extent all;
    Extent upper;
    Extent lower;
    for (const Vec3& point : points) {
        const Vec3 p = to_local(axes, point);
        const Vec3 spread = flat ? Vec3{} : Vec3{slopes[0] * p.z, slopes[1] * p.z, 0};
        all.add(p);
        upper.add(p + spread);
        lower.add(p - spread);
    }
    Vec3 target = (upper.high + lower.low) / 2;
    target.z = all.centre().z;
    const Vec3 span = upper.high - lower.low;
    const double back = std::max(span.x / (2 * slopes[0]), span.y / (2 * slopes[1]));
    const double distance =
        flat ? std::max(back, all.size() / 10) : std::max(back, all.high.z + all.size() / 4) - target.z;
    return {to_world(axes, target), distance, yaw, pitch, flat};
}

Orbit turned(Orbit orbit, double yaw, double pitch) {
    orbit.flat = false;
    orbit.yaw = std::remainder(orbit.yaw + yaw, 2 * pi);
    orbit.pitch = std::clamp(orbit.pitch + pitch, -pi / 2, pi / 2);
    return orbit;
}

Orbit zoomed(Orbit orbit, double factor, const Vec3& pivot) {
    orbit.target = pivot + factor * (orbit.target - pivot);
    orbit.distance *= factor;
    return orbit;
}

Vec3 point_under(const Camera& camera, const Point& pixel) {
    const double size = pixel_size(camera, camera.focus);
    return to_world(camera.pose,
                    {size * (pixel.x - camera.width / 2.0), size * (camera.height / 2.0 - pixel.y), -camera.focus});
}

}  // namespace freebody
