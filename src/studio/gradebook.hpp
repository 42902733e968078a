// A worksheet within a course page, which names the student and takes the score.
#pragma once

#include <optional>
#include <string>

namespace freebody {

class Studio;

struct GradebookReport {
    double percent = 0;
    bool finished = false;
    std::string code;  ///< from which the student goes on, on any computer
};

/// Gives false unless a worksheet that was made for a gradebook is open. `code` is the last report's, or is empty.
bool join_gradebook(Studio& studio, const std::string& student, const std::string& code);

/// None unless the student's answers have changed since the last one.
std::optional<GradebookReport> take_gradebook_report(Studio& studio);

}  // namespace freebody
