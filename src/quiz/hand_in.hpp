// What a student hands in, and how it is found again in mail, in a form's export or in a file.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scene/assignment.hpp"

namespace freebody {

struct HandIn {
    int line = 0;         ///< from 1
    std::string student;  ///< or the text itself, if it holds no good code
    std::map<std::string, std::string> answers;
    std::string refusal;  ///< why it cannot be marked; empty if it can
};

HandIn refused_hand_in(std::string_view text, const std::string& cause);

/// Of a worksheet's student and their answers so far: `Ada Lovelace: FREEBODY1-7K3M9…`.
std::string worksheet_code(const AssignmentRules& rules);

/// No line with a letter or a digit is passed over, unless a code is wrapped onto it or it is only markup.
std::vector<HandIn> hand_ins_in(const AssignmentRules& rules, std::string_view pasted);

}  // namespace freebody
