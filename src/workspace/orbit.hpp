// The camera as the user moves it: about a target, with y always up.
#pragma once

#include <span>

#include "render/camera.hpp"

namespace freebody {

struct Orbit {
    Vec3 target;
    double distance = 1;  ///< m
    double yaw = 0;       ///< rad about y, from the side view towards +x
    double pitch = 0;     ///< rad above the level
    bool flat = false;    ///< as good as without perspective
    bool operator==(const Orbit&) const = default;
};

Camera camera_of(const Orbit& orbit, int width, int height);

Orbit orbit_through(const Vec3& eye, const Vec3& target);

/// The nearest orbit at these angles from which all the points show in a box in the middle of the picture, whose `size`
/// is in heights of the picture. There must be two points that differ.
Orbit orbit_fitting(std::span<const Vec3> points, double yaw, double pitch, bool flat, const Point& size);

/// It stops at straight down and straight up.
Orbit turned(Orbit orbit, double yaw, double pitch);

/// With its distance multiplied by `factor`, and `pivot` still in its place on the picture.
Orbit zoomed(Orbit orbit, double factor, const Vec3& pivot);

/// The point under a pixel, as deep as the camera's focus.
Vec3 point_under(const Camera& camera, const Point& pixel);

}  // namespace freebody
