// What a visitor can do to the weather.
#pragma once

#include <cstdint>
#include <variant>

#include "math/vec.hpp"

namespace freebody {

/// The first four are in the order of the seasons.
enum class SkyKey : std::uint8_t {
    spring,
    summer,
    fall,
    winter,
    night,
    rain,
    snow,
    add_cloud,
    clear_clouds,
    turn,
    turn_back,
    holiday,
    stop_music,
};

struct SkyChange {
    std::variant<SkyKey, Vec3> what;  ///< a key, or a new wind in m/s
    bool at_once = false;             ///< with no dusk, and no wait for snow to lie or thaw
    bool operator==(const SkyChange&) const = default;
};

/// The weather's ball is taken up from wherever it is, and thrown.
struct Toss {
    Vec3 from;      ///< m
    Vec3 velocity;  ///< m/s
    bool operator==(const Toss&) const = default;
};

}  // namespace freebody
