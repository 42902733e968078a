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

// The light theme's colours, for drawings that are not yet handed a Theme.
namespace freebody::theme {

inline constexpr Rgba sky_top = rgb(0xe3eefb);
inline constexpr Rgba sky_bottom = rgb(0xfcfdfe);
inline constexpr Rgba white = rgb(0xffffff);
inline constexpr Rgba card = rgb(0xffffff, 0.86F);
inline constexpr Rgba ink = rgb(0x1f2937);
inline constexpr Rgba soft_ink = rgb(0x556173);
inline constexpr Rgba velocity = rgb(0x0b7d62);
inline constexpr Rgba push = rgb(0xc2570a);
inline constexpr Rgba rope = rgb(0x7d5a36);
inline constexpr Rgba good = rgb(0x1f9d6b);
inline constexpr Rgba caution = rgb(0xd98a06);
inline constexpr Rgba bad = rgb(0xcf3434);

inline Lighting daylight() { return light_theme().lighting; }

}  // namespace freebody::theme
