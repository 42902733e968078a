// What makes a level look like a game: its launcher, its surfaces, its switches and its impacts.
#pragma once

#include "game/game.hpp"
#include "viewport/sketch.hpp"

namespace freebody {

/// Ice, rubber, felt and hazards, each with its name once; and a dark line round all else.
void draw_surfaces(Sketch& sketch);

void draw_launcher(const Launcher& launcher, Sketch& sketch);

/// Each effector that is still to be switched on, and a line to the body that switches it.
void draw_switches(Sketch& sketch);

/// Sparks for the latest, and a burst where a hazard has ended the shot.
void draw_impacts(const Shot& shot, Sketch& sketch);

}  // namespace freebody
