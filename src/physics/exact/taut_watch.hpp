// Notices links that are pulled straight under a load across them, as a level tightrope is. They can start to move but
// not go on, so each step gives their bodies speed, and removing the drift puts the bodies back or fails to.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// A copyable value.
class TautWatch {
public:
    /// For the state at the end of a step of so many seconds. Gives the links' rows, or none if all is well.
    std::vector<int> check(const Rig& rig, const Mechanism& mechanism, double seconds);

private:
    bool marks_time(const Rig& rig, const RowBasis& basis, const Instant& now, double seconds);
    bool makes_energy(const Rig& rig, const RowBasis& basis, const Mechanism& mechanism);

    std::optional<double> first_energy_;        ///< J, with the heat and less the work
    std::vector<std::pair<int, Vec3>> places_;  ///< of the bodies, when they came to a singular position
    double size_ = 0;                           ///< m: the longest of them or their links
    double travel_ = 0;                         ///< m that their speeds have added up to there
    int stretched_steps_ = 0;                   ///< in a row
};

}  // namespace freebody::exact
