// A whole scene as clusters, which merge before they touch and split when they are clear.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "physics/cluster/cluster.hpp"
#include "physics/cluster/sweep.hpp"

namespace freebody::cluster {

/// A copyable value. All that it takes and gives is in the scene's numbers.
class Clusters {
public:
    Clusters() = default;
    Clusters(std::shared_ptr<const Rig> rig, State state, SolverChoice choice);

    /// Goes on from `step.end`, which may be earlier than it was left, to the first time at which any cluster's own
    /// step ends. No cluster's step is cut short for the sake of one that it does not meet.
    std::optional<Failure> advance(Step& step);

    // These act at a time within the latest step, which the next must begin at.
    void fire(int trigger, double time);
    void apply(const Throw& thrown, double time);

    /// Ends every cluster, and gives the state of the whole. `restart` must follow.
    State gather(double time);
    void restart(std::shared_ptr<const Rig> rig, State state);

    /// Anywhere in the latest step. Totals are read if the first state kept them.
    /// With a `focus`, see `Simulation::focus_on`.
    void sample(double time, Detail detail, Snapshot& out, std::span<const int> focus = {});

    /// For each body, the solver that has it now; a fixed body's is `exact`.
    std::span<const Solver> solvers() const { return solvers_; }

    std::size_t count() const { return clusters_.size(); }

    /// The exact solver's, in all clusters that there have been.
    double effort() const { return effort_; }

private:
    struct Entry {
        Cluster cluster;
        Sweep sweep;
        bool swept = false;  ///< its latest step has been tried against the others'
    };

    /// In place of an encounter's second member: the first one's cluster is to split.
    static constexpr int parting = -1;

    std::size_t place_of(int member) const;
    Cluster release(std::size_t place, double time);
    void found(Members members, Terms terms, bool may_split);
    void found_parts(const std::vector<Members>& groups, Terms terms);
    void forget_pairs();
    bool split(std::size_t place, double time, Nearness nearness);
    void merge(const Encounter& encounter);
    bool take_encounter(double now);
    std::optional<Failure> advance_due(double now, Step& step);
    void note_solver(const Cluster& cluster);
    void look_ahead(double now);

    std::shared_ptr<const Rig> rig_;
    SolverChoice choice_ = SolverChoice::automatic;
    std::vector<Entry> clusters_;  ///< in the order of their first members
    std::vector<Encounter> encounters_;

    /// The fixed bodies and the triggers, and the accounts of clusters that have ended. Members pass through it from
    /// one cluster to the next.
    State base_;
    Snapshot released_totals_;  ///< the totals and distances of those clusters

    std::vector<Solver> solvers_;
    std::vector<Solver> fallbacks_;  ///< as in Snapshot
    bool exact_ = true;
    double effort_ = 0;
};

}  // namespace freebody::cluster
