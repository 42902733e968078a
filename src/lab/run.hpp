// A model played through time.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "lab/checkpoints.hpp"
#include "lab/chronicle.hpp"
#include "lab/script.hpp"

namespace freebody {

/// The bodies and links as the model places them, before any solver has seen them. It has no forces, and takes no time
/// to speak of.
Snapshot start_of(const std::shared_ptr<const Model>& model);

/// What is read at a time never depends on the times asked for before, or on how the work was sliced.
class Run {
public:
    static constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();

    explicit Run(std::shared_ptr<const Model> model, SolverChoice choice = SolverChoice::automatic);

    /// With memory for checkpoints, going back costs little however long the run.
    explicit Run(Script script, std::size_t checkpoint_bytes = 0);

    /// Moves towards `time` by at most `max_steps` of the solver's steps, and says whether it got there. If not, call
    /// again, unless there is a failure. An earlier time is reached by playing again from a checkpoint or the start.
    bool play_to(double time, std::int64_t max_steps = no_limit);

    /// Goes back to t = 0 and forgets any failure.
    void reset();

    /// The run goes on as if it had always had these. It moves back if it is past the first that differs.
    void set_inputs(const std::vector<Input>& inputs);

    /// Makes Detail::totals available, playing again up to time() if it was not.
    void keep_totals();

    /// Seconds: how far it has got.
    double time() const { return time_; }

    /// The state at time(), just after that instant's events; valid until the run next moves. After a failure it is
    /// the last one that was read, or else the model's start, with whatever detail that had.
    const Snapshot& snapshot(Detail detail = Detail::forces);

    /// The one in use at time().
    Solver solver() const { return solver_; }

    /// Why the run cannot go past time(), if it cannot.
    const std::optional<Failure>& failure() const { return failure_; }

    const Model& model() const { return *script_.model; }
    const Script& script() const { return script_; }

    /// Of all the times that it has been through.
    const Chronicle& chronicle() const { return chronicle_; }

    /// `listener` hears of each change of solver from now on. A run that starts on the exact one is no change.
    void on_solver_change(std::function<void(const SolverChange&)> listener) { listener_ = std::move(listener); }

    /// Takes one step and moves to its beginning; false on a failure. For searching a run step by step.
    bool step();

    /// See `Simulation::focus_on`. It holds until the run goes back.
    void focus_on(std::vector<int> bodies) { at_.simulation.focus_on(std::move(bodies)); }

    /// For sampling anywhere in the latest step.
    const Simulation& simulation() const { return at_.simulation; }

private:
    void go_back_to(double time);
    void restore(const Checkpoint& checkpoint);
    void stop_at_next_input();

    Script script_;
    Checkpoint at_;
    Checkpoints checkpoints_;
    Chronicle chronicle_;
    double time_ = 0;
    Solver solver_ = Solver::exact;
    std::optional<Failure> failure_;
    Snapshot snapshot_;
    std::optional<Detail> sampled_;  ///< how much of `snapshot_` is of `time_`
    std::function<void(const SolverChange&)> listener_;
};

}  // namespace freebody
