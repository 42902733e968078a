// Bodies that hold each other up, and have all stayed where they are for a while, are skipped until one is disturbed.
#pragma once

#include <span>

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// After a body's step. Returns whether it has been calm for long enough to sleep.
bool note_calm(int body, double step, const stepped::Motion& moved, Crowd& crowd);

void put_to_sleep(const Rig& rig, Crowd& crowd, Scratch& scratch);

/// Wakes these bodies, and all that fell asleep with them.
void wake(std::span<const int> bodies, Crowd& crowd, Scratch& scratch);

}  // namespace freebody::crowd
