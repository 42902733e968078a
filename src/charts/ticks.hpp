// The numbers along a scale: a chart's axis, or the timeline.
#pragma once

#include <string>
#include <vector>

namespace freebody {

struct Tick {
    double value = 0;
    std::string label;
};

/// The multiples, from `from` to `to`, of the least of 1, 2 and 5 times a power of ten that divides that span into no
/// more than `max` steps. All are written to the same place.
std::vector<Tick> round_ticks(double from, double to, int max);

}  // namespace freebody
