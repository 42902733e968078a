#include "physics/simulation.hpp"

#include <algorithm>
#include <utility>

#include "physics/crowd/choice.hpp"
#include "physics/crowd/crowd_solver.hpp"
#include "physics/easing.hpp"
#include "physics/exact/exact_solver.hpp"
#include "physics/inverse_dynamics.hpp"
#include "physics/jam/jam_watch.hpp"
#include "physics/links/joint.hpp"
#include "physics/links/links.hpp"
#include "physics/lookout.hpp"
#include "physics/stepped/stepped_solver.hpp"
#include "physics/tally.hpp"
#include "physics/totals.hpp"

namespace freebody {
namespace {

using exact::ExactSolver;
using exact::Setback;

/// The exact solver is promised up to the first count of moving bodies, and tried up to the second.
constexpr std::size_t few_bodies = 16;
constexpr std::size_t most_exact_bodies = 64;

/// Bodies that could not be eased apart: there are too many, or rigid links hold them in each other.
std::optional<Failure> held_in_overlap(const Rig& rig, const State& state, const std::vector<Overlap>& overlaps) {
    if (overlaps.size() > most_overlaps(*rig.model))
        return Failure{Trouble::heaped, 0, {overlaps[0].first, overlaps[0].second}};
    if (overlaps.empty() || rig.moving.size() > most_exact_bodies) return std::nullopt;
    LinkRows rows;
    find_link_rows(rig, state, frames_of(state.bodies), rows);
    for (const Overlap& overlap : overlaps) {
        if (overlap.depth < 1e-3 * smaller_size(rig, overlap.first, overlap.second)) continue;
        Failure failure{Trouble::links_contradict, 0, {overlap.first, overlap.second}};
        for (int row = 0; row < row_count(rows); ++row) {
            const auto terms = terms_of(rows, row);
            const auto is_held = [&](const Term& term) {
                return term.body == overlap.first || term.body == overlap.second;
            };
            if (std::any_of(terms.begin(), terms.end(), is_held))
                failure.links.push_back(link_of_row(rows, state, row));
        }
        failure.links.erase(std::unique(failure.links.begin(), failure.links.end()), failure.links.end());
        if (!failure.links.empty()) return failure;
    }
    return std::nullopt;
}

/// Adds to a step what had already happened at its beginning when its solver took it.
void add_earlier_events(const std::vector<Touch>& touches, bool after_event, Step& step) {
    step.touches.insert(step.touches.begin(), touches.begin(), touches.end());
    step.after_event = step.after_event || after_event;
}

}  // namespace

struct Simulation::Engine {
    std::shared_ptr<const Rig> rig;
    SolverChoice choice = SolverChoice::automatic;
    std::optional<ExactSolver> exact;  ///< one of the three is running
    std::optional<SteppedSolver> stepped;
    std::optional<CrowdSolver> crowd;
    Step step;
    std::optional<Failure> failure;
    /// The exact solver may not take the scene back before this time. The wait doubles, so that they cannot trade it
    /// for ever.
    double retry_time = 0;
    double retry_wait = 0.05;
    Lookout lookout;
    jam::JamWatch jam_watch;
    // What happens at the end of the latest step.
    std::vector<int> firing;
    std::vector<Throw> throws;
    std::optional<Alteration> alteration;
    std::optional<Tally> tally;
    std::vector<Signal> signals;
    InverseDynamics drives;

    void start(State state) {
        const bool automatic = choice == SolverChoice::automatic;
        if (choice == SolverChoice::stepped || (automatic && rig->moving.size() > most_exact_bodies)) {
            if (suits_crowd_solver(*rig->model)) {
                crowd.emplace(*rig, std::move(state));
            } else {
                stepped.emplace(*rig, std::move(state));
            }
            step.solver = automatic ? Solver::stepped_for_crowd : Solver::stepped_by_choice;
        } else {
            exact.emplace(*rig, std::move(state), automatic && rig->moving.size() > few_bodies);
        }
    }

