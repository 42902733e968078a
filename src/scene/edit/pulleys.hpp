// Ropes over wheels, laid as a textbook draws them: parallel to the face that a block is on, or plumb.
#pragma once

#include <optional>

#include "scene/face.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// The stretch of a rope from the body at one end to the wheel that is next, at the start.
struct RopeLeg {
    int body = 0;
    int wheel = 0;
    std::optional<int> face;  ///< the body whose top it would run along; none if it would be plumb
    Vec3 way;                 ///< the unit vector that it would then have, towards the wheel
    Vec3 misfit;              ///< m from the line that way through its end, to the wheel's rim
    double slant = 0;         ///< rad between `way` and the rope
};

inline bool is_lined_up(const RopeLeg& leg) { return leg.slant <= 1e-9; }

/// None for a leg that has no such ideal, or a link that is not a rope over a wheel.
std::optional<RopeLeg> leg_of(const Setup& setup, int link, int end);

/// Moves the wheel to make a leg parallel, or the body to make it plumb.
void line_up(Scene& scene, const Setup& setup, int link, int end);

/// Whether `hang_under` would lose nothing of how the body is placed.
bool can_hang_under(const Scene& scene, const Setup& setup, int body, int wheel);

/// Puts a body upright, `depth` metres under a side of a wheel's rim, so that it follows the wheel.
void hang_under(Scene& scene, const Setup& setup, int body, int wheel, Side side, double depth);

/// Gives a hinge to a wheel that a rope presses down on and that no link holds. False if it needs none.
bool pin_if_loose(Scene& scene, const Setup& setup, int wheel);

/// The cylinder to whose centre that end of a rope is tied, if the rope could be wound on it instead.
std::optional<int> drum_at(const Setup& setup, int link, int end);

/// Winds that end on its drum, makes the rope plumb if it nearly is, and gives an axle to a drum that bears a load.
void wind_on(Scene& scene, const Setup& setup, int link, int end);

}  // namespace freebody
