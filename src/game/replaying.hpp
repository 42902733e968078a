// Watching a shot: a camera that follows it, and a replay that stops at each key moment and shows the forces.
#pragma once

#include "viewport/sketch.hpp"

namespace freebody {

/// Begins the replay, or goes on to its next moment.
void replay_on(Workspace& workspace);

/// Stops at a moment that has been reached, and moves the camera. Gives whether that is still moving.
bool watch_shot(Workspace& workspace, double seconds);

void draw_forces_on_ball(Sketch& sketch);

}  // namespace freebody
