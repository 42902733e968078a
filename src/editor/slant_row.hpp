// The angle of a rope, a rod or a spring that runs from a body to a fixed point.
#pragma once

#include <optional>

#include "workspace/panel.hpp"

namespace freebody {

/// Typing an angle swings the fixed point round the other end. None for any other link, or one that leaves its x-y
/// plane.
std::optional<Row> slant_row(const Workspace& workspace, int link);

}  // namespace freebody
