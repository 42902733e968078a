// What a level's stars are filed under.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// `level:` and 16 hex digits, from its physics and its goal: the model across the ranges of its controls and givens,
/// the ball, the exit, the duration, what is predicted, and par. Words, names, colours, the spelling of values, the
/// solution and where the controls start count for nothing. Players' records rely on it never changing.
std::string level_identity(const Scene& scene, const Setup& setup);

/// Their ids, in the order of play.
std::vector<std::string_view> built_in_levels();

/// Empty if no built-in level has this id.
std::string_view built_in_identity(std::string_view id);

}  // namespace freebody
