// Makes an assignment out of any scene.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/teacher_key.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// A teacher's choices, as typed.
struct AssignmentPlan {
    struct Hidden {
        std::string parameter;
        std::string min;  ///< empty for the parameter's own
        std::string max;
        bool asked = true;
    };

    std::vector<Hidden> hidden;
    std::vector<std::string> readings;
    bool locked = true;
    double noise = 0;         ///< as a share
    double tolerance = 0.05;  ///< as a share
    std::string instructions;
    std::string group;                  ///< another gives every student other numbers
    std::string password;               ///< that marking asks for; without one, see `set_marking_secret`
    std::string salt = random_code(2);  ///< of the seed, so that nobody else can make the same assignment
};

/// Readings that a teacher allows or hides together.
struct ReadingSet {
    std::string label;
    std::vector<std::string> names;
    bool usual = false;  ///< allowed unless the teacher says otherwise
};

/// Those that the scene has any readings for.
std::vector<ReadingSet> reading_sets(const Setup& setup);
std::vector<std::string> usual_readings(const Setup& setup);

/// `energy`, `the forces`: what an assignment hides, if that leaves an instrument of this type nothing to draw. Else
/// empty.
std::string_view hidden_from_instrument(const Setup& setup, std::string_view type);

inline constexpr double max_noise_percent = 50;

/// `5` and `5%` are both 0.05. Throws BadInput.
double parse_percentage(std::string_view text, double max);

/// The file for the whole class, without the lesson's answers or graphs of what is hidden. Throws BadInput, also if
/// some student's numbers would make no valid scene, or if nothing that they may see depends on what they are asked.
Scene make_assignment(Scene scene, const AssignmentPlan& plan);

/// Why its hidden values could not be told apart; empty if they could. `plain` is the scene that it was made from.
std::string doubt_about(const Scene& plain, const Scene& assignment);

/// For the teacher's key. Until it has that, nobody can mark an assignment that was made with no password.
void set_marking_secret(Scene& assignment, std::string_view secret);

}  // namespace freebody
