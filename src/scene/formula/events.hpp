// Conditions in words: `A touches B`, `A leaves B` and `A stops`.
#pragma once

#include <optional>
#include <string_view>

#include "scene/formula/vocabulary.hpp"

namespace freebody {

bool has_comparison_sign(std::string_view text);

/// `a >= b` for `a = b`; none for any other text.
std::optional<std::string> equation_as_comparison(std::string_view text);

/// None if the text is better taken as a comparison. Throws BadInput if it is neither.
std::optional<Condition> event_in(const Vocabulary& words, std::string_view text);

}  // namespace freebody
