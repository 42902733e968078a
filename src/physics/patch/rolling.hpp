// What rolls at a contact. Rolling resistance opposes the pair's relative spin in the plane of the contact.
#pragma once

#include <array>
#include <optional>

#include "physics/collision/hull.hpp"

namespace freebody::patch {

struct Roller {
    int side = 0;       ///< which of the pair it is
    double radius = 0;  ///< m
    /// A cylinder rolls only along its rim, so it leans and tips freely: about its axis's shadow on the plane.
    bool on_rim = false;
};

/// The smaller of the pair's round bodies, if it has one. A cylinder that stands on its end is not round.
inline std::optional<Roller> roller_of(const std::array<Placed, 2>& bodies, const Vec3& normal) {
    std::optional<Roller> roller;
    for (const int side : {0, 1}) {
        const Shape& shape = bodies[side].hull.shape;
        Roller own{side};
        if (const auto* ball = std::get_if<Sphere>(&shape)) own.radius = ball->radius;
        const auto* can = std::get_if<Cylinder>(&shape);
        if (can != nullptr && length(across(bodies[side].frame.axes.z, normal)) > 1e-5) own = {side, can->radius, true};
        if (own.radius > 0 && (!roller || own.radius < roller->radius)) roller = own;
    }
    return roller;
}

}  // namespace freebody::patch
