// From format 1 to format 2. Nothing else knows format 1.
#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace freebody {

/// Rewrites a scene in format 1, whose keys are settled, so that it means in format 2 what it meant. Gives the places
/// where it does not: an angle that was plainly meant as degrees becomes so. Any other scene is left as it is.
std::vector<Problem> migrate(Scene& scene);

}  // namespace freebody
