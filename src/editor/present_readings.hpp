// What a selected body or link reads at the time that is shown.
#pragma once

#include "scene/entity.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// It has no rows for a thing with nothing to read.
Section present_readings(const Workspace& workspace, const EntityId& entity);

}  // namespace freebody
