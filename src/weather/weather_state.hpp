// The weather at one instant, as plain data for drawing. All is in the scene's own axes, which turning leaves alone.
#pragma once

#include <cstdint>
#include <vector>

#include "math/vec.hpp"
#include "scene/weather.hpp"

namespace freebody {

struct Cloud {
    Vec3 centre;             ///< m
    double radius = 1;       ///< m; it shrinks to nothing where the cloud leaves the sky, and grows where it comes back
    std::uint32_t seed = 0;  ///< for its shape
};

enum class Falling : std::uint8_t { drop, flake, leaf, petal, spray };

/// A thing in the air, or a leaf or a petal that lies.
struct Particle {
    std::uint64_t id = 0;  ///< the same all its life, and well scrambled
    Falling kind = Falling::drop;
    Vec3 position;     ///< m
    Vec3 velocity;     ///< m/s
    double size = 0;   ///< m across, in truth: a drop is a few millimetres
    double phase = 0;  ///< rad, of its flutter; it stops once the thing lies
};

struct Splash {
    Vec3 position;   ///< m
    double age = 0;  ///< from 0 as the drop lands to 1
    bool on_liquid = false;
};

/// A fountain's round pool.
struct Basin {
    Vec3 centre;        ///< m, of the water's surface
    double radius = 1;  ///< m
    int water = 0;      ///< the effector
};

struct WeatherState {
    double time = 0;  ///< s
    Season season = Season::summer;
    double darkness = 0;  ///< from 0 by day to 1 by night, through a short dusk
    double sunlight = 1;  ///< the share that the clouds let through, whatever the hour
    Vec3 wind;            ///< m/s
    bool raining = false;
    double snow_cover = 0;  ///< from 0 to 1
    bool frozen = false;
    bool holiday = false;
    double turn = 0;  ///< rad about +y
    std::vector<Cloud> clouds;
    std::vector<Particle> falling;
    std::vector<Particle> lying;
    std::vector<Splash> splashes;
    std::vector<Basin> fountains;
};

}  // namespace freebody
