// An assignment as a file, a web page or a link. All three of one plan are the same assignment.
#pragma once

#include "lab/assigning.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// `advice` is on marking, to be said once it is saved.
using HandOut = void (*)(Workspace&, const Scene& assignment, const std::string& advice);

void hand_out_file(Workspace& workspace, const Scene& assignment, const std::string& advice);
void hand_out_page(Workspace& workspace, const Scene& assignment, const std::string& advice);
void hand_out_link(Workspace& workspace, const Scene& assignment, const std::string& advice);

/// With no password, it first puts the teacher's key on it.
void key_and_hand_out(Workspace& workspace, const Scene& made, bool has_password, HandOut hand_out);

Row handing_out_row(const Workspace& workspace, const AssignmentPlan& plan);

}  // namespace freebody
