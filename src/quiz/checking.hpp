// Whether a scene's questions can be handed out.
#pragma once

#include "scene/scene.hpp"

namespace freebody {

/// Tries the ends of the givens' ranges, and that many students. For each, every question must have an answer that
/// gets full marks and that agrees with its worked solution. Throws BadInput with the numbers that fail.
void check_questions(const Scene& scene, int students);

/// As many as a teacher will wait for.
inline constexpr int usual_students = 6;

}  // namespace freebody
