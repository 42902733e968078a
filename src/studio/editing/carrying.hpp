// Dragging things by themselves: to carry them to another place, or to throw them while the run plays.
#pragma once

#include <memory>

#include "studio/editing/picking.hpp"

namespace freebody {

/// It is selected, or in a selected group, and the selection has a place to change.
bool moves_with_selection(const Studio& studio, const Thing& thing);

/// Across the view. One body, at t = 0, takes a seat on any top face that it is brought to.
std::unique_ptr<Drag> start_carrying(const Studio& studio, const Hit& hit, const Pointer& pressed);

std::unique_ptr<Drag> start_grab(Studio& studio, const Hit& hit);

}  // namespace freebody
