// The corners, edges and faces of an outline.
#pragma once

#include "physics/collision/hull.hpp"

namespace freebody {

void add_outline_elements(const Outline& outline, Hull& hull);

}  // namespace freebody
