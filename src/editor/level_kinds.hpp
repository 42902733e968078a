// The parts of the Level tab that make a course, a workshop or a flight.
#pragma once

#include <vector>

#include "scene/setup.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// Gives the ball a speed and an angle, whose names it returns. A velocity that is already a formula is left as it is.
Value::List add_launch(Scene& scene, const Setup& setup, int ball, double reach);

Row kind_row(const Workspace& workspace);

/// Its rings and hazards; and its bin or its pilot, with the limits for the stars.
std::vector<Section> kind_sections(const Workspace& workspace);

/// The givens' labels and dimension lines, and an equation for each control.
Section paper_section(const Workspace& workspace);

}  // namespace freebody