    /// Either core of the stepped solver. They advance alike, but unlike the exact solver, which can give way.
    template <class Use>
    decltype(auto) with_stepped(Use use) {
        return crowd ? use(*crowd) : use(*stepped);
    }

    template <class Use>
    decltype(auto) with_solver(Use use) {
        return exact ? use(*exact) : with_stepped(use);
    }

    Tally::Sampler tally_sampler() {
        return [this](double time, Snapshot& out) { sample(time, exact ? Detail::totals : Detail::forces, out); };
    }

    const State& solver_state() {
        return with_solver([](const auto& solver) -> const State& { return solver.state(); });
    }

    void read_totals(double time, Snapshot& out) {
        tally->read(*rig->model, step, tally_sampler(), time, out);
        const State& state = solver_state();
        if (state.impacts) add_totals(*state.impacts, out.totals);
        drives.close_totals(out);
    }

    void sample(double time, Detail detail, Snapshot& out) {
        with_solver([&](auto& solver) { solver.sample(*rig, time, detail, out); });
        if (detail >= Detail::forces) drives.add_forces(solver_state(), out);
        out.signals.clear();
        for (const Signal& signal : signals) out.signals.push_back(signal.value + signal.rate * (time - signal.since));
    }

    void give_way(Solver reason, State state) {
        stepped.emplace(*rig, std::move(state));
        exact.reset();
        step.solver = reason;
        postpone_retry();
    }

    void postpone_retry() {
        retry_time = step.end + retry_wait;
        retry_wait *= 2;
    }

    /// Returns whether it took a step.
    bool try_taking_back() {
        const bool on_loan = step.solver == Solver::stepped_for_friction || step.solver == Solver::stepped_for_events;
        if (!on_loan || step.end < retry_time || !stepped->settled()) return false;
        State state = stepped->state();
        ease_apart(*rig, state);
        ExactSolver trial(*rig, std::move(state), false);
        Step first;
        if (trial.advance(*rig, first)) {
            postpone_retry();
            return false;
        }
        exact = std::move(trial);
        stepped.reset();
        step = std::move(first);
        return true;
    }

    /// A jam is the cause of any other failure that comes with it.
    void stop_if_jammed(const State& before, const State& after) {
        if (std::optional<Failure> jam = jam_watch.check(*rig, before, after)) failure = std::move(jam);
    }

    void watch_exact_step() {
        if (!jam::JamWatch::is_needed(*rig)) return;
        Snapshot unused;
        exact->sample(*rig, step.end, Detail::motion, unused);  // which brings its state to the step's end
        failure = jam_watch.check_exact(*rig, exact->state(), step.end - step.begin);
    }

    void take_step() {
        step = {step.end, step.end, step.solver};
        if (exact) {
            const std::optional<Setback> setback = exact->advance(*rig, step);
            if (!setback) return watch_exact_step();
            const auto* failed = std::get_if<Failure>(&*setback);
            if (failed != nullptr || choice == SolverChoice::exact) {
                failure = failed != nullptr ? *failed : Failure{Trouble::needs_stepped, step.end, rig->moving};
                if (jam::JamWatch::is_needed(*rig)) stop_if_jammed(exact->state(), exact->state());
                return;
            }
            give_way(std::get<Solver>(*setback), exact->state());
        } else if (try_taking_back()) {
            return;
        }
        const Step so_far = step;
        with_stepped([&](auto& solver) {
            const auto before = jam::JamWatch::is_needed(*rig) ? std::optional(solver.state()) : std::nullopt;
            failure = solver.advance(*rig, step);
            if (before) stop_if_jammed(*before, failure ? *before : solver.state());
        });
        add_earlier_events(so_far.touches, so_far.after_event, step);
    }

    /// Cuts the latest step short at the first trigger that fires in it.
    void look_out() {
        Firing found = lookout.search(*rig->model, step,
                                      [&](double time, Detail detail, Snapshot& out) { sample(time, detail, out); });
        firing = std::move(found.triggers);
        if (!firing.empty()) step.end = found.time;
    }

