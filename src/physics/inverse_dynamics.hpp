// Newton's laws backwards, for bodies that have a prescribed motion and a mass: the drive gives whatever the other
// forces do not. It only adds to what is read, and acts on nothing.
#pragma once

#include <memory>
#include <vector>

#include "physics/state.hpp"

namespace freebody {

class InverseDynamics {
public:
    InverseDynamics() = default;

    /// Totals count from `start`.
    InverseDynamics(const Rig& rig, const State& start);

    /// Takes up a model that has been altered.
    void follow(const Rig& rig);

    /// To the forces that a solver has listed, adds these bodies' weight, what air, liquids and effectors do to them,
    /// and their drives. `state` is the solver's, within the same step.
    void add_forces(const State& state, Snapshot& now) const;

    /// Sets the drives' totals from the change in momentum and energy, so that they hold a sudden change of speed too.
    void close_totals(Snapshot& now) const;

private:
    void add_attractions(Snapshot& now) const;
    void add_surroundings(const State& state, Snapshot& now) const;

    std::vector<int> bodies_;
    std::vector<BodyState> start_;      ///< of each of those
    std::shared_ptr<const Rig> freed_;  ///< with those bodies active; null if there are none
};

}  // namespace freebody
