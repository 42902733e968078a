// The exact solver: smooth motion between located events. docs/physics.md gives the equations.
#pragma once

#include <algorithm>
#include <optional>
#include <variant>

#include "physics/exact/events.hpp"
#include "physics/exact/guards.hpp"
#include "physics/exact/taut_watch.hpp"
#include "physics/report.hpp"

namespace freebody::exact {

/// So much of something may be spent at once, and it comes back at a rate in simulated time.
struct WorkBudget {
    double max = 0;
    double per_second = 0;
    double left = max;
};

/// Why the exact solver stopped: the run cannot go on, or the stepped solver must take it for the reason given.
using Fallback = std::variant<Failure, Solver>;

struct SolverOptions {
    /// Effort, for the time that events come thick. When it has run out the solver gives way.
    WorkBudget real_time{infinity, 0};
    /// Likewise for where a rattle can hide: events that are not impacts, rims that roll and slips that curve.
    WorkBudget rattle{infinity, 0};
    /// A count of events that are not impacts. Its rate is for the time in which a body passes its own length.
    WorkBudget chatter{infinity, 0};
    bool crowd = false;        ///< it is followed only while it is quiet, and smooth motion counts too
    bool taking_over = false;  ///< from a stepped solver: the state is first put back on its constraints
    bool many = false;         ///< more bodies than a textbook's problem has, so it matters more that they keep moving
};

/// A copyable value.
class ExactSolver {
public:
    ExactSolver(const Rig& rig, State state, const SolverOptions& options);

    /// After a fallback, `state` is the one from which to go on, and nothing may be sampled.
    std::optional<Fallback> advance(const Rig& rig, Step& step);

    /// Ends the latest step at a time within it, as an event. Gives the state there, in which velocities and triggers
    /// may be changed. Nothing may be sampled until the next step.
    State& cut(const Rig& rig, double time);

    void sample(const Rig& rig, double time, Detail detail, Snapshot& out);

    const State& state() const { return mechanism_.state; }

    // Of one body, in the latest step.
    BodyFrame frame_at(int body, double time) const {
        return trajectory_.frame_at(body, std::clamp(time - trajectory_.start_time(), 0.0, taken_));
    }
    double top_speed(int body) const { return trajectory_.top_speed(body); }
    double top_spin(int body) const { return trajectory_.top_spin(body); }

    /// Nothing moves in the latest step.
    bool is_still() const { return still_; }
    bool has_event_due() const { return event_due_; }
    bool is_taking_over() const { return taking_over_ && !begun_; }

    /// All its work so far, as Instant::effort counts it.
    double effort() const { return effort_; }
    const WorkBudget& real_time() const { return real_time_; }

private:
    std::optional<Fallback> take_step(const Rig& rig, Step& step);
    bool is_overspent() const { return mechanism_.now.effort > mechanism_.now.max_effort; }
    void charge(const Rig& rig, bool after_event, bool struck);
    void go_to_end(const Rig& rig);
    std::optional<Fallback> handle_event(const Rig& rig, Step& step);
    std::optional<Fallback> integrate(const Rig& rig, bool after_event);
    void prepare_unilaterals(const Rig& rig);
    void begin_step(const Rig& rig, bool after_event);
    Solver fallback_reason() const { return crowd_ ? Solver::stepped_for_crowd : Solver::stepped_for_events; }
    Fallback pulled_straight(const std::vector<int>& rows) const;
    Fallback stalled(const Rig& rig, int body);

    void read_forces(const Rig& rig, bool in_last_hops, Snapshot& out);

    Mechanism mechanism_;
    Trajectory trajectory_;
    Guards guards_;
    TautWatch taut_watch_;
    bool crowd_;
    bool taking_over_;
    bool many_;
    bool behind_ = false;  ///< the latest step cost more than real time
    bool still_ = false;
    bool begun_ = false;
    bool event_due_ = true;
    bool cut_ = false;        ///< the state is already the one from which to go on
    int strains_ = 0;         ///< events in a row at which links were overstrained
    double next_length_ = 0;  ///< s: what the error estimate suggests
    double taken_ = 0;        ///< s of the latest step that count
    double end_time_ = 0;
    double usual_pull_ = 0;  ///< m/s²: the first loads, by which later ones are judged
    double effort_ = 0;
    double eventful_until_ = 0;  ///< s
    WorkBudget real_time_;
    WorkBudget impacts_;
    WorkBudget steps_;
    WorkBudget rattle_budget_;
    WorkBudget chatter_;
};

}  // namespace freebody::exact
