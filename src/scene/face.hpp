// The face of a body that another can rest `on`.
#pragma once

#include <optional>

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

/// How far a seated body's centre is above the face.
inline double seated_height(const Shape& shape) { return 0 - farthest_point(shape, {0, -1, 0}).y; }

}  // namespace freebody
