// The careful approximate solver, for a few bodies: short steps, with contacts and links by impulses.
#pragma once

#include <optional>
#include <vector>

#include "physics/report.hpp"
#include "physics/stepped/kicks.hpp"
#include "physics/stepped/stage.hpp"

namespace freebody {

/// A copy goes on to give the same bits. It keeps no pointer to the rig: pass the same one to every call.
class SteppedSolver {
public:
    /// The velocities may break links or approach contacts; the first step begins with that impact.
    SteppedSolver(const Rig& rig, State state);

    /// Takes one step, and fills in all of `step` but `solver`.
    std::optional<Failure> advance(const Rig& given, Step& step);

    /// Ends the latest step at a time within it. Gives the state there, in which velocities and triggers may be
    /// changed. Nothing may be sampled until the next step.
    State& cut(const Rig& given, double time);

    /// Anywhere in the latest step.
    void sample(const Rig& given, double time, Detail detail, Snapshot& out) const;

    /// At the end of the latest step.
    const State& state() const;

    /// The state for another solver to go on from.
    State handover() const { return state(); }

    /// Whether the scene has been free of impacts for long enough that the exact solver could take it back.
    /// Never while a spring or a pad is too stiff to follow.
    bool settled() const;

    /// Whether every active body sleeps, and none is driven.
    bool asleep() const;

private:
    std::optional<Failure> begin_step(const Rig& rig, Step& step);
    std::optional<Failure> weigh_loads(const Rig& rig);
    std::optional<Failure> weigh_final_loads(const Rig& rig, const std::vector<Vec3>& spin_gains);
    double meet_impacts(const Rig& rig, stepped::StepLimit& step_limit, Step& step);
    std::optional<Failure> take_step(const Rig& rig, const stepped::Stride& stride, double end);

    stepped::Stage stage_;
    stepped::Impulses system_;  ///< scratch
    State begun_;               ///< at the latest step's beginning, after its impacts
    bool started_ = false;
    int quiet_steps_ = 0;  ///< since the last impact or change of contact
};

}  // namespace freebody
