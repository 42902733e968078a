// What a frame has in the open air: a painted sky, lamps, snow and wind, and the small things that fill the air.
#pragma once

#include <vector>

#include "render/camera.hpp"
#include "render/rgba.hpp"

namespace freebody {

inline constexpr int max_lamps = 16;

/// A point of light. It casts no shadow.
struct Lamp {
    Vec3 position;
    Rgba color;
    double reach = 1;  ///< m, at which its light has faded to nothing
};

/// An unlit ellipse on the picture: a drop, a leaf, a star or a halo. Thousands are cheap.
struct Sprite {
    Point centre;
    double depth = 0;  ///< m in front of the camera; what is nearer hides it
    Point along;       ///< its half axes, in pixels
    Point across;
    Rgba color;
    float blur = 0;    ///< the share of its radius over which it fades
    float hollow = 0;  ///< the share of its radius that is a hole
    float glow = 0;    ///< at 1 it adds its light to what is behind it, and hides nothing
};

struct Outdoors {
    Rgba horizon;  ///< of the sky, between its top and its bottom
    Rgba glare;    ///< round the sun or the moon, as strong as it is opaque
    Point glare_at;
    std::vector<Sprite> heavens;  ///< behind everything
    std::vector<Sprite> sprites;
    std::vector<Lamp> lamps;  ///< at most `max_lamps`
    double snow = 0;          ///< from 0 to 1: how much lies on what faces up
    Vec3 lean;                ///< m that the wind moves a vertex of full give
    double time = 0;          ///< s, for swaying and ripples
};

}  // namespace freebody
