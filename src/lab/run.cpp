#include "lab/run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/overloaded.hpp"
#include "physics/readout.hpp"

namespace freebody {
namespace {

Checkpoint beginning_of(const Script& script) {
    std::optional<WeatherController> weather;
    if (script.weather) weather.emplace(script.weather, script.model);
    Simulation simulation = weather ? weather->start(script.solver) : Simulation(script.model, script.solver);
    if (script.totals) simulation.keep_totals();
    return {.simulation = std::move(simulation), .weather = std::move(weather)};
}

void apply(const Input& input, Checkpoint& at) {
    std::visit(Overloaded{[&](const Throw& thrown) { at.simulation.interrupt(input.time, thrown); },
                          [&](const auto& event) {
                              at.weather ? at.weather->apply(event, input.time, at.simulation)
                                         : at.simulation.alter(input.time, {});
                          }},
               input.event);
}

}  // namespace

Snapshot start_of(const std::shared_ptr<const Model>& model) {
    const Rig rig = rig_of(model);
    const State state = state_as_written(rig);
    Snapshot start;
    read_state(rig, state, frames_of(state.bodies), Detail::links, start);
    start.energy.error = 0;
    start.accelerations.resize(model->bodies.size());
    start.angular_accelerations.resize(model->bodies.size());
    return start;
}

Run::Run(std::shared_ptr<const Model> model, SolverChoice choice) : Run(Script{std::move(model), choice}) {}

Run::Run(Script script, std::size_t checkpoint_bytes)
    : script_(std::move(script)), at_(beginning_of(script_)), checkpoints_(checkpoint_bytes) {}

bool Run::play_to(double time, std::int64_t max_steps) {
    if (time < simulation().step().begin || (failure_ && time < time_)) go_back_to(time);
    if (failure_) return false;
    if (const Checkpoint* ahead = checkpoints_.latest_by(time); ahead != nullptr && ahead->steps > at_.steps) {
        restore(*ahead);
    }
    // A step's end is read from the next step, which has that instant's events behind it.
    while (time >= simulation().step().end) {
        if (max_steps-- <= 0 || !step()) return false;
    }
    if (time != time_) sampled_.reset();
    time_ = time;
    return true;
}

bool Run::step() {
    time_ = simulation().step().end;
    sampled_.reset();
    // An input at a step's very beginning leaves nothing of that step.
    while (simulation().step().end == time_) {
        failure_ = at_.simulation.advance();
        if (failure_) return false;
        ++at_.steps;
        checkpoints_.offer(at_);
        stop_at_next_input();
    }
    if (simulation().step().solver != solver_) {
        solver_ = simulation().step().solver;
        if (listener_) listener_({time_, solver_});
    }
    return true;
}

/// A step is always taken in full and then cut, so it has the same bits whether or not the input was known beforehand.
void Run::stop_at_next_input() {
    const std::vector<Input>& inputs = script_.inputs;
    const Step& step = simulation().step();
    const auto beat_after = [&](double time) { return at_.weather ? at_.weather->beat_after(time) : infinity; };
    const bool by_hand = (at_.inputs > 0 && inputs[at_.inputs - 1].time == step.begin) ||
                         beat_after(std::nextafter(step.begin, 0.0)) == step.begin;
    const double beat = beat_after(step.begin);
    if (at_.inputs < inputs.size() && inputs[at_.inputs].time < std::min(step.end, beat)) {
        apply(inputs[at_.inputs++], at_);
    } else if (at_.weather && beat <= step.end) {
        at_.weather->beat(beat, at_.simulation);
    }
    chronicle_.note(step, by_hand);
}

void Run::set_inputs(const std::vector<Input>& inputs) {
    const double parting = parting_time(script_.inputs, inputs);
    if (parting == infinity) return;
    const std::size_t shared = shared_inputs(script_.inputs, inputs);
    script_.inputs = inputs;
    checkpoints_.forget_after(parting, shared);
    chronicle_.forget_after(parting);
    const Step& latest = simulation().step();
    if (failure_ || at_.inputs > shared || latest.begin > parting) {
        go_back_to(parting);
    } else if (parting < latest.end) {
        stop_at_next_input();
        time_ = std::min(time_, parting);
        sampled_.reset();
    }
}

void Run::go_back_to(double time) {
    if (const Checkpoint* checkpoint = checkpoints_.latest_by(time)) {
        restore(*checkpoint);
    } else {
        reset();
    }
}

void Run::restore(const Checkpoint& checkpoint) {
    at_ = checkpoint;
    time_ = simulation().step().begin;
    solver_ = simulation().step().solver;
    failure_.reset();
    sampled_.reset();
    stop_at_next_input();
}

void Run::reset() {
    at_ = beginning_of(script_);
    time_ = 0;
    solver_ = Solver::exact;
    failure_.reset();
    snapshot_ = {};
    sampled_.reset();
}

void Run::keep_totals() {
    if (std::exchange(script_.totals, true)) return;
    const double time = time_;
    const auto listener = std::exchange(listener_, {});
    checkpoints_.forget_after(-infinity, 0);
    reset();
    if (time > 0) play_to(time);
    listener_ = listener;
}

const Snapshot& Run::snapshot(Detail detail) {
    if (detail == Detail::totals) keep_totals();
    if (!failure_ && time_ >= simulation().step().end) step();
    if (!failure_ && (!sampled_ || *sampled_ < detail)) {
        simulation().sample(time_, detail, snapshot_);
        sampled_ = detail;
    }
    if (failure_ && snapshot_.bodies.empty()) snapshot_ = start_of(script_.model);
    return snapshot_;
}

}  // namespace freebody
