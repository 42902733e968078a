// What a student may see and do in an assignment. In any other scene, everything.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// A parameter whose value is drawn for each student.
struct Unknown {
    std::string name;
    std::string unit;  ///< as the parameter is written; the limits and the answers are in it
    double min = 0;
    double max = 0;
    bool asked = true;
};

/// What a worksheet tells a student who has committed an answer.
enum class Feedback : std::uint8_t { none, at_once, gradebook };

inline constexpr std::array<std::string_view, 3> feedback_words{"none", "at_once", "gradebook"};

struct AssignmentRules {
    std::vector<std::string> hidden;  ///< the unknowns, and the parameters (and `g`) that are made from them
    std::vector<Reading> readings;    ///< those that a student may see, besides the time
    bool locked = true;
    double noise = 0;        ///< a reading's standard deviation, as a share of its value
    std::uint64_t seed = 0;  ///< from the assignment and the student
    std::string class_seed;
    std::string student;      ///< empty until they have said who they are
    double tolerance = 0.05;  ///< of an answer, as a share of the right one
    std::vector<Unknown> unknowns;
    std::string instructions;
    std::string marking_key;                     ///< a digest of what marking needs; empty if anyone may mark
    std::map<std::string, std::string> answers;  ///< as typed, by parameter or by `PAGE.QUESTION`
    std::vector<Scene> pages;                    ///< none if the scene itself is the only page
    Feedback feedback = Feedback::none;
    bool format_1_names = false;  ///< see the key of that name
};

/// It has pages, and no scene of its own.
inline bool is_worksheet(const Setup& setup) { return setup.assignment && !setup.assignment->pages.empty(); }

inline constexpr std::size_t longest_student_name = 100;  ///< characters

/// Only its letters and digits, in lower case: `Ann-Marie O’Neil` and `annmarie oneil` are one student.
std::string student_key(std::string_view name);

/// Trimmed. Throws BadInput if it cannot serve as a name.
std::string checked_student(std::string_view name);

// Files that have been handed out rely on these three never changing.
std::uint64_t student_seed(const AssignmentRules& rules, std::string_view student);
double value_for(const AssignmentRules& rules, const Unknown& unknown, std::string_view student);
double value_along(const Unknown& unknown, double share);  ///< of the way through its range

/// Each of that many unknowns at each end of its range, and up to four of them in every combination. The last is the
/// opposite of the first, and so on inwards.
std::vector<std::vector<double>> extreme_shares(std::size_t unknowns);

/// Throws BadInput if the scene is no assignment. Answers that were for another student's numbers are dropped.
void set_student(Scene& scene, std::string_view name);

/// Its instructions, or the usual ones.
std::string instructions_of(const AssignmentRules& rules);

/// As `AssignmentRules::hidden`; none if the scene is no assignment. `words` needs only the parameters' names.
std::vector<std::string> hidden_in(const Vocabulary& words, const Scene& scene);

/// Whether any text in `value` uses one of these parameters.
bool mentions_any(const Vocabulary& words, const Value& value, const std::vector<std::string>& parameters);

/// What it comes to must then not be shown.
bool uses_hidden(const Setup& setup, std::string_view formula);

/// A force that is allowed brings its components, and each pair's share of it.
bool may_see(const Setup& setup, const Reading& reading);

/// All its readings may be seen. One made from a hidden parameter cannot be had from `parse_column` at all.
bool may_see(const Setup& setup, const Formula& formula);

bool is_hidden(const Setup& setup, std::string_view parameter);

/// Nothing but sliders, graphs, instruments and the view may be changed.
bool is_locked(const Setup& setup);

/// As the student's sensor gives it: always the same for one student, reading and time, so that asking twice
/// averages nothing away. Times are exact. With no assignment, or no noise, it is `value`.
double as_sensed(const Setup& setup, const Reading& reading, double time, double value);

}  // namespace freebody
