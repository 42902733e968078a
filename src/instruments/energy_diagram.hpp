// Which body an energy diagram or a field is for, and which way the diagram lies.
#pragma once

#include <optional>

#include "scene/instruments.hpp"

namespace freebody {

class Workspace;

/// The one that is named; else the first that is active. None in a scene too large to survey at each frame, or in an
/// assignment that hides a value.
std::optional<int> probe_for(const Workspace& workspace, const std::optional<int>& named);

/// Whether its body goes more up and down than across, so that it stands beside the scene and not under it.
bool stands_upright(const Workspace& workspace, const EnergyDiagram& diagram);

}  // namespace freebody
