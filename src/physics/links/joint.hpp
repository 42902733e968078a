// Hinges, welds, rails and sticky bonds: two sets of axes held together.
#pragma once

#include <cstdint>

#include "physics/rows.hpp"
#include "physics/state.hpp"

namespace freebody {

enum class Freedom : std::uint8_t { none, turns, slides };

/// A joint at a point of the world with its z along the unit vector `axis`, for bodies where they are now.
Joint joint_at(const std::vector<BodyState>& bodies, const std::array<int, 2>& joined, const Vec3& point,
               const Vec3& axis);

/// Five rows; for `Freedom::none` six, or three if one body is a particle.
void add_joint_rows(const Rig& rig, const Joint& joint, Freedom freedom, Frames frames, Rows& rows);

/// Three rows that hold two points together.
void add_ball_rows(const std::array<Anchor, 2>& ends, double size, Frames frames, Rows& rows);

/// m: the longest dimension of the smaller of two bodies, leaving out the world and grounds; 1 if that leaves none.
double smaller_size(const Rig& rig, int first, int second);

/// Keeps axes of the first mount at right angles to the second's: z to x and y, and unless it `turns` x to y.
void add_square_rows(const Joint& joint, bool turns, double size, Frames frames, Rows& rows);

}  // namespace freebody
