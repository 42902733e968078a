// Removes drift: puts the state back on its constraints by the least change that the masses allow.
#pragma once

#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// Removes the drift of a step, and leaves the frames and rows up to date.
void remove_drift(const Rig& rig, Mechanism& mechanism);

/// For a state from the stepped solver, which leaves links slightly stretched.
void tighten_links(const Rig& rig, Mechanism& mechanism);

}  // namespace freebody::exact
