// Among the impulses that give a solved system the same motions, finds those with the least sum of squares.
#pragma once

#include "physics/stepped/impulses.hpp"

namespace freebody::stepped {

/// Takes out as much self-stress as the rows' bounds and the effort allow. Sliding friction is left as it is, whatever
/// becomes of its normal force. Returns whether anything changed.
bool take_least_squares(const Effort& effort, Impulses& system);

}  // namespace freebody::stepped
