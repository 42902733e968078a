// Each world's colours, and the landscape behind its levels.
#pragma once

#include "scene/level.hpp"
#include "viewport/sketch.hpp"

namespace freebody {

Theme theme_for(Backdrop backdrop);

/// Flat scenery, like a theatre's, standing far enough back to catch no shadow.
void draw_backdrop(Sketch& sketch, Backdrop backdrop);

}  // namespace freebody
