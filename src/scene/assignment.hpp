// What a student may see and do in an assignment. In any other scene, everything.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

struct AssignmentRules {
    std::vector<std::string> hidden;  ///< parameters
    std::vector<Reading> readings;    ///< those that a student may see, besides the time
    bool locked = true;
    double noise = 0;         ///< a reading's standard deviation, as a share of its value
    std::uint64_t seed = 0;   ///< from the assignment and the student
    std::string student;      ///< empty until they have said who they are
    double tolerance = 0.05;  ///< of an answer, as a share of the right one
};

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
