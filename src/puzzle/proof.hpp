// Whether a level can be won, and whether it is a fair one.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzle/identity.hpp"
#include "puzzle/judge.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// Of a level that states a solution.
std::optional<Problem> fault_in_solution(const Scene& scene, const Setup& setup);

/// The same, once the solution has been judged.
std::optional<Problem> fault_in_shot(const Shot& shot, const Setup& setup);

struct Trials {
    int shots = 1000;          ///< at random
    double most_lucky = 0.03;  ///< the share of them that may win
    int draws = 100;           ///< of fresh numbers
    int tries = 60;            ///< in which the misses alone must lead to a win
};

/// The usual ones, but the three levels that open the game may be kinder, since they teach how to play.
Trials trials_for(std::string_view source);

/// What makes a level that can be won a poor one. The trials are seeded.
std::vector<Problem> advice_on(const Scene& scene, const Setup& setup, const Trials& trials = {});

}  // namespace freebody
