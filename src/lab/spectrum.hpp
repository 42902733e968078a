// Where to start looking for a sine in some points.
#pragma once

#include <span>
#include <vector>

namespace freebody {

struct Spectrum {
    std::vector<double> peaks;  ///< rad for each unit of x, the strongest first
    double limit = 0;           ///< a faster sine could not be told from a slower one
};

/// `x` lies from −1 to 1, in any order and at any spacing, with at least two values.
Spectrum spectrum_of(std::span<const double> x, std::span<const double> y);

}  // namespace freebody
