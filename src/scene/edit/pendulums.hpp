// Moving a pendulum's bob by its sliders, so that they go on telling its length and angle.
#pragma once

#include <optional>
#include <string>

#include "scene/setup.hpp"

namespace freebody {

/// If the body is tied to a fixed point and just two parameters place it, sets those to take it as near to `place` as
/// their ranges allow, rounded to `figures`. Gives their new values in words.
std::optional<std::string> swing_to(Scene& scene, const Setup& setup, int body, const Vec3& place, int figures);

}  // namespace freebody
