// Assignments: a teacher sets and marks them in a dialog, and a student answers in the lesson panel.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/assigning.hpp"
#include "quiz/marking.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct SceneChange;

struct Classroom {
    AssignmentPlan plan;
    bool readings_chosen = false;             ///< else the usual ones hold
    std::vector<std::string> named_readings;  ///< typed in one by one, and so allowed even if they give an answer away

    std::string password;  ///< or the teacher's key, as typed for marking
    std::string codes;
    std::optional<double> tolerance;  ///< in place of the assignment's
    bool decimal_comma = false;
    std::shared_ptr<const Examiner> examiner;
    std::vector<MarkedLine> marks;
    std::shared_ptr<const TextTable> table;  ///< of the marks
    std::optional<std::size_t> looked_at;    ///< the question whose answers are shown
    std::vector<Row> class_rows;
};

/// Its slider's label; or else its name, with what the scene uses it for: `L0 (length of spring)`.
std::string label_for(const Workspace& workspace, const std::string& parameter);

/// One that is a formula follows those that it is made from.
bool can_hide(const Workspace& workspace, const Parameter& parameter);

void update_classroom(Workspace& workspace, const SceneChange& change);

/// From the plan, which was made for the scene as it was `before`.
void drop_what_cannot_be_hidden(Workspace& workspace, const Setup& before);

Actions classroom_actions();
Panel assignments_panel(const Workspace& workspace);

// Parts of that panel.
Section readings_section(const Workspace& workspace);
std::vector<std::string> allowed_readings(const Workspace& workspace);
Row percent_row(std::string id, const std::string& label, std::string help, double share, Setter set);
Section marking_section(const Workspace& workspace);  ///< without a kept key, it asks for the secret first
void take_codes(Workspace& workspace, const std::string& text);
std::vector<Row> class_rows(const Classroom& room);

/// Whether a file that is dropped now holds hand-ins.
bool takes_hand_ins(const Workspace& workspace);
/// A teacher's are marked, and a student goes on from their own. Throws BadInput.
void take_hand_ins(Workspace& workspace, const std::string& path, const std::string& saved);

// Parts of the lesson panel.
Section student_section(const Workspace& workspace);
Section answers_section(const Workspace& workspace);

/// To make an assignment, or to mark one. An assignment has none but where its teacher's key is kept.
std::optional<Field> teacher_button(const Workspace& workspace);

}  // namespace freebody
