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
};

/// The sitting must have an attempt.
Verdict verdict_on(const Sitting& sitting, const Setup& setup);

struct Question {
    std::string words;
    Dimension dimension;
};

Question question_for(Asked asked);

}  // namespace freebody
