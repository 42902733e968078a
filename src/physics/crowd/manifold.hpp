// The narrow phase: one normal, and up to four points, by which two bodies touch or soon may.
#pragma once

#include <algorithm>

#include "physics/crowd/convex.hpp"

namespace freebody::crowd {

/// How far a pair may close in a step. Either body may be stopped by a third, so neither is trusted to get away.
struct Reach {
    Vec3 first;   ///< m that it will travel
    Vec3 second;  ///< likewise
    double margin = 0;

    double along(const Vec3& normal) const {
        return margin + std::max(0.0, dot(first, normal)) + std::max(0.0, -dot(second, normal));
    }
};

struct ManifoldPoint {
    Vec3 arm;  ///< from the first body's centre
    double gap = 0;
};

struct Manifold {
    Vec3 normal;          ///< from the first body towards the second
    double distance = 0;  ///< m along it, at least
    int count = 0;
    std::array<ManifoldPoint, 16> points;
    bool round = false;  ///< the points are a ring, round a whole disc
    const TrackPiece* piece = nullptr;
};

/// Replaces all of `manifold`.
void collide(const Rig& rig, const Crowd& crowd, const Pair& pair, const Reach& reach, Manifold& manifold);

struct PlacedBox {
    const BodyFrame& frame;
    const Vec3& half;
};

/// Adds up to eight points.
void collide_boxes(const PlacedBox& first, const PlacedBox& second, const Reach& reach, Manifold& manifold);

/// The manifold's normal, unless it is zero, is a guess at the new one. `length_scale` is the first body's.
void collide_convex(const Convex& a, const Convex& b, double length_scale, const Reach& reach, Manifold& manifold);

/// The shape's centre is at some `height` along the ground's `up`.
void collide_ground(const Convex& shape, const Vec3& up, double height, const Reach& reach, Manifold& manifold);

}  // namespace freebody::crowd
