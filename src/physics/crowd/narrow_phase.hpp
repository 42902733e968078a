// Brings each pair up to date before a step: its points, whether it touches, and how short a step it needs.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// For a step of at most so many seconds. At the `start`, bodies that rest on each other have not just met.
void narrow_phase(const Rig& rig, double step, bool start, const Crowd& crowd, Partition& partition);

}  // namespace freebody::crowd
