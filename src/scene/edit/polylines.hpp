// Lines through many points of the x-y plane, as a pen leaves them.
#pragma once

#include <span>
#include <vector>

#include "math/vec.hpp"

namespace freebody {

using Polyline = std::span<const Vec3>;

/// The same line by points that are about `spacing` apart, from its first to its last.
std::vector<Vec3> evenly_spaced(Polyline points, double spacing);

/// The indices of the fewest points whose line stays within `tolerance` of all (Douglas and Peucker, 1973).
std::vector<std::size_t> salient_points(Polyline points, double tolerance);

/// Points to either side over which a corner's turn is measured.
inline constexpr std::size_t corner_reach = 3;

/// The indices at which evenly spaced points turn sharply, rising.
std::vector<std::size_t> corners_of(Polyline points, bool closed);

/// The longest stretch between two passes through one place; empty if the line never crosses itself.
std::vector<Vec3> widest_loop(Polyline points);

/// Of a closed line: at each crossing, the side with less area is left out.
std::vector<Vec3> without_small_loops(std::vector<Vec3> points);

}  // namespace freebody
