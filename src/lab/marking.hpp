// A student's answers as a short code, and a class's codes as marks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/csv.hpp"
#include "scene/assignment.hpp"

namespace freebody {

/// Those whose values are handed in, in the order of a code.
std::vector<Unknown> asked_in(const AssignmentRules& rules);

/// A typed answer in its parameter's unit: `1.2`, `1,2` or `1200 g`. Throws BadInput.
double parse_answer(const Scene& scene, const Setup& setup, const Unknown& unknown, std::string_view text);

/// `Ada Lovelace: 7K3M9-QXA2B`: a group for each answer, which keeps five figures, and one that checks them, the name
/// and the assignment. There is an answer for each of `asked_in`.
std::string answer_code(const AssignmentRules& rules, std::string_view student,
                        const std::vector<std::optional<double>>& answers);

/// The low 25 bits, as five letters and digits that are not mistaken for each other.
std::string code_group(std::uint64_t bits);

std::string marking_key_for(std::string_view seed, std::string_view password);
bool may_mark(const AssignmentRules& rules, std::string_view password);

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
