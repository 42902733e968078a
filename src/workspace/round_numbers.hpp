// Numbers that a person would have chosen, for steps, sizes and scales.
#pragma once

#include <cmath>

namespace freebody {

/// The largest power of ten that is no more than `value`.
inline double decade_of(double value) { return std::pow(10.0, std::floor(std::log10(value))); }

/// The largest of 1, 2 and 5 times a power of ten that is no more than `max`.
inline double round_step(double max) {
    const double decade = decade_of(max);
    const double lead = max / decade;
    return decade * (lead < 2 ? 1 : lead < 5 ? 2 : 5);
}

/// The nearest multiple of `step`, if that is positive.
inline double snapped(double value, double step) { return step > 0 ? std::round(value / step) * step : value; }

}  // namespace freebody
