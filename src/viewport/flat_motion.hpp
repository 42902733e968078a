// Tells whether a scene is flat, and so is best seen as a textbook would draw it.
#pragma once

#include <optional>

#include "viewport/preview.hpp"
#include "workspace/extent.hpp"

namespace freebody {

/// 0 if the bodies keep to an x-y plane, π/2 if to a level one; none if such a view of `shown` would hide anything.
std::optional<double> pitch_facing_motion(const Setup& setup, const Preview& preview, const Extent& shown);

}  // namespace freebody
