// Makes one file of several labs and problems.
#pragma once

#include <string>
#include <vector>

#include "lab/teacher_key.hpp"
#include "scene/assignment.hpp"

namespace freebody {

struct WorksheetPlan {
    std::vector<Scene> pages;
    std::string title;
    std::string instructions;
    Feedback feedback = Feedback::none;
    std::string group;                  ///< another gives every student other numbers
    std::string password;               ///< without one, see `set_marking_secret`
    std::string salt = random_code(2);  ///< of the seed, so that nobody else can make the same worksheet
};

/// Throws BadInput if it asks nothing, or is a worksheet itself.
void refuse_as_page(const Setup& setup);

/// It holds no note for the teacher; and no solution, unless it gives feedback. Throws BadInput.
Scene make_worksheet(const WorksheetPlan& plan);

}  // namespace freebody
