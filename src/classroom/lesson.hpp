// A lab or an assignment, as a student follows it.
#pragma once

#include <vector>

#include "lab/measures.hpp"
#include "workspace/mode.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct LessonResults {
    std::vector<Result> all;  ///< of the scene's measures; empty while they are being found
};

bool has_lesson(const Workspace& workspace);

void update_lesson(Workspace& workspace, const SceneChange& change);

const Mode& lesson_mode();

/// `graph` is a chart to stand under the sliders.
Panel lesson_panel(const Workspace& workspace, const std::optional<Field>& graph);

}  // namespace freebody
