// What a graph's curves are called and colored, so that they can be matched to the picture.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// `car: kinetic energy` for `car.ke`. Any formula but a common reading stays as it is.
std::string curve_in_words(const Setup& setup, const std::string& formula);

/// 0xRRGGBB. Curves that are each of another body have their bodies' colors, if those can be told apart on paper.
std::vector<std::uint32_t> curve_colors(const Setup& setup, const std::vector<std::string>& formulas);

}  // namespace freebody
