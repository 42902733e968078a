// The exact solver: smooth motion between located events. docs/physics.md gives the equations.
#pragma once

#include <optional>
#include <variant>

#include "physics/exact/events.hpp"
#include "physics/exact/guards.hpp"
#include "physics/report.hpp"

namespace freebody::exact {

/// So much of something may be spent at once, and it comes back at a rate in simulated time.
struct Allowance {
    double most = 0;
    double per_second = 0;
    double left = most;
};

/// Why the exact solver stopped: the run cannot go on, or the stepped solver must take it for the reason given.
using Setback = std::variant<Failure, Solver>;

/// A copyable value.
class ExactSolver {
public:
    /// A `crowd` is followed only while it is quiet. A state from the stepped solver is first put back on its
    /// constraints.
    ExactSolver(const Rig& rig, State state, bool crowd);

    /// After a setback, `state` is the one from which to go on, and nothing may be sampled.
    std::optional<Setback> advance(const Rig& rig, Step& step);

    /// Ends the latest step at a time within it, as an event. Gives the state there, in which velocities and triggers
    /// may be changed. Nothing may be sampled until the next step.
    State& cut(const Rig& rig, double time);

    void sample(const Rig& rig, double time, Detail detail, Snapshot& out);

    const State& state() const { return mechanism_.state; }

private:
    void go_to_end(const Rig& rig);
    std::optional<Setback> handle_event(const Rig& rig, Step& step);
    std::optional<Setback> integrate(const Rig& rig, bool after_event);
    void prepare_sites(const Rig& rig);
    Solver reason_for_tiring() const { return crowd_ ? Solver::stepped_for_crowd : Solver::stepped_for_events; }
    Setback stalled(const Rig& rig, int body);

    void read_forces(const Rig& rig, bool in_last_hops, Snapshot& out);

    Mechanism mechanism_;
    Trajectory trajectory_;
    Guards guards_;
    bool crowd_;
    bool begun_ = false;
    bool event_due_ = true;
    bool cut_ = false;        ///< the state is already the one from which to go on
    int strains_ = 0;         ///< events in a row at which links were overstrained
    double next_length_ = 0;  ///< s: what the error estimate suggests
    double taken_ = 0;        ///< s of the latest step that count
    double end_time_ = 0;
    double usual_pull_ = 0;  ///< m/s²: the first loads, by which later ones are judged
    Allowance impacts_;
    Allowance steps_;
    /// Effort spent where a rattle can hide: on events that are not impacts, on rims that roll and on slips that curve.
    Allowance patience_;
};

}  // namespace freebody::exact
