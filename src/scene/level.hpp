// What a level tells its player, besides the ball, the exit and the controls that `Puzzle` holds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/entity.hpp"
#include "scene/lesson.hpp"

namespace freebody {

/// In the order of the worlds.
enum class Backdrop : std::uint8_t { meadow, canyon, seaside, workshop, space, harbour };

/// Of a shot, up to the middle of the exit: how long it takes, how high it rises above its start, how fast it arrives.
enum class Asked : std::uint8_t { time, peak, speed };

struct Level {
    struct Given {
        std::size_t parameter = 0;  ///< in Setup::parameters
        std::string label;
        std::optional<std::array<Vec3, 2>> line;  ///< m
    };

    struct Equation {
        std::string control;
        std::string formula;
    };

    std::vector<Given> givens;
    std::vector<Equation> equations;
    int par = 1;
    Asked asked = Asked::time;
    std::optional<EntityId> featured;
    std::string idea;
    std::string method;
    std::string why;
    Backdrop backdrop = Backdrop::meadow;
    std::optional<LessonStage> stage;
};

}  // namespace freebody
