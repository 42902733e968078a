#include "physics/simulation.hpp"

#include <algorithm>
#include <utility>

#include "physics/balance.hpp"
#include "physics/cluster/clusters.hpp"
#include "physics/depenetration.hpp"
#include "physics/inverse_dynamics.hpp"
#include "physics/links/joint.hpp"
#include "physics/links/links.hpp"
#include "physics/trigger_monitor.hpp"

namespace freebody {
namespace {

/// Bodies that could not be eased apart: there are too many, or rigid links hold them in each other.
std::optional<Failure> held_in_overlap(const Rig& rig, const State& state, const std::vector<Overlap>& overlaps) {
    if (overlaps.size() > max_overlaps(*rig.model))
        return Failure{Trouble::heaped, 0, {overlaps[0].first, overlaps[0].second}};
    if (overlaps.empty() || rig.moving.size() > cluster::max_exact_bodies) return std::nullopt;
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
    cluster::Clusters clusters;
    bool keeps_totals = false;
    Step step;
    std::optional<Failure> failure;
    TriggerMonitor monitor;

    // What happens at the end of the latest step.
    std::vector<int> firing;
    std::vector<Throw> throws;
    std::optional<Alteration> alteration;

    std::vector<Signal> signals;
    InverseDynamics drives;
    std::shared_ptr<const State> balanced;  ///< the start, where it took long to find
    std::vector<int> focus;

    void sample(double time, Detail detail, Snapshot& out, std::span<const int> wanted = {}) {
        clusters.sample(time, detail, out, wanted);
        if (detail == Detail::totals && keeps_totals) drives.close_totals(out);
        out.signals.clear();
        for (const Signal& signal : signals) out.signals.push_back(signal.value + signal.rate * (time - signal.since));
    }

    /// Cuts the latest step short at the first trigger that fires in it.
    void look_out() {
        Firing found = monitor.search(
            *rig->model, step, clusters.solvers(),
            [&](double time, Detail detail, Snapshot& out) { sample(time, std::min(detail, Detail::forces), out); });
        firing = std::move(found.triggers);
        if (!firing.empty()) step.end = found.time;
    }

    /// What the solvers remember is of the old model and places, so they start anew.
    void apply(Alteration change) {
        if (change.signals) signals = std::move(*change.signals);
        if (!change.model && change.relocations.empty()) {
            for (const Throw& thrown : change.throws) clusters.apply(thrown, step.end);
            return;
        }
        auto next = change.model ? std::make_shared<const Rig>(rig_of(std::move(change.model))) : rig;
        State carried = carried_over(clusters.gather(step.end), *rig, *next, change.relocations);
        for (const Throw& thrown : change.throws) apply_throw(*next, thrown, carried);
        rig = std::move(next);
        drives.follow(*rig);
        clusters.restart(rig, std::move(carried));
    }

    /// Drops what was to happen at the end of the latest step, if `time` is earlier.
    void cut_short(double time) {
        if (time >= step.end) return;
        step.end = std::max(time, step.begin);
        throws.clear();
        alteration.reset();
        look_out();
    }

    /// Returns whether there were any.
    bool apply_inputs() {
        if (firing.empty() && throws.empty() && !alteration) return false;
        for (const int trigger : std::exchange(firing, {})) clusters.fire(trigger, step.end);
        for (const Throw& thrown : std::exchange(throws, {})) clusters.apply(thrown, step.end);
        if (alteration) apply(*std::exchange(alteration, std::nullopt));
        return true;
    }

    void advance() {
        // A trigger that fires as a step begins leaves nothing of that step but its events.
        for (Step so_far;; so_far = step) {
            monitor.accept(firing, step.end);
            const bool interrupted = apply_inputs();
            failure = clusters.advance(step);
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
    engine_->monitor = TriggerMonitor(*rig.model);
    Start start = start_of(rig);
    engine_->failure = held_in_overlap(rig, start.state, start.overlaps);
    if (rig.model->world.starts_balanced && !engine_->failure) {
        engine_->failure = balance(rig, start.state);
        engine_->balanced = std::make_shared<const State>(start.state);
    }
    engine_->drives = InverseDynamics(rig, start.state);
    if (!engine_->failure) engine_->clusters = cluster::Clusters(engine_->rig, std::move(start.state), choice);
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
    engine_->sample(time, detail, out, engine_->focus);
}

void Simulation::focus_on(std::vector<int> bodies) { engine_->focus = std::move(bodies); }

std::span<const int> Simulation::focus() const { return engine_->focus; }

void Simulation::keep_totals() {
    if (std::exchange(engine_->keeps_totals, true) || engine_->failure) return;
    State state = engine_->balanced ? *engine_->balanced : start_of(*engine_->rig).state;
    state.impacts.emplace();
    engine_->clusters = cluster::Clusters(engine_->rig, std::move(state), engine_->choice);
}

std::span<const Solver> Simulation::solvers() const { return engine_->clusters.solvers(); }

std::size_t Simulation::clusters() const { return engine_->clusters.count(); }

double Simulation::effort() const { return engine_->clusters.effort(); }

const Model& Simulation::model() const { return *engine_->rig->model; }

}  // namespace freebody
