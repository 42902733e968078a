#include "physics/stepped/stepped_solver.hpp"

#include <algorithm>
#include <utility>

#include "physics/stepped/constraints.hpp"
#include "physics/stepped/driving.hpp"
#include "physics/stepped/impacts.hpp"
#include "physics/stepped/islands.hpp"
#include "physics/stepped/movement.hpp"
#include "physics/stepped/pairs.hpp"
#include "physics/stepped/patch.hpp"
#include "physics/stepped/sampling.hpp"
#include "physics/stepped/sleep.hpp"
#include "physics/stepped/staging.hpp"
#include "physics/stepped/step_limit.hpp"
#include "physics/stepped/stiffness.hpp"
#include "physics/stepped/touches.hpp"

namespace freebody {
namespace {

using stepped::blow_up_unless;
using stepped::Half;
using stepped::is_bounded;
using stepped::Motion;
using stepped::Stage;
using stepped::StepLimit;
using stepped::SteppedBody;

constexpr int enough_quiet_steps = 200;

void copy_velocities(const Rig& rig, Stage& stage) {
    for (const int i : rig.moving) {
        stage.state.bodies[i].velocity = stage.frames[i].velocity;
        stage.state.bodies[i].spin = stage.frames[i].spin;
    }
}

/// Wakes the bodies that have been thrown.
void take_velocities(const Rig& rig, Stage& stage) {
    for (const int i : rig.moving) {
        const BodyState& body = stage.state.bodies[i];
        BodyFrame& frame = stage.frames[i];
        if (body.velocity == frame.velocity && body.spin == frame.spin) continue;
        frame.velocity = body.velocity;
        frame.spin = body.spin;
        stage.bodies[i].calm_for = 0;
        if (stage.bodies[i].group != stepped::no_group) wake_groups({stage.bodies[i].group}, stage);
        stage.links_changed = stage.links_changed || !stage.link_constraints.empty();
        for (stepped::Pair& pair : stage.pairs) {
            if (pair.bodies[0] != i && pair.bodies[1] != i) continue;
            for (stepped::Point& point : pair.points) forget_grip(point);
        }
    }
}

/// What depends on the velocities, besides the loads.
void update_biases(const Rig& rig, Stage& stage) {
    for (const int i : rig.moving) {
        SteppedBody& body = stage.bodies[i];
        if (!body.isotropic) body.gyroscopic = stepped::gyroscopic_acceleration(rig, i, stage.frames[i]);
    }
    update_link_rows(rig, stage);
}

}  // namespace

SteppedSolver::SteppedSolver(const Rig& rig, State state) {
    set_stage(rig, std::move(state), stage_);
    begun_ = stage_.state;
}

std::optional<Failure> SteppedSolver::advance(const Rig& given, Step& step) {
    const Rig& rig = rig_in_use(given, stage_);
    const double now = stage_.state.time;
    step.begin = now;
    step.touches.clear();
    if (auto failure = begin_step(rig, step)) return failure;

    StepLimit step_limit = step_limit_of(rig, stage_);
    if (step_limit.step >= stepped::shortest_step && can_afford(rig, step_limit.step, stage_)) {
        const double soonest = meet_impacts(rig, step_limit, step);
        if (auto failure = step.after_event ? weigh_loads(rig) : std::nullopt) return failure;
        stage_.switch_time = next_switch(rig, stage_.state);
        const double end = now + std::min(step_limit.step, std::max(soonest, stage_.tuning.window * step_limit.step));
        step.end = stepped::end_before(stage_.switch_time, now, end);
        if (step_limit.step >= stepped::shortest_step && step.end > now) {
            quiet_steps_ =
                step.after_event || !step.touches.empty() ? 0 : std::min(quiet_steps_ + 1, enough_quiet_steps);
            return take_step(rig, {step.end - now, step_limit.step}, step.end);
        }
    }
    return too_fast(rig, now, step_limit);
}

/// Sleep, and the links and effectors that come or go.
std::optional<Failure> SteppedSolver::begin_step(const Rig& rig, Step& step) {
    State& state = stage_.state;
    if (stepped::sleeps(rig) && !stage_.cut) put_to_sleep(rig, stage_);
    const bool cut = std::exchange(stage_.cut, false);
    if (cut) take_velocities(rig, stage_);
    const bool scheduled = state.time == stage_.switch_time || state.fired != begun_.fired || !started_;
    if (scheduled) release_springs(rig, stage_);
    if (scheduled || cut || !state.effectors.empty() || !state.passing.empty() || !rig.tracks.empty())
        update_switches(rig, state);
    if (state.passing != begun_.passing) stage_.pairs_stale = true;
    take_drives(rig, stage_, system_);
    adopt_springs(rig, stage_);
    step.after_event = cut || scheduled || stepped::zones_differ(state, begun_);
    if (scheduled && (!state.links.empty() || rig.powered)) stage_.pairs_stale = stage_.links_changed = true;

    update_biases(rig, stage_);
    if (auto failure = weigh_loads(rig)) return failure;
    wake_disturbed(stage_);
    return scheduled ? misfit_links(rig, stage_) : std::nullopt;
}

std::optional<Failure> SteppedSolver::weigh_loads(const Rig& rig) {
    std::optional<Failure> failure = stepped::weigh_loads(rig, stage_.frames, stage_);
    if (started_ || failure) return failure;
    for (const int i : rig.moving)
        stage_.bodies[i].change.velocity = rig.bodies[i].inverse_mass * stage_.loads.bodies[i].force;
    return blow_up_unless(rig, stage_.state.time,
                          [&](int body) { return is_bounded(stage_.bodies[body].change.velocity); });
}

/// Between the kicks. Drag and damping need the final velocities, so the first kick's gain is counted twice for them.
std::optional<Failure> SteppedSolver::weigh_final_loads(const Rig& rig, const std::vector<Vec3>& spin_gains) {
    std::vector<Motion> halfway(stage_.frames.size());
    for (const int i : rig.moving) {
        BodyFrame& frame = stage_.frames[i];
        halfway[i] = {frame.velocity, frame.spin};
        frame.velocity += frame.velocity - begun_.bodies[i].velocity;
        frame.spin += spin_gains[i];
    }
    if (auto failure = weigh_loads(rig)) return failure;
    for (const int i : rig.moving) {
        stage_.frames[i].velocity = halfway[i].velocity;
        stage_.frames[i].spin = halfway[i].spin;
    }
    return std::nullopt;
}

/// Resolves this instant's impacts, and readies the contacts and links for the step. Returns the time to the next
/// event.
double SteppedSolver::meet_impacts(const Rig& rig, StepLimit& step_limit, Step& step) {
    constexpr int max_passes = 4;
    narrow_phase(rig, stage_, step_limit, step);
    if (!started_) adopt_touches(stage_);
    // An impact sends bodies towards others that were too far off to matter before it.
    for (int pass = 1;; ++pass) {
        if (bond_sticky_pairs(stage_, step)) narrow_phase(rig, stage_, step_limit, step);
        update_all_docks(rig, stage_.frames, step_limit.step, stage_.state);
        update_biases(rig, stage_);
        if (stage_.links_changed) wake_disturbed(stage_);
        find_islands(stage_);
        if (pass > max_passes || !resolve_impacts(rig, stage_.tuning.window * step_limit.step, stage_, system_)) break;
        step.after_event = true;
        const StepLimit after = step_limit_of(rig, stage_);
        limit(after.step, after.body, step_limit);
        if (!narrow_phase(rig, stage_, step_limit, step)) pass = max_passes;
    }
    follow_all_points(stage_);
    report_touches(stage_, step);
    if (step.after_event || !step.touches.empty()) list_touching(stage_);
    if (stage_.tuning.window == 1) return infinity;
    double soonest = std::min(time_to_impact(stage_), time_to_boundary(rig, stage_, step_limit.step));
    for (const stepped::Pair& pair : stage_.pairs)
        soonest = std::min(soonest, time_to_seam(stage_, pair, step_limit.step));
    return soonest;
}

/// Velocity Verlet, with the contact and link forces solved for in each half: RATTLE (Andersen, J. Comput. Phys. 52,
/// 1983).
std::optional<Failure> SteppedSolver::take_step(const Rig& rig, const stepped::Stride& stride, double end) {
    copy_velocities(rig, stage_);
    begun_ = stage_.state;
    book_loads(stride.duration / 2, stage_);
    const std::vector<BodyState> driven = plan_drives(rig, end, stage_, system_);
    kick(rig, Half::first, stride, stage_, system_);
    // Noted now, since a body that tumbles changes its spin as it moves.
    std::vector<Vec3> spin_gains(stage_.frames.size());
    for (const int i : rig.moving) spin_gains[i] = stage_.frames[i].spin - begun_.bodies[i].spin;
    move_drives(rig, driven, stage_, system_);
    move_bodies(rig, stride.duration, stage_, system_);
    stage_.state.time = end;

    if (auto failure = weigh_final_loads(rig, spin_gains)) return failure;
    book_loads(stride.duration / 2, stage_);
    follow_all_points(stage_);
    update_link_rows(rig, stage_);
    kick(rig, Half::second, stride, stage_, system_);

    copy_velocities(rig, stage_);
    for (const int i : rig.moving) {
        stage_.bodies[i].change = {(stage_.frames[i].velocity - begun_.bodies[i].velocity) / stride.duration,
                                   (stage_.frames[i].spin - begun_.bodies[i].spin) / stride.duration};
    }
    note_calm(rig, stride.duration, stage_);
    started_ = true;
    spend_effort(system_, stage_);
    return blow_up_unless(rig, begun_.time, [&](int body) {
        const BodyFrame& frame = stage_.frames[body];
        return is_bounded(frame.position) && is_bounded(frame.velocity) && is_bounded(frame.spin);
    });
}

State& SteppedSolver::cut(const Rig& given, double time) {
    if (time < stage_.state.time) wind_back(rig_in_use(given, stage_), begun_, time, stage_);
    stage_.cut = true;
    return stage_.state;
}

void SteppedSolver::sample(const Rig& given, double time, Detail detail, Snapshot& out) const {
    sample_step(rig_in_use(given, stage_), begun_, stage_, time, detail, out);
}

const State& SteppedSolver::state() const { return stage_.state; }

bool SteppedSolver::settled() const {
    if (stage_.softened || !stage_.spring_rows.empty()) return false;
    const auto rough = [](const stepped::Island& island) { return island.rough; };
    return quiet_steps_ >= enough_quiet_steps && std::none_of(stage_.islands.begin(), stage_.islands.end(), rough);
}

bool SteppedSolver::asleep() const {
    return std::none_of(stage_.bodies.begin(), stage_.bodies.end(),
                        [](const SteppedBody& body) { return body.awake || body.driven; });
}

}  // namespace freebody
