// The one way that a body is free to go: along a line, round a pivot, or along a track.
#pragma once

#include <functional>
#include <optional>

#include "physics/snapshot.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Course {
    std::function<Pose(double)> pose_at;
    double from = -infinity;  ///< a line is endless, and is counted in metres from where the body is
    double to = infinity;
    Vec3 way;  ///< a line's unit direction; zero for a curve
};

/// Its rail; else the circle that its hinge, rod or string allows; else the face or track that it was put on; else a
/// line along `way`. None if a rigid link ties it to another body that moves. The snapshot has its links.
std::optional<Course> course_of(const Setup& setup, const Snapshot& now, int body, const Vec3& way);

}  // namespace freebody
