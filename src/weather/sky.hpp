// The state of the sky, and what each of the island's keys does to it.
#pragma once

#include <vector>

#include "math/vec.hpp"
#include "scene/weather.hpp"
#include "weather/input_events.hpp"

namespace freebody {

/// A number on its way to another, at a steady rate.
struct Fade {
    double from = 0;
    double to = 0;
    double begin = 0;  ///< s
    double end = 0;    ///< s
};

double value_at(const Fade& fade, double time);

/// It holds for all times until it is next changed.
struct Sky {
    Season season = Season::summer;
    bool night = false;
    int clouds = 0;
    bool rain = false;
    bool snow = false;
    bool holiday = false;
    bool music = false;
    bool turning = false;
    double turning_since = 0;  ///< s
    Vec3 wind;                 ///< m/s
    double wind_since = 0;     ///< s
    Vec3 drift;                ///< m that the air had moved by then

    // How far the picture has followed. All but the count of clouds are from 0 to 1.
    Fade darkness;
    Fade cloudiness;
    Fade rainfall;
    Fade snowfall;
    Fade leaves;
    Fade petals;
    Fade snow_cover;
};

inline constexpr double turning_rate = 0.4;  ///< rad/s

Sky starting_sky(const Weather& weather, const Vec3& wind);
void change_sky(Sky& sky, const SkyChange& change, double time);

inline bool is_frozen(const Sky& sky) { return sky.season == Season::winter; }
inline bool allows_holiday(const Sky& sky) { return sky.season == Season::winter && sky.night; }

/// The share of the sunlight that is left. Each cloud takes the same share, and fifty leave a quarter.
double sunlight_under(double clouds);

double turn_at(const Sky& sky, double time);  ///< rad
Vec3 drift_at(const Sky& sky, double time);   ///< m that the air has moved since t = 0

struct Signal;

/// One for each SkyReading.
std::vector<Signal> signals_of(const Sky& sky);

}  // namespace freebody
