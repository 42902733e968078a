// Assignments: a teacher sets and marks them in a dialog, and a student answers in the lesson panel.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/assigning.hpp"
#include "lab/marking.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct SceneChange;

struct Classroom {
    AssignmentPlan plan;
    bool readings_chosen = false;  ///< else the usual ones hold

    std::string password;
    std::string codes;
    std::optional<double> tolerance;  ///< in place of the assignment's
    bool decimal_comma = false;
    std::vector<MarkedLine> marks;
    std::shared_ptr<const TextTable> table;  ///< of the marks
};

/// Its slider's label, or else its name.
std::string label_for(const Workspace& workspace, const std::string& parameter);

void update_classroom(Workspace& workspace, const SceneChange& change);

Actions classroom_actions();
Panel assignments_panel(const Workspace& workspace);

// Parts of that panel.
Row percent_row(std::string id, const std::string& label, std::string help, double share, Setter set);
Section marking_section(const Workspace& workspace);  ///< it asks for the password first, if there is one

// Parts of the lesson panel.
Section student_section(const Workspace& workspace);
Section answers_section(const Workspace& workspace);
Field teacher_button(const Workspace& workspace);

}  // namespace freebody
