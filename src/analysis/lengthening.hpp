// Makes the run long enough for its measures to happen.
#pragma once

#include <optional>

#include "workspace/panel.hpp"

namespace freebody {

/// In the background. It changes nothing if no longer run that it tries would help.
void lengthen_run(Workspace& workspace, bool say_if_in_vain);

/// None unless a measure is waiting for something after the run's end.
std::optional<Row> lengthening_row(const Workspace& workspace);

}  // namespace freebody
