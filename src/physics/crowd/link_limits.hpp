// What keeps links stable. A taut link is a spring to sideways motion (its geometric stiffness), which substeps take
// explicitly, so they must be short for it.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Shortens a step so that no link turns far in it, and its substeps can follow the tensions that the last one had.
void limit_by_links(const Rig& rig, const Crowd& crowd, stepped::StepLimit& step_limit);

/// Once the links' rows are listed: fills in `scratch.sways`.
void find_sways(const Rig& rig, const Crowd& crowd, Scratch& scratch);

/// A tension may rise too quickly for that. Then, until the next step, a body that it would shake apart answers its
/// links as if it were heavier (Andrews, Teichmann and Kry, Computer Graphics Forum 36, 2017). Fills in
/// `scratch.responses`.
void steady_bodies(double substep, const Crowd& crowd, Scratch& scratch);

}  // namespace freebody::crowd
