// The ring that a level's ball must reach.
#pragma once

#include "viewport/sketch.hpp"

namespace freebody {

inline constexpr Rgba exit_glow = rgb(0x19d9a0);

/// The scene must have a puzzle.
void draw_exit(Sketch& sketch, const std::vector<bool>& passed = {});

}  // namespace freebody
