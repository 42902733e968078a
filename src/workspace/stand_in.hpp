// What to show of an edited scene in the moment before it has been run again.
#pragma once

#include "physics/snapshot.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// It fits `after`, and differs as little as it can from `shown`, which fits `before`. At t = 0 every body is where
/// the scene puts it; later, those that move stay where they were. Forces are kept if the same things are there, so
/// that their arrows do not blink.
Snapshot stand_in_for(const Snapshot& shown, const Setup& before, const Setup& after);

}  // namespace freebody
