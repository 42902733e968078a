// The pen and the knife in the editor, and the knobs on what they draw.
#pragma once

#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"

namespace freebody {

Actions drawing_actions();

/// At each point of an outline, and each end and knot of a track.
void add_point_knobs(const Workspace& workspace, int body, Sketch& sketch);

}  // namespace freebody
