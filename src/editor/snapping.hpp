// The corners, ends and middles of bodies that the pointer snaps to.
#pragma once

#include <optional>

#include "scene/edit/pose.hpp"
#include "viewport/pointing.hpp"

namespace freebody {

/// The spot that is within a finger's width of the pointer on the screen, if any is, and if snapping is on. A body
/// that is small on the screen is all one spot.
std::optional<Spot> spot_near(const Workspace& workspace, const Pointer& pointer);

/// Whether a body that is moved so that its spot is at another's would touch it by a corner or an end, and not be in
/// it.
bool can_snap(const Model& model, const Spot& own, const Spot& other);

/// `an end of beam`.
std::string in_words(const Setup& setup, const Spot& spot);

}  // namespace freebody
