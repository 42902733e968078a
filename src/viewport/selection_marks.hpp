// How the selection shows.
#pragma once

#include "viewport/sketch.hpp"

namespace freebody {

/// A group's members are highlighted with it.
Highlights highlights_of(const Workspace& workspace);

/// Marks what is selected but has no outline: a ground, a group's origin, a contact pair.
void mark_selection(const Workspace& workspace, Sketch& sketch);

}  // namespace freebody
