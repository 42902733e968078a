// The picture's colours, for a light and a dark room. Bodies bring their own.
#pragma once

#include <array>

#include "render/frame.hpp"

namespace freebody {

struct Theme {
    bool dark = false;
    Lighting lighting;
    Rgba sky_top;
    Rgba sky_bottom;
    Rgba paper;  ///< opaque; mixing with it makes a colour recede
    Rgba card;   ///< under text, and round arrows
    Rgba ink;
    Rgba soft_ink;
    Rgba grid_ink;
    Rgba ground;   ///< of one that states no colour
    Rgba passive;  ///< likewise

    Rgba iron;
    Rgba steel;
    Rgba rope;

    Rgba velocity;
    Rgba acceleration;
    Rgba push;
    Rgba wind;
    Rgba water;
    Rgba magnet;
    Rgba pad;

    Rgba good;
    Rgba caution;
    Rgba bad;

    Rgba accent;  ///< what is being made, and guides
    Outlines outlines;
    std::array<Rgba, 3> axes;  ///< x, y, z
};

const Theme& light_theme();
const Theme& dark_theme();

/// Whichever of the two can be read on `background`, with that as its sky.
Theme theme_on(const Rgba& background);

}  // namespace freebody
