// Finds when two clusters come near enough to need one solver.
#pragma once

#include <optional>
#include <vector>

#include "physics/cluster/cluster.hpp"
#include "physics/cluster/volume.hpp"

namespace freebody::cluster {

/// Where a cluster's members can be in its latest step.
struct Sweep {
    struct Path {
        Bounds bounds;
        double speed = 0;  ///< m/s, at most, of any point of it, if its course is known
        double slack = 0;  ///< m that it may be from where the step left it, if its course is not
    };

    std::vector<Volume> volumes;
    std::vector<Path> paths;
    Bounds bounds;
};

/// After each of the cluster's steps. `sweep` starts with the volumes of the state that it began with.
void update_sweep(const Cluster& cluster, Sweep& sweep);

struct Encounter {
    double time = infinity;  ///< s
    int first = 0;           ///< members, in the scene's numbers
    int second = 0;
};

/// The first from a time on, within both of their latest steps.
std::optional<Encounter> first_encounter(const Cluster& a, const Sweep& sweep_a, const Cluster& b, const Sweep& sweep_b,
                                         double from);

}  // namespace freebody::cluster
