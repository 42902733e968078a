// One lab or problem with one student's numbers in it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scene/lesson.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Paper {
    Scene scene;
    std::shared_ptr<const Setup> setup;
    std::vector<Question> questions;  ///< the hidden values that it asks for, then those that are written
    std::vector<std::string> ids;     ///< by which their answers are kept
};

/// A worksheet's; any other scene is its own only page.
std::vector<Scene> pages_in(const Scene& scene, const Setup& setup);

/// `setup` is that of `scene`. With no assignment, the numbers follow from the name alone. Throws BadInput.
Paper paper_for(const Scene& scene, const Setup& setup, std::size_t page, std::string_view student);

/// With each given at that share of its range. Throws BadInput.
Paper paper_at(Scene page, const std::vector<Lesson::DrawnGiven>& givens, const std::vector<double>& shares);

const std::vector<Lesson::DrawnGiven>& givens_of(const Setup& setup);

/// In its own unit, and outside its range if need be.
void force_parameter(Scene& scene, const Parameter& parameter, double value);

/// All at once, so that each may use the others' present values. Throws BadInput.
Scene with_changes(Scene scene, const std::vector<ParameterChange>& changes);

/// It has sliders or hidden values, and so is worked with instruments.
bool is_lab(const Setup& setup);

/// A lab's steps are numbered, and a problem's parts are lettered.
std::string part_name(const Paper& paper, std::size_t index);

/// `2b`; or `2`, if the page asks only one question.
std::string question_number(std::size_t page, std::size_t index, std::size_t count);

}  // namespace freebody
