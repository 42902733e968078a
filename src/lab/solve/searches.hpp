// What can be asked of the trials. Each of these may throw Pending.
#pragma once

#include <vector>

#include "lab/solve/trials.hpp"

namespace freebody::search {

// One unknown.

/// Every zero of the miss within a range; with none, those nearest to the start.
Findings zeros_along(Trials& trials, const Variable& variable);

Findings min_along(Trials& trials, const Variable& variable);

/// Where the trials start or stop having a value.
Findings edges_along(Trials& trials, const Variable& variable);

// Up to three.

/// As many misses as unknowns. It sets out from the start, and from the best places on a grid.
Findings zeros_within(Trials& trials, const std::vector<Variable>& variables);

Findings min_within(Trials& trials, const std::vector<Variable>& variables);

/// The least sum of the squares of many misses, with standard errors.
Findings fit_within(Trials& trials, const std::vector<Variable>& variables);

}  // namespace freebody::search
