// What a user is told about a run.
#pragma once

#include <string>

#include "lab/run.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// With the time, and the bodies and links by name: `the run stopped at t = 1.5 s: …`.
std::string describe(const Failure& failure, const Names& names);

/// Which solver runs and why: `stepped solver, because events came without end`.
std::string describe(Solver solver);

/// `from t = 2 s: stepped solver, because …`.
std::string describe(const SolverChange& change);

}  // namespace freebody
