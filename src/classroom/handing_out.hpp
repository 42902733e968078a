// An assignment as a file, a web page or a link. All three of one plan are the same assignment.
#pragma once

#include "lab/assigning.hpp"
#include "workspace/panel.hpp"

namespace freebody {

Row handing_out_row(const Workspace& workspace, const AssignmentPlan& plan);

}  // namespace freebody
