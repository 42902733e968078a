// A net of rods and ropes between bodies' centres, too wide to factorise. Its rows are simple enough to follow here,
// which is several times quicker than finding them anew in each substep. The method is SHAKE (Ryckaert, Ciccotti and
// Berendsen, J. Comput. Phys. 23, 1977) with few sweeps and short substeps (Macklin et al., "Small Steps in Physics
// Simulation", 2019).
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Once the links' rows are listed: fills in `scratch.strands` if all of them are such, and else empties it.
void find_strands(const Rig& rig, const Crowd& crowd, Scratch& scratch);

/// After a substep's contacts: gives the knots the velocities that keep the strands' lengths through it.
void hold_net(double substep, Scratch& scratch);

/// After the last: notes the strands' tensions.
void finish_net(double step, Crowd& crowd, const Scratch& scratch);

}  // namespace freebody::crowd
