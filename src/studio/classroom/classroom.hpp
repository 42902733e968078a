// Assignments: a teacher sets and marks them in a dialog, and a student answers in the lesson panel.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/assigning.hpp"
#include "lab/marking.hpp"
#include "studio/actions.hpp"
#include "studio/panel.hpp"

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
std::string label_for(const Studio& studio, const std::string& parameter);

void update_classroom(Studio& studio, const SceneChange& change);

Actions classroom_actions();
Panel assignments_panel(const Studio& studio);

// Parts of that panel.
Row percent_row(std::string id, const std::string& label, std::string help, double share, Setter set);
Section marking_section(const Studio& studio);  ///< it asks for the password first, if there is one

// Parts of the lesson panel.
Section student_section(const Studio& studio);
Section answers_section(const Studio& studio);
Field teacher_button(const Studio& studio);

}  // namespace freebody
