// Friction and rolling resistance over the points of a pair that share a plane: one wrench for them all, bounded by the
// sum of their normal forces.
#pragma once

#include <span>

#include "physics/stepped/limit_ellipsoid.hpp"
#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// A face's rows are one for each point; then two of sliding and, for several points, one of twist, if it is rough;
/// then one for each rolling axis.
struct Face {
    const Pair* pair = nullptr;
    std::span<Point> points;
    int first_row = 0;
    Vec3 normal;
    Vec3 centre;  ///< of pressure
    LimitEllipsoid limit;
    int sliding_rows = 0;
    int rolling_rows = 0;
    std::array<Vec3, 2> tangents;
    std::array<Vec3, 2> rolling_axes;  ///< each as long as the roller's radius
};

/// Brings the points that share the first one's plane and friction to the front, and returns them.
std::span<Point> first_face(std::span<Point> points);

/// Scales the points' `share`s to a sum of 1. If all are zero, the nearest points share alike.
void share_load(const Pair& pair, std::span<Point> points);

/// How a face's friction starts, and what it aims at. Impulses are on the second body.
struct FrictionPlan {
    bool holding = false;  ///< by the static coefficient
    bool steady = false;   ///< a force, whose coefficient changes as the slip starts or stops, and no blow
    double guessed = 0;    ///< s for which the points' warm-start forces are taken to act
    double drifting = 0;   ///< s for which their drift must be made up for
};

/// Follows the points' own rows, which are the system's last, with those of their friction. Their shares must be set.
Face add_friction_rows(const Rig& rig, const Stage& stage, const Pair& pair, std::span<Point> points,
                       const FrictionPlan& plan, Impulses& system);

/// On the second body.
struct FaceImpulse {
    double normal = 0;  ///< N·s
    Vec3 centre;        ///< of pressure
    Vec3 friction;      ///< N·s there
    Vec3 couple;        ///< N·m·s
};

/// Reads a solved system, and leaves in the points their shares, and how they grip.
FaceImpulse read_face(const Impulses& system, const Face& face);

/// Whether a face that has been read turned out to need another limit than the one that it was given.
bool needs_refit(const Face& face, const FaceImpulse& impulse);

}  // namespace freebody::stepped
