// From a formula's tokens to its term.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scene/formula/vocabulary.hpp"

namespace freebody {

/// What a formula may name besides parameters. With `motion`, its reader refuses the readings that it cannot
/// take. For `measures`, the vocabulary lists those among its parameters.
enum class Reach : std::uint8_t { constants, time, motion, readings, measures };

/// What parsing finds besides the term.
struct Mentions {
    std::vector<Reading> readings;  ///< by slot
    std::vector<int> as_radians;    ///< parameters with no unit inside sin, cos or tan
};

/// Throws BadInput; with no problems in it if the formula names a parameter whose fault is already told.
/// `wanted` is the dimension that its place holds, if that is known; it only guides suggestions.
Term parse_formula(const Vocabulary& words, std::span<const Token> tokens, Reach reach, Mentions& mentions,
                   const std::optional<Dimension>& wanted = std::nullopt);

/// The parameter that a token names.
std::optional<int> parameter_named_by(const Vocabulary& words, const Token& token);

}  // namespace freebody
