// How the selection shows.
#pragma once

#include "studio/drawing/sketch.hpp"

namespace freebody {

/// A group's members are highlighted with it.
Highlights highlights_of(const Studio& studio);

/// Marks what is selected but has no outline: a ground, a group's origin, a contact pair.
void mark_selection(const Studio& studio, Sketch& sketch);

}  // namespace freebody
