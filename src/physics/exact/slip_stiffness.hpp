// Friction opposes a slip's direction, which a small change of velocity turns far if the slip is slow. That is stiff.
#pragma once

#include <span>
#include <vector>

#include "math/radau.hpp"
#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// Keeps its storage from one call to the next.
class SlipStiffness {
public:
    /// For the instant that was solved last: how the derivative of the `size` components changes with the speed of each
    /// row of a slip that curves. `offsets` has where each body's components start, or −1.
    void find(const Rig& rig, Mechanism& mechanism, std::span<const int> offsets, int size, StiffPart& part);

private:
    void write_response(const Rig& rig, const Mechanism& mechanism, const Island& island, std::span<const int> offsets,
                        std::span<double> response);

    std::vector<double> forces_;  ///< for each row
    std::vector<double> x_;       ///< in an island's weighted coordinates
};

}  // namespace freebody::exact
