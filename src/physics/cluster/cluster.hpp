// Bodies that can affect each other, with a solver and steps of their own.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "physics/cluster/grouping.hpp"
#include "physics/cluster/solver_choice.hpp"
#include "physics/inverse_dynamics.hpp"
#include "physics/jam/jam_watch.hpp"
#include "physics/totals_integrator.hpp"

namespace freebody::cluster {

/// A copyable value. All that it takes and gives is in its submodel's numbers.
class Cluster {
public:
    /// It keeps totals if the state does.
    Cluster(std::shared_ptr<const Submodel> sub, State state, const Terms& terms);

    /// Takes one step. If the exact solver cannot, the cluster must be split or give way before it tries again.
    std::optional<exact::Fallback> advance();

    /// Hands the state to a stepped solver.
    void give_way(Solver reason);

    /// Ends the latest step at a time within it. Gives the state there, in which velocities and triggers may be
    /// changed. Nothing may be sampled until the next step.
    State& cut(double time);

    /// Cuts it for good, and gives a state from which another cluster can go on.
    State release(double time);

    /// Takes up what a cluster that has merged into this one knew. Before the first step.
    void inherit(const Cluster& old);

    /// Up to Detail::forces.
    void sample(double time, Detail detail, Snapshot& out);

    /// The same, but not worked out again if nothing can have changed. Valid until the next call.
    const Snapshot& sampled(double time, Detail detail);

    /// Sets the totals and distances since the cluster began.
    void read_totals(double time, Snapshot& out);

    /// Likewise without the impacts', once it has been cut.
    void read_integrals(Snapshot& out);

    /// At a time within the latest step, or at which it was cut.
    std::vector<Members> groups(double time, Nearness nearness);

    /// Whether it is time to see if it could split. It says so once for each stretch of work.
    bool is_due_for_review();

    /// Whether readings may jump at a time within the latest step.
    bool has_event_at(double time) const;

    const Step& step() const { return step_; }
    double step_effort() const { return step_effort_; }  ///< the exact solver's, even if it gave up
    const Submodel& sub() const { return *sub_; }
    const Rig& rig() const { return *sub_->rig; }
    const State& state() const;
    const exact::ExactSolver* exact() const { return std::get_if<exact::ExactSolver>(&solver_); }
    bool is_asleep() const { return asleep_; }

private:
    std::optional<exact::Fallback> advance_exactly(exact::ExactSolver& solver);
    bool try_taking_back();
    bool try_sleeping_on();
    void close_integrator();
    TotalsIntegrator::Sampler integrator_sampler();

    std::shared_ptr<const Submodel> sub_;
    SolverChoice choice_;
    AnySolver solver_;
    Step step_;
    jam::JamWatch jam_watch_;
    InverseDynamics drives_;
    std::optional<TotalsIntegrator> integrator_;
    bool seamless_;         ///< as in Terms, until the first step
    bool steady_loads_;     ///< nothing in it follows a formula or drains
    bool cut_ = true;       ///< there is no step to sample
    bool asleep_ = false;   ///< the solver has been left behind, with nothing to do
    double softening_ = 0;  ///< J that its springs and pads would hold beyond what a stepped solver gave them
    double step_effort_ = 0;
    double next_review_ = review_effort;

    /// The exact solver may not take it back before this time. The wait doubles, so that they cannot trade it for ever.
    double retry_time_ = 0;
    double retry_wait_ = 0.05;

    Snapshot latest_;
    std::optional<Detail> latest_detail_;
};

}  // namespace freebody::cluster
