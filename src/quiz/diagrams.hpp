// Free-body diagrams and energy bars: the true ones, and how a student's compare.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quiz/answers.hpp"
#include "quiz/grade.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// Throws BadInput if they cannot be drawn in the x-y plane.
std::vector<ForceArrow> true_forces(const Setup& setup, int body, double time);
Grade grade_forces(const std::vector<ForceArrow>& truth, const std::vector<ForceArrow>& drawn, const std::string& body);
std::string arrows_in_words(const std::vector<ForceArrow>& arrows);

/// One for each of `energy_stores`, with heights from the lowest that each body comes. These two throw BadInput.
std::vector<double> energy_shares(const Setup& setup, double time);
std::vector<double> drawn_shares(std::string_view answer);
Grade grade_bars(const std::vector<double>& truth, const std::vector<double>& drawn);
std::string shares_in_words(const std::vector<double>& shares);

}  // namespace freebody
