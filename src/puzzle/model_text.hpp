// A level's compiled physics and goal, written out for `level_identity`.
#pragma once

#include <string>

#include "scene/setup.hpp"

namespace freebody {

/// The same on every machine and in every release, and for any spelling of the same numbers.
std::string physics_text(const Setup& setup);

}  // namespace freebody
