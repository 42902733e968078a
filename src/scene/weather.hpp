// A scene's weather as it starts, and the things that it looks after.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "math/vec.hpp"

namespace freebody {

enum class Season : std::uint8_t { spring = 1, summer, fall, winter };

inline constexpr int max_clouds = 50;

/// What a season brings, until it is told otherwise.
struct SeasonalSky {
    std::string_view word;
    int clouds = 0;
    bool rain = false;
    bool snow = false;
};

inline constexpr std::array<SeasonalSky, 4> seasonal_skies{
    {{"spring", 5}, {"summer", 0}, {"fall", 15, true}, {"winter", 35, false, true}}};

constexpr const SeasonalSky& sky_of(Season season) { return seasonal_skies.at(static_cast<std::size_t>(season) - 1); }

/// The readings `sky.*`, in the order of a snapshot's signals.
enum class SkyReading : std::uint8_t { season, clouds, sunlight, turn, night, rain, snow, frozen, holiday, music };
inline constexpr std::array<std::string_view, 10> sky_reading_words{"season", "clouds", "sunlight", "turn",    "night",
                                                                    "rain",   "snow",   "frozen",   "holiday", "music"};

struct Fountain {
    int water = 0;           ///< an effector, which is a round fluid
    std::optional<int> ice;  ///< a passive body, which collides only while the water is frozen
    Vec3 nozzle;             ///< m
    double speed = 0;        ///< m/s, of the jet
    std::vector<int> fish;   ///< active bodies
    bool operator==(const Fountain&) const = default;
};

struct Weather {
    Season season = Season::summer;
    bool night = false;
    int clouds = 0;
    bool rain = false;
    bool snow = false;
    bool opens_visiting = false;
    std::optional<int> ball;  ///< an active body, for a visitor to throw
    std::vector<Fountain> fountains;
    bool operator==(const Weather&) const = default;
};

}  // namespace freebody
