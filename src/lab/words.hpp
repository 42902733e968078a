// What a user is told about a run.
#pragma once

#include <string>

#include "lab/run.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// With the time, and the bodies and links by name: `the run stopped at t = 1.5 s: …`.
std::string describe(const Failure& failure, const Names& names);

/// Which solver runs and why: `stepped solver, because too many bodies move for the exact one`.
std::string describe(Solver solver);

/// For a student: which bodies have left the exact solver, and why. Empty if none has, or if that was chosen.
std::string approximate_bodies(const Snapshot& now, const Model& model, const Names& names);

/// `from t = 2 s: stepped solver, because …`.
std::string describe(const SolverChange& change);

}  // namespace freebody
