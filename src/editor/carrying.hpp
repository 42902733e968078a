// Dragging things by themselves, to carry them to another place.
#pragma once

#include <memory>

#include "viewport/picking.hpp"

namespace freebody {

/// It is selected, or in a selected group, and the selection has a place to change.
bool moves_with_selection(const Workspace& workspace, const EntityId& entity);

/// Across the view. One body, at t = 0, takes a seat on any top face that it is brought to.
std::unique_ptr<Drag> start_carrying(const Workspace& workspace, const Hit& hit, const Pointer& pressed);

}  // namespace freebody
