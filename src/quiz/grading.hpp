// Marks one answer.
#pragma once

#include <string>
#include <string_view>

#include "quiz/answer_key.hpp"
#include "quiz/grade.hpp"

namespace freebody {

/// Throws BadInput for an answer that should be mended before it is committed. It tells nothing of the right one.
void refuse_unreadable(const Paper& paper, const Question& question, std::string_view answer);

/// An answer that is blank or unreadable gets nothing.
Grade grade(const Paper& paper, const Question& question, const AnswerKey& key, std::string_view answer);

/// A written reason is not.
inline bool is_marked(const Question& question) { return question.kind != QuestionKind::reason; }

/// Its answer is a quantity that a run gives, and is right within a tolerance.
inline bool is_measured(const Question& question) {
    return question.kind == QuestionKind::number || question.kind == QuestionKind::experiment;
}

/// SI: what a number or a formula comes to; none for any other answer.
std::optional<double> answer_value(const Paper& paper, const Question& question, std::string_view answer);

/// For a person to read.
std::string answer_in_words(const Paper& paper, const Question& question, std::string_view answer);
std::string key_in_words(const Paper& paper, const Question& question, const AnswerKey& key);

}  // namespace freebody
