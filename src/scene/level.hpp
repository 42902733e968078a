// What a level tells its player, besides the ball, the exit and the controls that `Puzzle` holds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/entity.hpp"
#include "scene/lesson.hpp"
#include "scene/plan.hpp"

namespace freebody {

/// In the order of the worlds.
enum class Backdrop : std::uint8_t { meadow, canyon, seaside, workshop, space, harbour };

/// Of a shot, up to the middle of the exit: how long it takes, how high it rises above its start, how fast it arrives.
enum class Asked : std::uint8_t { time, peak, speed, nothing };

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

    /// Of one kind of part, in a workshop's bin.
    struct Stock {
        PartKind kind = PartKind::fan;
        int count = 1;
        double size = 1;       ///< m
        double force = 1;      ///< N
        double stiffness = 1;  ///< N/m
    };

    /// In the order of their words.
    enum class Ways : std::uint8_t { all, sideways, upright, along };

    struct Pilot {
        double thrust = 1;  ///< m/s²
        double fuel = 1;    ///< s of burning
        double kick = 0;    ///< s that each press burns for; 0 for as long as it is held
        Ways ways = Ways::all;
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
    std::vector<Stock> bin;
    double ink = 0;  ///< m
    std::optional<Pilot> pilot;
    std::array<double, 2> limits{};  ///< of a plan's cost, for the second and third stars
    Plan plan;                       ///< that wins
    Plan shared;                     ///< with which the player starts
};

enum class PlayKind : std::uint8_t { shot, course, workshop, pilot };

inline PlayKind kind_of(const Level& level) {
    if (level.pilot) return PlayKind::pilot;
    if (!level.bin.empty() || level.ink > 0) return PlayKind::workshop;
    return level.asked == Asked::nothing ? PlayKind::course : PlayKind::shot;
}

}  // namespace freebody
