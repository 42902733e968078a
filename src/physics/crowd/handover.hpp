// What one solver passes to the next: which pairs touch and, between two crowds, the forces to warm start from.
#pragma once

#include <span>
#include <vector>

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// As State::touching.
std::vector<BodyPair> touching_pairs(const Crowd& crowd);

/// Before the first step. `new_index` gives each of the old crowd's bodies its number in the new one, or −1.
void inherit_contacts(const Crowd& old, std::span<const int> new_index, Crowd& crowd);

/// Gives a pair that the first step has found what was handed over for it, if anything was.
void resume_pair(const Crowd& crowd, Pair& pair);

}  // namespace freebody::crowd
