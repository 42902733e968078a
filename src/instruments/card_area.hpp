// How the picture is shared between the scene and the cards. It turns on which instruments are on, and never on what
// they read, so nothing moves as the scene plays.
#pragma once

#include "render/overlay.hpp"

namespace freebody {

class Workspace;

/// In fine lines: between cards, and round them.
inline constexpr double card_gap = 6;

/// In pixels.
struct CardArea {
    Rectangle scene;  ///< from the picture's top left corner
    Rectangle cards;  ///< to its right; or, on a phone, under a scene that is wide
    int columns = 0;
    Rectangle band;  ///< for an energy diagram: under the scene, or between it and the cards
};

CardArea card_area_of(const Workspace& workspace);

}  // namespace freebody
