#include "physics/exact/exact_solver.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/drives.hpp"
#include "physics/exact/approach.hpp"
#include "physics/exact/diagnosis.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/projection.hpp"
#include "physics/exact/sharing.hpp"
#include "physics/exact/slips.hpp"
#include "physics/exact/step_limit.hpp"
#include "physics/readout.hpp"

namespace freebody::exact {
namespace {

constexpr double event_effort = 1e5;       ///< beyond what its parts count
constexpr double least_step_effort = 1e7;  ///< that one step may take, however little is left
constexpr double eventful_time = 0.05;     ///< s after an event in which steps count against real time

/// Returns whether there was enough.
bool spend(Allowance& allowance, double amount = 1) { return (allowance.left -= amount) >= 0; }

void refill(Allowance& allowance, double seconds) {
    allowance.left = std::min(allowance.most, allowance.left + allowance.per_second * seconds);
}

bool is_troubled(const Modes& modes) {
    const auto on_rim = [](const Site& site) {
        return site.contact >= 0 && is_closed(site) &&
               (site.feature.first.kind == ElementKind::circle || site.feature.second.kind == ElementKind::circle);
    };
    return std::any_of(modes.sites.begin(), modes.sites.end(), on_rim) ||
           std::any_of(modes.patches.begin(), modes.patches.end(), [](const Patch& patch) { return patch.curving; });
}

}  // namespace

ExactSolver::ExactSolver(const Rig& rig, State state, const SolverOptions& options)
    : mechanism_{.state = std::move(state)},
      crowd_(options.crowd),
      taking_over_(options.taking_over),
      end_time_(mechanism_.state.time),
      real_time_(options.real_time),
      impacts_{1e6, 1e5},
      steps_{1e6, 5e5},
      patience_{3e9, 1e9} {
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

std::optional<Setback> ExactSolver::advance(const Rig& rig, Step& step) {
    std::optional<Setback> setback = take_step(rig, step);
    mechanism_.now.most_effort = forever;
    cut_ = setback.has_value();
    const auto rests = [&](int body) { return top_speed(body) == 0 && top_spin(body) == 0; };
    still_ = !setback && mechanism_.last_hops.empty() && std::all_of(rig.mobile.begin(), rig.mobile.end(), rests);
    return setback;
}

void ExactSolver::charge(bool after_event, bool struck) {
    const double effort = mechanism_.now.effort + (after_event ? event_effort : 0);
    effort_ += effort;
    const bool troubled = is_troubled(mechanism_.modes);
    if (!struck && (after_event || troubled)) spend(patience_, effort);
    const bool whirls = troubled && effort > patience_.per_second * taken_;
    if (crowd_ || after_event || whirls || trajectory_.start_time() < eventful_until_) spend(real_time_, effort);
}

std::optional<Setback> ExactSolver::take_step(const Rig& rig, Step& step) {
    step.begin = end_time_;
    // Near a singularity, or in a burst of impacts, a step can be too short for the clock to show.
    for (int unseen = 0; end_time_ == step.begin; ++unseen) {
        if (!std::exchange(cut_, false)) go_to_end(rig);
        mechanism_.state.time = end_time_;
        if (patience_.left < 0 || real_time_.left < 0) return reason_for_tiring();
        const std::int64_t collisions = mechanism_.state.collisions;
        mechanism_.now.effort = 0;
        mechanism_.now.most_effort = std::max(real_time_.left, least_step_effort);
        const bool after_event = event_due_;
        if (after_event) {
            step.after_event = true;
            if (begun_) eventful_until_ = end_time_ + eventful_time;
            if (auto setback = handle_event(rig, step)) return setback;
        } else {
            remove_drift(rig, mechanism_);
        }
        begun_ = true;
        if (unseen > 500 && !after_event) next_length_ = 0;
        if (auto setback = integrate(rig, after_event)) {
            trajectory_.go_to(rig, 0, mechanism_);
            return setback;
        }
        charge(after_event, mechanism_.state.collisions > collisions);
    }
    step.end = end_time_;
    return std::nullopt;
}

std::optional<Setback> ExactSolver::handle_event(const Rig& rig, Step& step) {
    // Once is a linkage leaving a singular position. Again and again, it is one that needs an endless force to stay
    // there.
    const std::vector<int> strained = overstrained_rows(mechanism_);
    strains_ = strained.empty() ? 0 : strains_ + 1;
    if (strains_ > 3) return contradiction(mechanism_, end_time_, strained);

    const State before = mechanism_.state;
    EventOptions options{.first = !begun_ && !taking_over_ && before.time == 0, .quiet = is_taking_over()};
    if (crowd_) options.most_contacts = 12;
    const std::size_t touches = step.touches.size();
    const EventOutcome outcome = resolve_event(rig, options, mechanism_, step.touches);
    if (is_overspent()) {
        mechanism_.state = before;
        step.touches.resize(touches);
        return reason_for_tiring();
    }
    if (outcome == EventOutcome::links_contradict)
        return contradiction(mechanism_, end_time_, broken_link_rows(mechanism_.now));
    if (outcome == EventOutcome::resolved) {
        if (mechanism_.state.collisions == before.collisions || spend(impacts_)) return std::nullopt;
        return reason_for_tiring();
    }
    if (greatest_pull(rig, mechanism_.now) == forever) return blow_up(rig, mechanism_.now, end_time_, -1);
    mechanism_.state = before;
    if (outcome == EventOutcome::endless_impact) return reason_for_tiring();
    return outcome == EventOutcome::crowded ? Solver::stepped_for_crowd : Solver::stepped_for_friction;
}

/// Brings what the sites remember up to date.
void ExactSolver::prepare_sites(const Rig& rig) {
    const Instant& now = mechanism_.now;
    for (std::size_t i = 0; i < mechanism_.modes.sites.size(); ++i) {
        Site& site = mechanism_.modes.sites[i];
        site.clear = now.rows.rows[site.row].gap > gap_scale(now, mechanism_.modes, site).touch;
        if (site.contact >= 0) site.feature.seed = now.points[i].seed;
    }
    aim_slips(rig, mechanism_);
}

std::optional<Setback> ExactSolver::integrate(const Rig& rig, bool after_event) {
    const double start = end_time_;
    prepare_sites(rig);
    trajectory_.start(rig, mechanism_, !after_event);
    for (Site& site : mechanism_.modes.sites) site.warm_force = mechanism_.now.forces[site.row];
    update_scales(rig, mechanism_.now);
    if (after_event) notice_veering_slips(rig, mechanism_);
    if (after_event) guards_.reset(mechanism_);
    guards_.begin_step(rig, mechanism_);
    if (usual_pull_ == 0) usual_pull_ = greatest_pull(rig, mechanism_.now);
    const double limit = step_limit(rig, mechanism_);
    if (after_event && next_length_ == 0) next_length_ = limit / 16;
    double length = std::min(next_length_, limit);
    for (int worst = -1;;) {
        if (!spend(steps_)) return reason_for_tiring();
        if (!(length > 1e-22 * std::max(start, limit))) return stalled(rig, worst);
        const bool to_alarm = length >= mechanism_.alarm - start;
        const double tried = to_alarm ? mechanism_.alarm - start : length;
        const Trajectory::Error error = trajectory_.try_step(rig, tried, mechanism_);
        if (error.ratio > 1) {
            length = error.next_length;
            worst = error.body;
            continue;
        }
        const std::optional<double> touch = first_touch(rig, mechanism_, trajectory_);
        const std::optional<double> failed = guards_.first_failure(rig, touch.value_or(tried), trajectory_, mechanism_);
        if (is_overspent()) return reason_for_tiring();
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
        for (Allowance* allowance : {&real_time_, &impacts_, &steps_, &patience_}) refill(*allowance, taken_);
        return std::nullopt;
    }
}

/// No step is short enough. If the loads are to blame it is a blow-up; if not, friction has jammed or a rope has
/// snagged.
Setback ExactSolver::stalled(const Rig& rig, int body) {
    Failure blown = blow_up(rig, mechanism_.now, end_time_, body);
    const bool overflowed = greatest_pull(rig, mechanism_.now) == forever;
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
            for (Site& site : hopping.sites) {
                if (site.contact >= 0 && hopping.contacts[site.contact].bodies == hops.bodies) site.hold = Hold::apart;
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
    read_link_forces(rig, mechanism_.state, now.frames, now.rows, now.forces, out);
    for (std::size_t i = 0; i < modes.sites.size(); ++i) {
        const Site& site = modes.sites[i];
        if (site.contact < 0 || !is_closed(site)) continue;
        const BodyPair& pair = modes.contacts[site.contact].bodies;
        const Vec3& point = now.points[i].point.value;
        add_contact_force(pair, Cause::normal, now.forces[site.row] * row_direction(now, site.row), point, now.frames,
                          out);
    }
    for (const Patch& patch : modes.patches) {
        if (!patch.loaded) continue;
        const auto [force, couple, point] = wrench_on(modes, now, patch, now.forces);
        add_contact_wrench(modes.contacts[patch.contact].bodies, Cause::friction, force, couple, point, now.frames,
                           out);
    }
}

}  // namespace freebody::exact
