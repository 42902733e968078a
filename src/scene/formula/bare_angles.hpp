// Angles inside sin, cos and tan that have no unit, and so could be degrees or radians.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/formula/vocabulary.hpp"

namespace freebody {

constexpr bool is_trigonometric(Op op) { return op == Op::sin || op == Op::cos || op == Op::tan; }

/// Throws BadInput, with both readings, unless `angle` has one meaning. `call` runs from the function's name to its
/// closing bracket.
void check_angle(const Vocabulary& words, std::span<const Token> call, const Term& angle);

struct BareAngle {
    std::size_t begin = 0;  ///< in code points, within the brackets
    std::size_t end = 0;
    double value = 0;
    bool lone = false;             ///< one number or parameter, with or without a sign
    std::optional<int> parameter;  ///< if it is a lone one
    std::vector<int> parameters;   ///< all that it names
};

/// From left to right. None if the text is no formula.
std::vector<BareAngle> bare_angles_in(const Vocabulary& words, std::string_view text);

/// The text with one of its angles in `deg` or `rad`. The places of the angles before it stay as they were.
std::string with_angle_in(std::string_view text, const BareAngle& angle, std::string_view unit);

}  // namespace freebody
