// An experiment: a table filled by hand, axes that straighten it, and a result from its slope.
#pragma once

#include <optional>
#include <string>

#include "quiz/answer_key.hpp"
#include "quiz/grade.hpp"

namespace freebody {

inline constexpr std::size_t min_table_rows = 4;

/// `T²`, `√L`, `1/m`.
std::string raised_name(const std::string& name, double power);

/// The finished rows, in SI and raised to the table's powers.
std::vector<ChartPoint> plotted_points(const Setup& setup, const LabTable& table);

/// Of the best line through the origin; none with no points.
std::optional<double> slope_through_origin(const std::vector<ChartPoint>& points);

/// Throws BadInput.
void refuse_unfinished(const Question& question, const LabTable& table);

/// A quarter each for what was varied, the readings, the axes and the result.
Grade grade_experiment(const Paper& paper, const Question& question, const AnswerKey& key, const LabTable& table);

/// One that gets full marks. Throws BadInput if no choice of axes gives a line through the origin.
LabTable model_experiment(const Paper& paper, const Question& question, const AnswerKey& key);

std::string experiment_in_words(const Question& question, const LabTable& table);

}  // namespace freebody
