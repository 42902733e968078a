// How a shot went, in words and as a measurement.
#pragma once

#include <string>

#include "game/game.hpp"
#include "scene/dimension.hpp"
#include "scene/level.hpp"

namespace freebody {

struct Verdict {
    bool succeeded = false;  ///< it met the sitting's goal
    std::string words;       ///< `0.42 m short, arriving at 6.1 m/s`
    std::set<Star> stars;    ///< that it earns
};

/// The sitting must have an attempt.
Verdict verdict_on(const Sitting& sitting, const Setup& setup);

/// The first ring that a lost shot missed, or else the exit; and where the ball came nearest to that.
struct Miss {
    Vec3 goal;
    BallState nearest;
    std::string name;
};

Miss miss_of(const Shot& shot, const Puzzle& puzzle);

/// Of the exit's radius: a course's second star is for passing this near its centre.
inline constexpr double bullseye_share = 1.0 / 3;

struct Prediction {
    std::string words;
    Dimension dimension;
};

Prediction question_for(Asked asked);

}  // namespace freebody
