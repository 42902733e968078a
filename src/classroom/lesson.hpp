// A lab or an assignment, as a student follows it.
#pragma once

#include <optional>

#include "workspace/mode.hpp"
#include "workspace/panel.hpp"

namespace freebody {

bool has_lesson(const Workspace& workspace);

void update_lesson(Workspace& workspace, const SceneChange& change);

const Mode& lesson_mode();

Section slider_section(const Workspace& workspace);

/// `graph` is a chart to stand under the sliders.
Panel lesson_panel(const Workspace& workspace, const std::optional<Field>& graph);

}  // namespace freebody
