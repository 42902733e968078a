// Names the bodies and links to blame when a run cannot go on.
#pragma once

#include <vector>

#include "physics/exact/mechanism.hpp"
#include "physics/report.hpp"

namespace freebody::exact {

/// m/s²: the most that the loads on any body come to. Endless if any has no value.
double greatest_pull(const Rig& rig, const Instant& now);

/// Blames `body`, unless it is −1, and those with the most violent loads.
Failure blow_up(const Rig& rig, const Instant& now, double time, int body);

/// Blames the owners of some link rows.
Failure contradiction(const Mechanism& mechanism, double time, const std::vector<int>& rows);

/// The link rows whose gaps are far from zero.
std::vector<int> broken_link_rows(const Instant& now);

/// The rows of a linkage that is being loaded across its own line, as two level rods are by a weight between them. A
/// row that looked redundant has then begun to give.
std::vector<int> overstrained_rows(const Mechanism& mechanism);

}  // namespace freebody::exact
