// What a finished search has to say.
#pragma once

#include <string>
#include <vector>

#include "lab/solve/solving.hpp"

namespace freebody {

/// `v = 24.8212 m/s, theta = 36.3159°`.
std::string values_in_words(const Solving& solving, const Numbers& point);

/// Why there is no solution, how near it came, and where.
std::string shortfall_in_words(const Solving& solving);

/// What should be known besides the solutions.
std::vector<std::string> remarks_on(const Solving& solving);

/// The root of the mean square of a trial's misses.
double rms_miss(const search::Trial& trial);

/// A result in SI, or an angle in degrees: `40.8163 m`.
std::string result_in_words(double value, const std::string& unit);

/// `theta from 1° to 89°`, for each unknown.
std::string extent_tried(const Solving& solving);

}  // namespace freebody
