// Finds an assignment's codes, and whose they are, among other text. A code's check tells which words are the name.
#pragma once

#include <string_view>
#include <vector>

#include "quiz/hand_in.hpp"

namespace freebody {

/// Those on `line`, or else a refusal. `rest` starts with the end of that line, and is moved past any more lines that a
/// name and its code are wrapped onto.
std::vector<HandIn> take_short_codes(const AssignmentRules& rules, std::string_view line, std::string_view& rest);

}  // namespace freebody
