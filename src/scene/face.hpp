// The face of a body that another can rest `on`, and the edges and spots from which things can be placed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <vector>
#include "physics/model.hpp"

namespace freebody {

/// Its +y is the normal.
struct TopFace {
    Pose pose;
    double half_x = infinity;
    double half_z = infinity;
};

/// In the body's own axes; `rotation` is the body's.
std::optional<TopFace> top_face(const Shape& shape, const Quat& rotation);

enum class Side : std::uint8_t { left, right };

inline double sign_of(Side side) { return side == Side::left ? -1 : 1; }
inline std::string word_of(Side side) { return side == Side::left ? "left" : "right"; }

/// In world axes: the middle of an end of a body's top face, with the face's axes; or a side of a wheel's rim, with
/// the world's. None for a body that has neither.
std::optional<Pose> edge_of(const Shape& shape, const Pose& pose, Side side);

/// In its own axes: the point that is from −1 to 1 of the way across a shape, along each of them.
Vec3 point_at_spot(const Shape& shape, const Vec3& spot);

/// The spots to which things snap, in a shape's x-y plane: its corners, its ends and the middles of its sides.
std::vector<Vec3> spots_of(const Shape& shape);

/// How far a seated body's centre is above the face.
inline double seated_height(const Shape& shape) { return 0 - farthest_point(shape, {0, -1, 0}).y; }

}  // namespace freebody
