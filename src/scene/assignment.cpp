#include "scene/assignment.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "math/scramble.hpp"

namespace freebody {

bool may_see(const Setup& setup, const Reading& reading) {
    if (!setup.assignment || reading.quantity == Quantity::time) return true;
    const std::vector<Reading>& allowed = setup.assignment->readings;
    return std::find(allowed.begin(), allowed.end(), reading) != allowed.end();
}

bool may_see(const Setup& setup, const Formula& formula) {
    return std::all_of(formula.readings.begin(), formula.readings.end(),
                       [&](const Reading& reading) { return may_see(setup, reading); });
}

bool is_hidden(const Setup& setup, std::string_view parameter) {
    if (!setup.assignment) return false;
    const std::vector<std::string>& hidden = setup.assignment->hidden;
    return std::find(hidden.begin(), hidden.end(), parameter) != hidden.end();
}

bool is_locked(const Setup& setup) { return setup.assignment && setup.assignment->locked; }

double as_sensed(const Setup& setup, const Reading& reading, double time, double value) {
    if (!setup.assignment || setup.assignment->noise == 0 || reading.quantity == Quantity::time) return value;
    const std::vector<Reading>& allowed = setup.assignment->readings;
    const auto sensor =
        static_cast<std::uint64_t>(std::find(allowed.begin(), allowed.end(), reading) - allowed.begin());
    constexpr double ticks_a_second = 1e6;
    const std::uint64_t draw = scrambled(scrambled(setup.assignment->seed + sensor) +
                                         static_cast<std::uint64_t>(std::llround(time * ticks_a_second)));
    // Box and Muller's normal deviate.
    const double size = std::sqrt(-2 * portable::log(1 - fraction_of(draw)));
    return value * (1 + setup.assignment->noise * size * portable::cos(2 * pi * fraction_of(scrambled(draw))));
}

}  // namespace freebody
