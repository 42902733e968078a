// Making a level of any scene.
#pragma once

#include "viewport/sketch.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

// For these the scene must have a puzzle.
Panel level_maker_panel(const Workspace& workspace);
void add_level_knobs(Sketch& sketch);

Actions level_maker_actions();

}  // namespace freebody
