#include "physics/exact/exact_solver.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/drives.hpp"
#include "physics/exact/clutches.hpp"
#include "physics/exact/diagnosis.hpp"
#include "physics/exact/knot_motion.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/projection.hpp"
#include "physics/exact/sharing.hpp"
#include "physics/exact/slips.hpp"
#include "physics/exact/step_limit.hpp"
#include "physics/exact/time_of_impact.hpp"
#include "physics/readout.hpp"

namespace freebody::exact {
namespace {

constexpr double event_effort = 1.5e4;   ///< for each of its first few bodies, beyond what an event's parts count
constexpr double min_step_effort = 1e7;  ///< that one step may take, however little is left
constexpr double whirl_effort =
    1e9;  ///< for each simulated second: a rim or a slip that costs more is no smooth motion
constexpr double linkage_effort = 8e7;  ///< likewise: real time, in a slow computer's browser
constexpr double eventful_time = 0.05;  ///< s after an event in which rims and curving slips count against real time

/// In events, for a step in which the pressure under a sliding face jumped between two solutions.
constexpr double unsettled_weight = 0.5;

/// Returns whether there was enough.
bool spend(WorkBudget& budget, double amount = 1) { return (budget.left -= amount) >= 0; }

void refill(WorkBudget& budget, double seconds) {
    budget.left = std::min(budget.max, budget.left + budget.per_second * seconds);
}

/// 1/s: how often the quickest would pass its own length, at its usual speed.
double pace_of_bodies(const Rig& rig, const Instant& now) {
    double pace = 0;
    for (const int i : rig.moving) pace = std::max(pace, now.scales[i].speed / hull_at(rig, i).size);
    return pace;
}

bool is_troubled(const Modes& modes) {
    const auto on_rim = [](const Unilateral& unilateral) {
        return unilateral.contact >= 0 && is_closed(unilateral) &&
               (unilateral.feature.first.kind == ElementKind::circle ||
                unilateral.feature.second.kind == ElementKind::circle);
    };
    return std::any_of(modes.unilaterals.begin(), modes.unilaterals.end(), on_rim) ||
           std::any_of(modes.patches.begin(), modes.patches.end(), [](const Patch& patch) { return patch.curving; });
}

/// Opens the points that lie that way from the contact's middle.
void lift(const Instant& now, const Contact& contact, const Vec3& way, Modes& modes) {
    const Vec3 middle = mean_point(now, contact);
    for (int i = contact.first_unilateral; i < contact.first_unilateral + contact.unilateral_count; ++i) {
        if (dot(now.points[i].point.value - middle, way) >= 0) modes.unilaterals[i].mode = ContactMode::apart;
    }
}

}  // namespace

ExactSolver::ExactSolver(const Rig& rig, State state, const SolverOptions& options)
    : mechanism_{.state = std::move(state)},
      crowd_(options.crowd),
      taking_over_(options.taking_over),
      many_(options.many),
      end_time_(mechanism_.state.time),
      real_time_(options.real_time),
      // A press on an elastic ball strikes it without end, and the stepped solver finds that jam.
      impacts_{rig.driven.empty() ? 1e6 : 2e4, 1e5},
      steps_{1e6, 5e5},
      rattle_budget_(options.rattle),
      chatter_(options.chatter) {
    mechanism_.now = instant_for(rig, mechanism_.state);
    if (taking_over_) tighten_links(rig, mechanism_);
}

void ExactSolver::go_to_end(const Rig& rig) {
    if (!begun_) return;
    trajectory_.go_to(rig, taken_, mechanism_);
    if (!rig.driven.empty()) {
        follow_drives(rig, mechanism_.state);
        update_frames(rig, mechanism_.state, mechanism_.now);
    }
    update_rows(rig, mechanism_.state, mechanism_.modes, mechanism_.now);
}

State& ExactSolver::cut(const Rig& rig, double time) {
    if (cut_) return mechanism_.state;
    if (time < end_time_) taken_ = std::clamp(time - trajectory_.start_time(), 0.0, taken_);
    go_to_end(rig);
    mechanism_.state.time = end_time_ = time;
    cut_ = event_due_ = true;
    return mechanism_.state;
}

std::optional<Fallback> ExactSolver::advance(const Rig& rig, Step& step) {
    std::optional<Fallback> fallback = take_step(rig, step);
    mechanism_.now.max_effort = infinity;
    cut_ = fallback.has_value();
    if (fallback) effort_ += mechanism_.now.effort;
    const auto rests = [&](int body) { return top_speed(body) == 0 && top_spin(body) == 0; };
    still_ = !fallback && mechanism_.last_hops.empty() && std::all_of(rig.mobile.begin(), rig.mobile.end(), rests);
    return fallback;
}

void ExactSolver::charge(const Rig& rig, bool after_event, bool struck) {
    const double overhead = after_event ? event_effort * std::min(7.0, static_cast<double>(rig.moving.size())) : 0;
    const double effort = mechanism_.now.effort + overhead;
    effort_ += effort;
    refill(chatter_, taken_ * pace_of_bodies(rig, mechanism_.now));
    if (after_event && !struck) spend(chatter_);
    if (mechanism_.now.unsettled > 0 && !after_event) spend(chatter_, unsettled_weight);
    const bool troubled = is_troubled(mechanism_.modes);
    if (!struck && (after_event || troubled)) spend(rattle_budget_, effort);
    behind_ = many_ && effort > linkage_effort * taken_;
    const bool whirls = effort > whirl_effort * taken_;
    const bool eventful = trajectory_.start_time() < eventful_until_;
    if (crowd_ || after_event || (troubled && (whirls || eventful))) spend(real_time_, effort);
}

std::optional<Fallback> ExactSolver::take_step(const Rig& rig, Step& step) {
    step.begin = end_time_;
    // Near a singularity, or in a burst of impacts, a step can be too short for the clock to show.
    for (int unseen = 0; end_time_ == step.begin; ++unseen) {
        if (!std::exchange(cut_, false)) go_to_end(rig);
        mechanism_.state.time = end_time_;
        mechanism_.now.effort = 0;
        mechanism_.now.unsettled = 0;
        if (chatter_.left < 0) return Solver::stepped_for_friction;
        if (rattle_budget_.left < 0 || real_time_.left < 0) return fallback_reason();
        const std::int64_t collisions = mechanism_.state.collisions;
        mechanism_.now.max_effort = std::max(real_time_.left, min_step_effort);
        const bool after_event = event_due_;
        if (after_event) {
            step.after_event = true;
            if (begun_) eventful_until_ = end_time_ + eventful_time;
            if (auto fallback = handle_event(rig, step)) return fallback;
        } else {
            remove_drift(rig, mechanism_);
            if (const std::vector<int> rows = taut_watch_.check(rig, mechanism_, taken_); !rows.empty())
                return pulled_straight(rows);
        }
        if (std::exchange(begun_, true)) {
            const double allowed = mechanism_.now.effort + std::max(rattle_budget_.left, min_step_effort);
            mechanism_.now.max_effort = std::min(mechanism_.now.max_effort, allowed);
        }
        if (unseen > 500 && !after_event) next_length_ = 0;
        if (auto fallback = integrate(rig, after_event)) {
            trajectory_.go_to(rig, 0, mechanism_);
            return fallback;
        }
        charge(rig, after_event, mechanism_.state.collisions > collisions);
    }
    step.end = end_time_;
    return std::nullopt;
}

std::optional<Fallback> ExactSolver::handle_event(const Rig& rig, Step& step) {
    // Once is a linkage leaving a singular position. Again and again, it is one that needs an endless force to stay
    // there.
    const std::vector<int> strained = overstrained_rows(mechanism_);
    strains_ = strained.empty() ? 0 : strains_ + 1;
    if (strains_ > 3) return pulled_straight(strained);

    const State before = mechanism_.state;
    EventOptions options{.first = !begun_ && !taking_over_ && before.time == 0, .quiet = is_taking_over()};
    if (crowd_) options.max_contacts = 12;
    const std::size_t touches = step.touches.size();
    const EventOutcome outcome = resolve_event(rig, options, mechanism_, step.touches);
    if (is_overspent()) {
        mechanism_.state = before;
        step.touches.resize(touches);
        return fallback_reason();
    }
    if (outcome == EventOutcome::links_contradict)
        return contradiction(mechanism_, end_time_, broken_link_rows(mechanism_.now));
    if (outcome == EventOutcome::resolved) {
        if (mechanism_.state.collisions == before.collisions || spend(impacts_)) return std::nullopt;
        return fallback_reason();
    }
    if (greatest_pull(rig, mechanism_.now) == infinity) return blow_up(rig, mechanism_.now, end_time_, -1);
    mechanism_.state = before;
    if (outcome == EventOutcome::endless_impact) return fallback_reason();
    return outcome == EventOutcome::crowded ? Solver::stepped_for_crowd : Solver::stepped_for_friction;
}

/// A crowd's solver lets its links stretch a little, so a level net or bridge hangs.
Fallback ExactSolver::pulled_straight(const std::vector<int>& rows) const {
    if (many_) return Solver::stepped_for_crowd;
    Failure failure = contradiction(mechanism_, end_time_, rows);
    failure.trouble = Trouble::pulled_straight;
    return failure;
}

/// Brings what the unilaterals remember up to date.
void ExactSolver::prepare_unilaterals(const Rig& rig) {
    const Instant& now = mechanism_.now;
    for (std::size_t i = 0; i < mechanism_.modes.unilaterals.size(); ++i) {
        Unilateral& unilateral = mechanism_.modes.unilaterals[i];
        unilateral.clear = now.rows.rows[unilateral.row].gap > gap_scale(now, mechanism_.modes, unilateral).touch;
        if (unilateral.contact >= 0) unilateral.feature.seed = now.points[i].seed;
    }
    aim_slips(rig, mechanism_);
}

void ExactSolver::begin_step(const Rig& rig, bool after_event) {
    prepare_unilaterals(rig);
    trajectory_.start(rig, mechanism_, !after_event);
    for (Unilateral& unilateral : mechanism_.modes.unilaterals)
        unilateral.warm_force = mechanism_.now.forces[unilateral.row];
    update_scales(rig, mechanism_.now);
    if (after_event) notice_veering_slips(rig, mechanism_);
    if (after_event) guards_.reset(mechanism_);
    guards_.begin_step(rig, mechanism_);
    if (usual_pull_ == 0) usual_pull_ = greatest_pull(rig, mechanism_.now);
}

std::optional<Fallback> ExactSolver::integrate(const Rig& rig, bool after_event) {
    const double start = end_time_;
    trajectory_.keep_pace(mechanism_, behind_);
    begin_step(rig, after_event);
    const double limit = step_limit(rig, mechanism_);
    if (after_event && next_length_ == 0) next_length_ = limit / 16;
    double length = std::min(next_length_, limit);
    for (int worst = -1;;) {
        if (!spend(steps_)) return fallback_reason();
        if (!(length > 1e-22 * std::max(start, limit))) return stalled(rig, worst);
        const bool to_alarm = length >= mechanism_.alarm - start;
        const double tried = to_alarm ? mechanism_.alarm - start : length;
        const Trajectory::Error error = trajectory_.try_step(rig, tried, mechanism_);
        if (is_overspent()) return fallback_reason();
        if (error.ratio > 1) {
            length = error.next_length;
            worst = error.body;
            continue;
        }
        const std::optional<double> touch = first_touch(rig, mechanism_, trajectory_);
        const std::optional<double> failed = guards_.first_failure(rig, touch.value_or(tried), trajectory_, mechanism_);
        if (is_overspent()) return fallback_reason();
        taken_ = failed.value_or(touch.value_or(tried));
        if (notice_curving_slips(rig, taken_, trajectory_, mechanism_)) {
            trajectory_.go_to(rig, 0, mechanism_);
            trajectory_.start(rig, mechanism_);
            continue;
        }
        end_time_ = to_alarm && taken_ == tried ? mechanism_.alarm : std::min(start + taken_, mechanism_.alarm);
        assert(taken_ >= 0 && taken_ <= tried && end_time_ >= start);
        event_due_ = touch || failed || end_time_ == mechanism_.alarm;
        next_length_ = to_alarm ? length : error.next_length;
        if (taken_ < tried) next_length_ = std::min(next_length_, std::max(4 * taken_, tried / 4));
        if (event_due_) next_length_ = std::max(next_length_, 1e-9 * limit);
        for (WorkBudget* budget : {&real_time_, &impacts_, &steps_, &rattle_budget_}) refill(*budget, taken_);
        return std::nullopt;
    }
}

/// No step is short enough. If the loads are to blame it is a blow-up; if not, friction has jammed or a rope has
/// snagged.
Fallback ExactSolver::stalled(const Rig& rig, int body) {
    Failure blown = blow_up(rig, mechanism_.now, end_time_, body);
    const bool overflowed = greatest_pull(rig, mechanism_.now) == infinity;
    trajectory_.go_to(rig, 0, mechanism_);
    refresh(rig, mechanism_);
    const bool held = !mechanism_.dynamics.bases().empty();
    if (held && !overflowed && greatest_pull(rig, mechanism_.now) <= 1e4 * usual_pull_)
        return Solver::stepped_for_friction;
    return blown;
}

void ExactSolver::sample(const Rig& rig, double time, Detail detail, Snapshot& out) {
    trajectory_.go_to(rig, time >= end_time_ ? taken_ : std::min(time - trajectory_.start_time(), taken_), mechanism_);
    mechanism_.state.time = time;
    if (detail >= Detail::forces && !rig.rough_links.empty()) {
        // A link's sliding friction is among the loads, and follows from the forces.
        Dynamics dynamics = mechanism_.dynamics;
        refresh(rig, mechanism_);
        solve_instant(rig, mechanism_.modes, true, dynamics, mechanism_);
    }
    read_state(rig, mechanism_.state, mechanism_.now.frames, detail, out);
    // Totals need the mean force of a dying bounce's last hops, which is that of the closed contact.
    if (detail >= Detail::forces) read_forces(rig, detail == Detail::forces && !mechanism_.last_hops.empty(), out);
}

void ExactSolver::read_forces(const Rig& rig, bool in_last_hops, Snapshot& out) {
    Instant& now = mechanism_.now;
    refresh(rig, mechanism_);
    // A copy, since solving leaves its mark on the choice of rows, and sampling must change nothing.
    Dynamics dynamics = mechanism_.dynamics;
    Modes hopping;
    if (in_last_hops) {
        hopping = mechanism_.modes;
        for (const LastHops& hops : mechanism_.last_hops) {
            for (const Contact& contact : hopping.contacts) {
                if (contact.bodies == hops.bodies) lift(now, contact, hops.way, hopping);
            }
        }
        update_patches(hopping, now);
        dynamics.reset(rig, hopping, now);
    }
    const Modes& modes = in_last_hops ? hopping : mechanism_.modes;
    dynamics.solve(modes, true, now);
    const std::vector<double> gross = gross_forces(rig, now);
    for (std::size_t i = 0; i < dynamics.bases().size(); ++i) keep_within_limits(dynamics, i, modes, gross, now);

    for (const int i : rig.mobile) {
        out.accelerations[i] = now.accelerations[i].linear;
        out.angular_accelerations[i] = now.accelerations[i].angular;
    }
    find_knot_accelerations(rig, mechanism_, out.accelerations);
    read_link_forces(rig, mechanism_.state, now.frames, now.rows, now.forces, out);
    for (std::size_t i = 0; i < modes.unilaterals.size(); ++i) {
        const Unilateral& unilateral = modes.unilaterals[i];
        if (unilateral.contact < 0 || !is_closed(unilateral)) continue;
        const BodyPair& pair = modes.contacts[unilateral.contact].bodies;
        const Vec3& point = now.points[i].point.value;
        add_contact_force(pair, Cause::normal, now.forces[unilateral.row] * row_direction(now, unilateral.row), point,
                          now.frames, out);
    }
    for (const Patch& patch : modes.patches) {
        if (!patch.loaded) continue;
        const auto [force, couple, point] = wrench_on(modes, now, patch, now.forces);
        add_contact_wrench(modes.contacts[patch.contact].bodies, Cause::friction, force, couple, point, now.frames,
                           out);
    }
}

}  // namespace freebody::exact
