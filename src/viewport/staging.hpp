// Works out the overview of a scene from its preview.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "viewport/preview.hpp"
#include "workspace/overview.hpp"

namespace freebody {

Overview overview_of(const Setup& setup, const Preview& preview);

/// Of graph paper just behind it.
Pose grid_behind(const Extent& extent);

/// Makes a lab's or a level's stage all that the starting view holds. Gives false if the scene has none.
bool show_stage(const Setup& setup, Overview& overview);

}  // namespace freebody
