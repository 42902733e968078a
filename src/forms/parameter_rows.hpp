// Parameters as rows of a panel.
#pragma once

#include <string>

#include "scene/setup.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// A slider, if it has a range, and a field to type in: `slider NAME` and `value NAME`.
Row slider_row(const Workspace& workspace, const Parameter& parameter);

/// One edit. A plain number is in the parameter's own unit. Its range grows to hold the value, unless a lesson, a
/// puzzle or an assignment relies on it. Throws BadInput to refuse.
void type_parameter(Scene& scene, const Setup& setup, const Parameter& parameter, const std::string& text);

Panel parameters_panel(const Workspace& workspace);

}  // namespace freebody
