// Parameters' values in words.
#pragma once

#include <string>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// `9.9 m/s`.
std::string quantity_of(const Parameter& parameter, double value);

/// `9.9 m/s, 45°`.
std::string in_words(const Setup& setup, const std::vector<Puzzle::Setting>& settings);

}  // namespace freebody
