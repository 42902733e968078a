// Stills from along a crowd's run. Reaching a time from a checkpoint can take seconds, and one stands in meanwhile.
#pragma once

#include <cstddef>
#include <vector>

#include "physics/simulation.hpp"

namespace freebody {

/// Stills are evenly spaced in time. When they outgrow the budget, every other one goes.
class SnapshotCache {
public:
    explicit SnapshotCache(std::size_t budget_in_bytes) : budget_(budget_in_bytes) {}

    /// Takes one at the beginning of the latest step, if one is due.
    void offer(const Simulation& simulation);

    /// The last at or before `time`, or null. It has no forces.
    const Snapshot* latest_by(double time) const;

    void forget_from(double time);

private:
    std::vector<Snapshot> stills_;
    std::size_t budget_;
    double spacing_ = 0.03;  ///< s
};

}  // namespace freebody
