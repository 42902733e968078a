// What a simulation tells of each step, and of a run that cannot go on.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "math/vec.hpp"

namespace freebody {

enum class SolverChoice : std::uint8_t { automatic, exact, stepped };
inline constexpr std::array solver_choice_names{"auto", "exact", "stepped"};

/// Which solver took a step, and why.
enum class Solver : std::uint8_t {
    exact,
    stepped_by_choice,
    stepped_for_crowd,     ///< too many moving bodies
    stepped_for_friction,  ///< friction had no consistent solution
    stepped_for_events,    ///< events came without end
};

/// Two bodies met or parted. A bounce is a meeting and then a parting, at one instant.
struct Touch {
    int first = 0;  ///< the lower index
    int second = 0;
    bool meets = true;
};

/// A stretch of time in which the motion is smooth.
struct Step {
    double begin = 0;               ///< s
    double end = 0;                 ///< s, later than begin
    Solver solver = Solver::exact;  ///< a stepped one, if any body is on one
    bool after_event = false;       ///< readings may have jumped at `begin`
    std::vector<Touch> touches;     ///< at `begin`, in order; bodies that start at rest on each other do not meet
};

/// A new velocity for one body, from outside the scene.
struct Throw {
    int body = 0;
    Vec3 velocity;             ///< m/s
    std::optional<Vec3> spin;  ///< rad/s; without one it keeps its own
    bool operator==(const Throw&) const = default;
};

enum class Trouble : std::uint8_t {
    blow_up,           ///< a force, speed or position grew without bound, or a formula had no value
    links_contradict,  ///< no motion satisfies all the links
    pulled_straight,   ///< links in a straight line bear a load across it, which would take an endless tension
    heaped,            ///< too many bodies start inside each other
    jammed,            ///< a drive or a motor could go on only by crushing or passing through something
    needs_stepped,     ///< the exact solver was demanded, and had to give way
    unbalanced,        ///< it was to start balanced, but a body never comes to rest
};

struct Failure {
    Trouble trouble = Trouble::blow_up;
    double time = 0;  ///< s
    std::vector<int> bodies;
    std::vector<int> links;
    // In a jam, `bodies` are those that are caught, and `links` hold them.
    std::vector<int> drivers;    ///< bodies with a prescribed motion
    std::vector<int> motors;     ///< hinges, and rails with a motion
    std::vector<int> obstacles;  ///< the passive bodies that they are caught against
};

}  // namespace freebody
