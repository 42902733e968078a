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

/// Of a worksheet's student and their answers so far: `Ada Lovelace: FREEBODY1-7K3M9…`.
std::string worksheet_code(const AssignmentRules& rules);

/// No line with a letter or a digit is passed over, unless a long code is wrapped onto it.
std::vector<HandIn> hand_ins_in(const AssignmentRules& rules, std::string_view pasted);

}  // namespace freebody
