// Numbers that a textbook gives and that no key holds. Typing one changes the keys that it follows from.
#pragma once

#include <optional>

#include "scene/setup.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// The angle of a rope, a rod or a spring that runs from a body to a fixed point, in an x-y plane; else none.
std::optional<Row> slant_row(const Workspace& workspace, int link);

/// Typing a volume sizes the body alike in all directions.
Row volume_row(const Setup& setup, const EntityId& body, bool by_mass);

/// A button that gives a body the velocity of a circular orbit about whatever heavier body pulls it most; none if
/// nothing does.
std::optional<Row> orbit_row(const Setup& setup, int body);

/// Where a track ends, and how far that is above or below its start.
Row track_end_row(const Setup& setup, int body);

}  // namespace freebody
