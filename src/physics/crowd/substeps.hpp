// The middle of a step: with the contacts' directions held, bodies are kicked, held apart and moved, several times
// over. This is Box2D's soft step (Erin Catto, "Solver2D", 2024): warm start, solve with soft constraints, move, relax.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Once the contacts have their lanes, and the linked bodies are listed. `mass_ratio` is the greatest in a strut.
void choose_substeps(double step, double mass_ratio, const Scratch& scratch, Crowd& crowd);

/// After the slots have been loaded and the lanes filled. `step` is in seconds.
void take_substeps(const Rig& rig, double step, const ThreadPool& pool, Crowd& crowd, Scratch& scratch);

}  // namespace freebody::crowd
