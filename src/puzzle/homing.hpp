// A player who knows nothing of the physics, and sees only where each try missed.
#pragma once

#include <optional>

#include "puzzle/plans.hpp"

namespace freebody {

/// Where such a player begins. The controls are as the level has them. Parts and burns are roughly where the second
/// hint shows them, which is well off the solution's.
Try rough_try(const Setup& setup);

/// m: the radius of the circle in which the second hint shows a part.
double hint_radius(const Setup& setup);

/// How many tries it took to win; none if `max` were not enough.
std::optional<int> tries_to_win(const Scene& scene, const Setup& setup, int max);

}  // namespace freebody
