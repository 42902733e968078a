// What a textbook's figure keeps as it was when a number in it is changed. `setup` is the scene's before the change.
#pragma once

#include "scene/setup.hpp"

namespace freebody {

/// After a change of size: ropes that were parallel or plumb are so again, and a tank stands where it stood.
void keep_through_sizing(Scene& scene, const Setup& setup);

/// After a place was typed for a seated body, which took it off its seat: it is put back if it has only slid along.
void keep_seat(Scene& scene, const Scene& before, const Setup& setup, const EntityId& body);

}  // namespace freebody