    /// What the solvers remember is of the old model and places, so they start anew.
    void apply(Alteration change, State& state) {
        if (change.signals) signals = std::move(*change.signals);
        if (!change.model && change.relocations.empty()) {
            for (const Throw& thrown : change.throws) apply_throw(*rig, thrown, state);
            return;
        }
        auto next = change.model ? std::make_shared<const Rig>(rig_of(std::move(change.model))) : rig;
        State carried = carried_over(state, *rig, *next, change.relocations);
        for (const Throw& thrown : change.throws) apply_throw(*next, thrown, carried);
        exact.reset();
        stepped.reset();
        crowd.reset();
        rig = std::move(next);
        drives.follow(*rig);
        step.solver = Solver::exact;
        start(std::move(carried));
    }

    /// Drops what was to happen at the end of the latest step, if `time` is earlier.
    void cut_short(double time) {
        if (time >= step.end) return;
        step.end = std::max(time, step.begin);
        throws.clear();
        alteration.reset();
        if (tally) tally->reopen();
        look_out();
    }

    /// Returns whether there were any.
    bool apply_inputs() {
        if (firing.empty() && throws.empty() && !alteration) return false;
        State& state = with_solver([&](auto& solver) -> State& { return solver.cut(*rig, step.end); });
        for (const int trigger : firing) state.fired[trigger] = step.end;
        for (const Throw& thrown : throws) apply_throw(*rig, thrown, state);
        firing.clear();
        throws.clear();
        if (alteration) apply(*std::exchange(alteration, std::nullopt), state);
        return true;
    }

    void advance() {
        if (tally) tally->close(*rig->model, step, tally_sampler());
        // A trigger that fires as a step begins leaves nothing of that step but its events.
        for (Step so_far;; so_far = step) {
            lookout.accept(firing, step.end);
            const bool interrupted = apply_inputs();
            take_step();
            if (failure) return;
            add_earlier_events(so_far.touches, interrupted, step);
            look_out();
            if (step.end > step.begin) return;
        }
    }
};

Simulation::Simulation(std::shared_ptr<const Model> model, SolverChoice choice)
    : engine_(std::make_unique<Engine>(Engine{std::make_shared<const Rig>(rig_of(std::move(model))), choice})) {
    const Rig& rig = *engine_->rig;
    engine_->lookout = Lookout(*rig.model);
    Start start = start_of(rig);
    engine_->drives = InverseDynamics(rig, start.state);
    engine_->failure = held_in_overlap(rig, start.state, start.overlaps);
    if (!engine_->failure) engine_->start(std::move(start.state));
}

Simulation::Simulation(const Simulation& other) : engine_(std::make_unique<Engine>(*other.engine_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(const Simulation& other) { return *this = Simulation(other); }
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

std::optional<Failure> Simulation::advance() {
    if (!engine_->failure) engine_->advance();
    return engine_->failure;
}

void Simulation::interrupt(double time, const Throw& thrown) {
    if (engine_->failure) return;
    engine_->cut_short(time);
    engine_->throws.push_back(thrown);
}

void Simulation::alter(double time, Alteration alteration) {
    if (engine_->failure) return;
    engine_->cut_short(time);
    engine_->alteration = std::move(alteration);
}

void Simulation::carry(std::vector<Signal> signals) { engine_->signals = std::move(signals); }

const Step& Simulation::step() const { return engine_->step; }

void Simulation::sample(double time, Detail detail, Snapshot& out) const {
    engine_->sample(time, std::min(detail, Detail::forces), out);
    if (detail == Detail::totals && engine_->tally) engine_->read_totals(time, out);
}

void Simulation::keep_totals() {
    if (engine_->tally) return;
    engine_->tally.emplace();
    if (engine_->failure) return;
    State state = start_of(*engine_->rig).state;
    state.impacts.emplace();
    engine_->start(std::move(state));
}

const Model& Simulation::model() const { return *engine_->rig->model; }

}  // namespace freebody
