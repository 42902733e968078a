// A crowd at any time within its latest step.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

State state_at(const Rig& rig, const Crowd& crowd, double time);

void sample_crowd(const Rig& rig, const Crowd& crowd, double time, Detail detail, Snapshot& out);

}  // namespace freebody::crowd
