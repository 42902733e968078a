#include "physics/cluster/cluster.hpp"

#include <algorithm>
#include <utility>

#include "math/overloaded.hpp"
#include "physics/depenetration.hpp"
#include "physics/totals.hpp"

namespace freebody::cluster {
namespace {

using exact::ExactSolver;
using exact::Fallback;

bool has_steady_loads(const Rig& rig) {
    const auto may_vary = [](const Effector& effector) {
        return std::holds_alternative<Push>(effector.kind) || std::holds_alternative<Thruster>(effector.kind) ||
               std::holds_alternative<Tank>(effector.kind);
    };
    return !rig.powered && std::none_of(rig.model->effectors.begin(), rig.model->effectors.end(), may_vary);
}

/// Either of the two that are not exact. They advance alike, and never give way.
template <class Use>
decltype(auto) with_stepped(AnySolver& solver, Use use) {
    auto* crowd = std::get_if<CrowdSolver>(&solver);
    return crowd != nullptr ? use(*crowd) : use(std::get<SteppedSolver>(solver));
}

}  // namespace

Cluster::Cluster(std::shared_ptr<const Submodel> sub, State state, const Terms& terms)
    : sub_(std::move(sub)),
      choice_(terms.choice),
      solver_(solver_for(rig(), std::move(state), terms)),
      step_{this->state().time, this->state().time, terms.solver},
      drives_(rig(), this->state()),
      seamless_(terms.seamless),
      steady_loads_(has_steady_loads(rig())) {
    if (this->state().impacts) integrator_.emplace();
}

const State& Cluster::state() const {
    return std::visit([](const auto& solver) -> const State& { return solver.state(); }, solver_);
}

std::optional<Fallback> Cluster::advance() {
    close_integrator();
    step_ = {step_.end, step_.end, step_.solver};
    step_effort_ = 0;
    latest_detail_.reset();
    if (auto* solver = std::get_if<ExactSolver>(&solver_)) return advance_exactly(*solver);
    if (try_taking_back() || try_sleeping_on()) {
        cut_ = false;
        return std::nullopt;
    }
    if (asleep_) cut(step_.end);
    cut_ = false;
    return with_stepped(solver_, [&](auto& solver) -> std::optional<Fallback> {
        const auto before = jam::JamWatch::is_needed(rig()) ? std::optional(solver.state()) : std::nullopt;
        const std::optional<Failure> failure = solver.advance(rig(), step_);
        // A jam is the cause of any other failure that comes with it.
        if (auto jam = before ? jam_watch_.check(rig(), *before, failure ? *before : solver.state()) : std::nullopt)
            return *jam;
        return failure;
    });
}

std::optional<Fallback> Cluster::advance_exactly(ExactSolver& solver) {
    const double spent = solver.effort();
    std::optional<Fallback> fallback = solver.advance(rig(), step_);
    step_effort_ = solver.effort() - spent;
    next_review_ = std::min(next_review_ + idle_effort * (step_.end - step_.begin), solver.effort() + review_effort);
    cut_ = fallback.has_value();
    if (std::exchange(seamless_, false)) step_.after_event = !step_.touches.empty();
    if (fallback && choice_ == SolverChoice::exact && std::holds_alternative<Solver>(*fallback))
        fallback = Failure{Trouble::needs_stepped, step_.end, rig().moving};
    if (!jam::JamWatch::is_needed(rig()) || (fallback && std::holds_alternative<Solver>(*fallback))) return fallback;

    Snapshot unused;
    if (!fallback) solver.sample(rig(), step_.end, Detail::motion, unused);  // which brings its state to the step's end
    const std::optional<Failure> jam = fallback
                                           ? jam_watch_.check(rig(), solver.state(), solver.state())
                                           : jam_watch_.check_exact(rig(), solver.state(), step_.end - step_.begin);
    return jam ? Fallback(*jam) : fallback;
}

void Cluster::give_way(Solver reason) {
    AnySolver next = solver_for(rig(), state(), {choice_, reason});
    solver_ = std::move(next);
    step_.solver = reason;
    retry_time_ = step_.end + retry_wait_;
    retry_wait_ *= 2;
}

/// Returns whether it took a step.
bool Cluster::try_taking_back() {
    const bool on_loan = step_.solver == Solver::stepped_for_friction || step_.solver == Solver::stepped_for_events;
    if (!on_loan || step_.end < retry_time_ || is_too_many(rig(), choice_) ||
        !with_stepped(solver_, [](const auto& solver) { return solver.settled(); }))
        return false;
    State start = with_stepped(solver_, [](const auto& solver) { return solver.handover(); });
    start.time = step_.end;
    // What sank made heat, and lifting it out takes that back.
    const double sunk = mechanical_energy(rig(), start, frames_of(start.bodies));
    depenetrate(rig(), start, take_back_depenetration);
    start.ledger.thermal += sunk - mechanical_energy(rig(), start, frames_of(start.bodies));
    AnySolver trial = solver_for(rig(), std::move(start), {choice_, Solver::exact, second_chance, true});
    Step first;
    const bool gave_up = std::get<ExactSolver>(trial).advance(rig(), first).has_value();
    step_effort_ = std::get<ExactSolver>(trial).effort();
    if (gave_up) {
        retry_time_ = step_.end + retry_wait_;
        retry_wait_ *= 2;
        return false;
    }
    solver_ = std::move(trial);
    step_ = std::move(first);
    asleep_ = false;
    return true;
}

/// Returns whether it took a step, in which nothing happens. One that the exact solver may take back stays awake for
/// that.
bool Cluster::try_sleeping_on() {
    const bool for_good = step_.solver == Solver::stepped_for_crowd || step_.solver == Solver::stepped_by_choice;
    if (cut_ || !steady_loads_ || !for_good ||
        !with_stepped(solver_, [](const auto& solver) { return solver.asleep(); }))
        return false;
    // The solver may have stopped just at a switch, which it has yet to make.
    const double next = next_scheduled(rig(), std::nextafter(state().time, 0.0));
    if (next <= step_.begin) return false;
    step_.end = std::min(next, step_.begin + std::max(1.0, step_.begin));
    return asleep_ = true;
}

void Cluster::close_integrator() {
    if (integrator_ && !cut_) integrator_->close(*rig().model, step_, integrator_sampler());
    step_.begin = step_.end;
}

State& Cluster::cut(double time) {
    const bool stepped = !cut_ && exact() == nullptr;
    // A blow within a step takes its energy at one moment, while the heat is spread over the whole step.
    double heat_due = stepped ? sampled(step_.end, Detail::links).energy.error : 0;
    if (integrator_ && time < step_.end) integrator_->reopen();
    step_.end = time;
    close_integrator();
    if (stepped) {
        const Energy& energy = sampled(time, Detail::links).energy;
        softening_ = -(energy.kinetic + energy.potential);
        heat_due -= energy.error;
    }
    State& now = std::visit([&](auto& solver) -> State& { return solver.cut(rig(), time); }, solver_);
    now.time = time;
    now.ledger.thermal += heat_due;
    if (stepped) softening_ += mechanical_energy(rig(), now, frames_of(now.bodies));
    cut_ = true;
    asleep_ = seamless_ = false;
    return now;
}

State Cluster::release(double time) {
    State now = cut(time);
    if (exact() == nullptr) now.ledger.thermal -= softening_;  // the next stepped solver books it again
    return now;
}

void Cluster::inherit(const Cluster& old) {
    retry_time_ = std::max(retry_time_, old.retry_time_);
    retry_wait_ = std::max(retry_wait_, old.retry_wait_);
    auto* crowd = std::get_if<CrowdSolver>(&solver_);
    const auto* before = std::get_if<CrowdSolver>(&old.solver_);
    if (crowd == nullptr || before == nullptr) return;
    std::vector<int> numbers;
    numbers.reserve(old.sub().bodies.size());
    for (const int body : old.sub().bodies) numbers.push_back(own_body(sub(), body));
    crowd->inherit(*before, numbers);
}

void Cluster::sample(double time, Detail detail, Snapshot& out) {
    std::visit([&](auto& solver) { solver.sample(rig(), asleep_ ? solver.state().time : time, detail, out); }, solver_);
    out.time = time;
    if (detail >= Detail::forces) drives_.add_forces(state(), out);
}

const Snapshot& Cluster::sampled(double time, Detail detail) {
    const bool holds =
        latest_detail_ && *latest_detail_ >= detail &&
        (latest_.time == time || asleep_ || (steady_loads_ && exact() != nullptr && exact()->is_still()));
    if (holds) return latest_;
    sample(time, detail, latest_);
    latest_detail_ = detail;
    return latest_;
}

TotalsIntegrator::Sampler Cluster::integrator_sampler() {
    return
        [this](double time, Snapshot& out) { sample(time, exact() != nullptr ? Detail::totals : Detail::forces, out); };
}

void Cluster::read_totals(double time, Snapshot& out) {
    if (!integrator_) return;
    integrator_->read(*rig().model, step_, integrator_sampler(), time, out);
    if (const auto& impacts = state().impacts) add_totals(*impacts, out.totals);
}

void Cluster::read_integrals(Snapshot& out) {
    if (integrator_) integrator_->read(*rig().model, step_, integrator_sampler(), step_.end, out);
}

std::vector<Members> Cluster::groups(double time, Nearness nearness) {
    return groups_of(sub(), state(), cut_ ? state().bodies : sampled(time, Detail::motion).bodies, nearness);
}

bool Cluster::is_due_for_review() {
    const ExactSolver* solver = exact();
    if (solver == nullptr || sub().members.size() < 2 || solver->effort() < next_review_) return false;
    next_review_ = solver->effort() + review_effort;
    return true;
}

bool Cluster::has_event_at(double time) const {
    if (cut_) return !seamless_;
    return exact() == nullptr || (time == step_.end && exact()->has_event_due());
}

}  // namespace freebody::cluster
