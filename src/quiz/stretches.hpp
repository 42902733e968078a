// A graph cut into the stretches of which a teacher would speak.
#pragma once

#include <cstdint>
#include <vector>

namespace freebody {

enum class Bend : std::uint8_t { unclear, straight, up, down };

struct GraphStretch {
    double from = 0;  ///< as shares of the graph's width
    double to = 0;
    double start = 0;  ///< as shares of its greatest size
    double end = 0;
    int trend = 0;  ///< 1 rising, 0 level, −1 falling
    bool jump = false;
    Bend bend = Bend::unclear;
};

/// Of even samples from −1 to 1. It cuts at turns, jumps and corners.
std::vector<GraphStretch> stretches_of(const std::vector<double>& graph);

}  // namespace freebody
