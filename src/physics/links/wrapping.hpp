// A rope leaves a wheel when its wrap angle reaches zero, and is caught by it again when a leg sweeps into it.
#pragma once

#include <vector>

#include "physics/state.hpp"

namespace freebody {

/// rad: a rope leaves a wheel once it is this far past straight.
inline constexpr double min_wrap = 1e-9;

/// Takes the rope off the pulley that is `place` among those that it is on. The spans are left as they were.
void unseat(int place, RopeState& laid);

/// Brings up to date the angle on each wheel that the rope is on, and its side of each other.
void note_wraps(const Model& model, const Rope& rope, Frames frames, RopeState& laid);

/// Notes the wraps, and takes the rope off and onto wheels. Its length is kept.
void update_wraps(const Rig& rig, const Rope& rope, Frames frames, LinkState& link);

/// Adds a number for each wheel, which falls below −1 when `update_wraps` is due.
void add_wrap_guards(const Model& model, const Rope& rope, const LinkState& link, Frames frames,
                     std::vector<double>& guards);

}  // namespace freebody
