// The panels and actions that work on a run's numbers.
#pragma once

#include <optional>

#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// For another panel to show while Graphs is closed: the one on which a sketch is asked for, or else the first.
std::optional<Field> featured_graph(const Workspace& workspace);

Panel graphs_panel(const Workspace& workspace);
Panel sweep_panel(const Workspace& workspace);
Panel solve_panel(const Workspace& workspace);
Panel data_panel(const Workspace& workspace);
Panel readings_panel(const Workspace& workspace);
Panel report_panel(const Workspace& workspace);

Actions data_actions();
Actions export_actions();
Actions report_actions();

}  // namespace freebody
