#include "weather/sky.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "physics/alteration.hpp"

namespace freebody {
namespace {

// Seconds.
constexpr double dusk = 2;
constexpr double gathering = 1.5;  ///< for clouds, rain and the like to come or go
constexpr double winter_settling = 6;
constexpr double unseasonal_settling = 20;
constexpr double thaw = 5;

constexpr double light_rain = 0.7;        ///< of fall's
constexpr double unseasonal_cover = 0.6;  ///< on ground that is not frozen

void take_season(Sky& sky, Season season) {
    sky.season = season;
    sky.clouds = sky_of(season).clouds;
    sky.rain = sky_of(season).rain;
    sky.snow = sky_of(season).snow;
}

void press(Sky& sky, SkyKey key, double time) {
    switch (key) {
        case SkyKey::spring:
        case SkyKey::summer:
        case SkyKey::fall:
        case SkyKey::winter:
            take_season(sky, static_cast<Season>(static_cast<int>(key) + 1));
            break;
        case SkyKey::night:
            sky.night = !sky.night;
            break;
        case SkyKey::rain:
            sky.rain = !sky.rain;
            break;
        case SkyKey::snow:
            sky.snow = !sky.snow;
            break;
        case SkyKey::add_cloud:
            sky.clouds = std::min(sky.clouds + 1, max_clouds);
            break;
        case SkyKey::clear_clouds:
            sky.clouds = 0;
            break;
        case SkyKey::turn:
            if (!sky.turning) sky.turning_since = time;
            sky.turning = true;
            break;
        case SkyKey::turn_back:
            sky.turning = false;
            break;
        case SkyKey::holiday:
            sky.holiday = sky.music = true;
            break;
        case SkyKey::stop_music:
            sky.music = false;
            break;
    }
    if (!allows_holiday(sky)) sky.holiday = sky.music = false;
}

/// Sends each fade towards what the sky now calls for.
void follow(Sky& sky, double time, bool at_once) {
    const auto aim = [&](Fade& fade, double goal, double seconds) {
        if (at_once) fade = {goal, goal, time, time};
        if (fade.to != goal) fade = {value_at(fade, time), goal, time, time + seconds};
    };
    aim(sky.darkness, sky.night ? 1 : 0, dusk);
    aim(sky.cloudiness, sky.clouds, gathering);
    aim(sky.rainfall, !sky.rain ? 0 : sky.season == Season::fall ? 1 : light_rain, gathering);
    aim(sky.snowfall, sky.snow ? 1 : 0, gathering);
    aim(sky.leaves, sky.season == Season::fall ? 1 : 0, gathering);
    aim(sky.petals, sky.season == Season::spring ? 1 : 0, gathering);
    const double cover = value_at(sky.snow_cover, time);
    if (is_frozen(sky)) {
        aim(sky.snow_cover, sky.snow || at_once ? 1 : cover, winter_settling);
    } else {
        const double goal = sky.snow ? unseasonal_cover : 0;
        aim(sky.snow_cover, goal, goal > cover ? unseasonal_settling : thaw);
    }
}

}  // namespace

double value_at(const Fade& fade, double time) {
    if (time >= fade.end) return fade.to;
    if (time <= fade.begin) return fade.from;
    return fade.from + (fade.to - fade.from) * (time - fade.begin) / (fade.end - fade.begin);
}

Sky starting_sky(const Weather& weather, const Vec3& wind) {
    Sky sky{weather.season, weather.night, weather.clouds, weather.rain, weather.snow};
    sky.wind = wind;
    follow(sky, 0, true);
    return sky;
}

void change_sky(Sky& sky, const SkyChange& change, double time) {
    if (const auto* wind = std::get_if<Vec3>(&change.what)) {
        sky.drift = drift_at(sky, time);
        sky.wind_since = time;
        sky.wind = *wind;
        return;
    }
    press(sky, std::get<SkyKey>(change.what), time);
    follow(sky, time, change.at_once || time == 0);
}

double sunlight_under(double clouds) { return portable::pow(0.25, clouds / max_clouds); }

double turn_at(const Sky& sky, double time) { return sky.turning ? turning_rate * (time - sky.turning_since) : 0; }

Vec3 drift_at(const Sky& sky, double time) { return sky.drift + (time - sky.wind_since) * sky.wind; }

std::vector<Signal> signals_of(const Sky& sky) {
    const auto flag = [](bool on) { return Signal{on ? 1.0 : 0.0}; };
    return {{static_cast<double>(sky.season)},
            {static_cast<double>(sky.clouds)},
            {sky.night ? 0 : sunlight_under(sky.clouds)},
            {0, sky.turning ? turning_rate : 0, sky.turning_since},
            flag(sky.night),
            flag(sky.rain),
            flag(sky.snow),
            flag(is_frozen(sky)),
            flag(sky.holiday),
            flag(sky.music)};
}

}  // namespace freebody
