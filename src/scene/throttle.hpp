// A push or a motor that is worked by hand while the scene plays. What the hand did is recorded in the scene.
#pragma once

#include <cstdint>
#include <vector>

#include "scene/path.hpp"
#include "scene/scene.hpp"

namespace freebody {

/// In the order of the words of `throttle`.
enum class WorkedBy : std::uint8_t { left_right, up_down, slider };

/// s that a throttle takes to reach a new level.
inline constexpr double throttle_lag = 0.05;

struct Throttle {
    struct Change {
        double time = 0;   ///< s
        double level = 0;  ///< from −1 to 1
        bool operator==(const Change&) const = default;
    };

    Path path;  ///< of its push or its motor
    WorkedBy by = WorkedBy::slider;
    std::vector<Change> record;
};

}  // namespace freebody
