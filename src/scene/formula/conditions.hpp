// Comparisons, and their joining by `and` and `or`.
#pragma once

#include <functional>
#include <span>

#include "scene/formula/parser.hpp"

namespace freebody {

/// Parses one side of a comparison, adding to the mentions.
using SideParser = std::function<Term(std::span<const Token>, Mentions&)>;

/// `and` binds more tightly than `or`, and brackets may group them. Throws BadInput.
Comparison parse_comparisons(std::span<const Token> tokens, const SideParser& parse_side);

}  // namespace freebody
