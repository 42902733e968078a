// Marks numbers, factors and formulas, and names what went wrong. Each function throws BadInput for what it cannot
// read.
#pragma once

#include <string>
#include <string_view>

#include "quiz/answer_key.hpp"
#include "quiz/grade.hpp"

namespace freebody {

/// It must have a unit, unless the question's answer has none or is a hidden parameter.
TypedQuantity quantity_given(const Question& question, std::string_view answer);
bool suits_unit(const TypedQuantity& given, const std::string& unit);

/// `4`, `×4`, `1/2`, `half`.
double factor_given(std::string_view answer);

/// SI.
double formula_value(const Setup& setup, const std::string& formula);

/// Ends included.
bool is_within(double given, double truth, double tolerance);

Grade grade_number(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer);
Grade grade_factor(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer);
Grade grade_formula(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer);

}  // namespace freebody
