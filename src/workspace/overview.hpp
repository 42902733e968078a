// How to show a scene: what the starting view holds, and the scales of its arrows, its grid and its clock.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "math/rotation.hpp"
#include "workspace/extent.hpp"

namespace freebody {

struct Overview {
    enum class Standing : std::uint8_t {
        guessed,  ///< from the start alone
        stale,    ///< of the scene before an edit
        current,
    };

    std::vector<Vec3> points;  ///< all that the starting view holds; at least two differ
    Extent extent;             ///< of those
    double yaw = 0;            ///< rad, of the starting view
    double pitch = 0;
    bool flat = false;                ///< the motion lies in a plane, which that view faces with no perspective
    std::optional<Pose> grid;         ///< for a scene with no ground: a floor under it, or graph paper behind it
    double arrow_time = 1;            ///< s: a velocity's arrow reaches where the body would be after this long
    double pace = 1;                  ///< the playing speed at which the motion can be followed
    std::vector<Extent> travels;      ///< of each body's centre
    std::vector<double> peak_forces;  ///< N, for each effector
    Standing standing = Standing::current;
};

}  // namespace freebody
