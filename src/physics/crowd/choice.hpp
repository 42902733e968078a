// Which of the two approximate solvers suits a model.
#pragma once

#include "physics/model.hpp"

namespace freebody {

/// Whether the crowd solver should run a model that is to be approximate. If not, the careful one does.
bool suits_crowd_solver(const Model& model);

/// It suits the crowd solver, and has so many bodies that its checkpoints are large and its steps slow to play again.
bool is_large_crowd(const Model& model);

}  // namespace freebody
