// A class's codes as marks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/answer_code.hpp"
#include "lab/csv.hpp"
#include "lab/teacher_key.hpp"
#include "scene/assignment.hpp"

namespace freebody {

struct MarkedAnswer {
    std::optional<double> given;
    double truth = 0;
    bool right = false;
};

struct MarkedLine {
    int number = 0;                     ///< from 1
    std::string student;                ///< or the line itself, if it holds no good code
    std::vector<MarkedAnswer> answers;  ///< empty if it holds no good code
    int score = 0;
    std::string note;
};

/// Finds the codes in whatever was pasted: lines of mail, or a form's columns. No line but an empty one is passed over.
std::vector<MarkedLine> mark(const AssignmentRules& rules, std::string_view pasted, double tolerance);

std::string marks_as_csv(const AssignmentRules& rules, const std::vector<MarkedLine>& lines,
                         const CsvStyle& style = {});

}  // namespace freebody
