#include "physics/crowd/crowd_solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/crowd/bodies.hpp"
#include "physics/crowd/broad_phase.hpp"
#include "physics/crowd/colouring.hpp"
#include "physics/crowd/handover.hpp"
#include "physics/crowd/link_limits.hpp"
#include "physics/crowd/links.hpp"
#include "physics/crowd/mass_scaling.hpp"
#include "physics/crowd/narrow_phase.hpp"
#include "physics/crowd/sampling.hpp"
#include "physics/crowd/sleep.hpp"
#include "physics/crowd/slots.hpp"
#include "physics/crowd/substeps.hpp"
#include "physics/find_loads.hpp"
#include "physics/stepped/constraints.hpp"
#include "physics/stepped/driving.hpp"
#include "physics/stepped/sleep.hpp"
#include "physics/stepped/staging.hpp"
#include "physics/stepped/step_limit.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody {
namespace {

using crowd::Partition;
using stepped::Stage;
using stepped::StepLimit;

constexpr int steps_between_naps = 8;
constexpr int enough_quiet_steps = 30;
constexpr int bodies_for_a_thread = 192;

bool has_loads(const Rig& rig) {
    const Model& model = *rig.model;
    const auto is_spring = [](const Link& link) {
        const auto* hinge = std::get_if<Hinge>(&link.kind);
        return std::holds_alternative<Spring>(link.kind) || (hinge != nullptr && hinge->stiffness + hinge->damping > 0);
    };
    const Air& air = model.world.air;
    return rig.powered || !model.effectors.empty() || air.resistance || air.buoyancy || model.world.gravitation != 0 ||
           std::any_of(model.links.begin(), model.links.end(), is_spring);
}

/// Steps end on multiples of their length, so that after a spell of short ones they meet the frames again.
double end_on_grid(double now, double step) {
    const double end = (std::floor(now / step + 1e-6) + 1) * step;
    return end - now < step / 4 ? (now + end + step) / 2 : end;
}

}  // namespace

CrowdSolver::CrowdSolver(const Rig& given, State state) {
    set_stage(given, std::move(state), crowd_.stage);
    const Rig& rig = rig_in_use(given, crowd_.stage);
    crowd_.stage.tuning = stepped::crowd_tuning();
    crowd_.begun = crowd_.stage.state;
    crowd_.loaded = has_loads(rig);
    enrol_bodies(rig, crowd_);
    lay_out(rig, crowd_, scratch_);
    for (Partition& partition : crowd_.partitions) measure_partition(crowd_, partition);
    find_loads(rig, crowd_.stage.state, crowd_.stage.frames, crowd_.stage.loads);
}

void CrowdSolver::inherit(const CrowdSolver& old, std::span<const int> new_index) {
    inherit_contacts(old.crowd_, new_index, crowd_);
    last_step_limit_ = std::min(last_step_limit_, old.last_step_limit_);
}

std::optional<Failure> CrowdSolver::advance(const Rig& given, Step& step) {
    const Rig& rig = rig_in_use(given, crowd_.stage);
    State& state = crowd_.stage.state;
    const double now = step.begin = state.time;
    step.touches.clear();
    if (auto failure = begin_step(rig, step)) return failure;

    StepLimit step_limit = first_step_limit(rig);
    const bool idle = crowd_.awake == 0 && rig.driven.empty();
    const crowd::ThreadPool pool(crowd_.awake / bodies_for_a_thread);
    if (!idle && step_limit.step >= stepped::shortest_step) narrow_phase(rig, pool, step_limit, step);
    state.touching.clear();
    crowd_.inherited = {};
    quiet_steps_ = step.after_event || !step.touches.empty() ? 0 : std::min(quiet_steps_ + 1, enough_quiet_steps);
    last_step_limit_ = step_limit.step;
    crowd_.stage.switch_time = next_switch(rig, state);
    step.end = stepped::end_before(crowd_.stage.switch_time, now, end_on_grid(now, step_limit.step));
    if (!(step_limit.step >= stepped::shortest_step) || !can_afford(rig, step_limit.step, crowd_.stage) ||
        step.end <= now)
        return stepped::too_fast(rig, now, step_limit);
    ++steps_;
    note_beginning();
    if (!idle) return take_step(rig, pool, step.end);
    state.time = step.end;
    return std::nullopt;
}

/// Sleep, and the links and effectors that come or go.
std::optional<Failure> CrowdSolver::begin_step(const Rig& rig, Step& step) {
    Stage& stage = crowd_.stage;
    State& state = stage.state;
    const bool cut = std::exchange(stage.cut, false);
    if (cut) take_throws(rig);
    if (stepped::sleeps(rig) && !cut && steps_ % steps_between_naps == 0) put_to_sleep(rig, crowd_, scratch_);
    const bool scheduled = state.time == stage.switch_time || state.fired != crowd_.begun.fired || steps_ == 0;
    if (scheduled) release_springs(rig, stage);
    if (scheduled || cut || rig.powered || !state.effectors.empty() || !state.passing.empty() || !rig.tracks.empty())
        update_switches(rig, state);
    if (scheduled || state.passing != crowd_.begun.passing) update_bars(rig, crowd_);
    step.after_event = cut || scheduled || stepped::zones_differ(state, crowd_.begun);
    take_drives(rig, stage, scratch_.system);
    for (const int body : rig.driven) take_state(body, crowd_);
    adopt_springs(rig, stage);
    if (!state.links.empty())
        update_all_docks(rig, stage.frames, std::min(last_step_limit_, stepped::longest_step), state);
    update_link_rows(rig, stage);
    if (std::exchange(stage.links_changed, false) || (scheduled && !state.links.empty()))
        wake(rig.moving, crowd_, scratch_);
    if (crowd_.loaded) {
        if (auto failure = weigh_loads(rig)) return failure;
    }
    return scheduled ? misfit_links(rig, stage) : std::nullopt;
}

void CrowdSolver::take_throws(const Rig& rig) {
    waking_.clear();
    for (const int i : rig.moving) {
        const BodyState& body = crowd_.stage.state.bodies[i];
        const BodyFrame& frame = crowd_.stage.frames[i];
        if (body.velocity == frame.velocity && body.spin == frame.spin) continue;
        take_state(i, crowd_);
        crowd_.builds[i].calm_for = 0;
        waking_.push_back(i);
    }
    wake(waking_, crowd_, scratch_);
}

/// Sets each body's pull, and wakes those whose loads have changed.
std::optional<Failure> CrowdSolver::weigh_loads(const Rig& rig) {
    if (auto failure = stepped::weigh_loads(rig, crowd_.stage.frames, crowd_.stage)) return failure;
    waking_.clear();
    double min = infinity;
    for (const int i : rig.moving) min = std::min(min, crowd_.stage.bodies[i].pull);
    const bool all_change = std::exchange(crowd_.min_pull, min) != min;
    for (const int i : rig.moving) {
        const crowd::Member& member = crowd_.members[i];
        const double pull = crowd_.stage.bodies[i].pull;
        if (all_change || static_cast<float>(pull) != member.pull) set_pull(rig, i, pull, crowd_);
        if (!member.awake && load_changed(crowd_.stage, i)) waking_.push_back(i);
    }
    wake(waking_, crowd_, scratch_);
    return std::nullopt;
}

/// Loads are steady through a step, at their values halfway. For forces that depend on position that is the Verlet
/// rule.
std::optional<Failure> CrowdSolver::weigh_loads_midway(const Rig& rig, double duration) {
    Stage& stage = crowd_.stage;
    std::vector<BodyFrame>& frames = scratch_.midway = stage.frames;
    for (const int i : rig.mobile) {
        BodyFrame& frame = frames[i];
        frame.position += duration / 2 * frame.velocity;
        frame.axes = to_matrix(crowd::turned_by(duration / 2 * frame.spin, stage.state.bodies[i].pose.rotation));
        // It is taken to gain speed as it did in the last step, unless that was by a blow.
        const Vec3& change = stage.bodies[i].change.velocity;
        if (dot(change, change) <= square(2 * stage.bodies[i].pull)) frame.velocity += duration / 2 * change;
    }
    const double now = stage.state.time;
    stage.state.time += duration / 2;
    std::optional<Failure> failure = stepped::weigh_loads(rig, frames, stage);
    stage.state.time = now;
    book_loads(duration, stage);
    return failure;
}

/// The step that all but the contacts allow.
StepLimit CrowdSolver::first_step_limit(const Rig& rig) const {
    StepLimit step_limit = crowd_.loaded ? step_limit_of(rig, crowd_.stage) : StepLimit{stepped::longest_step};
    limit_by_links(rig, crowd_, step_limit);
    // If most of a crowd moved many times its own size in a step, every body would be paired with every other.
    double length_scales = 0;
    double speeds = 0;
    for (const Partition& partition : crowd_.partitions) {
        length_scales += partition.length_scales;
        speeds += partition.speeds;
    }
    if (speeds > 0 && rig.model->world.gravitation == 0)
        limit(stepped::regular_step(length_scales / speeds / 2), the_world, step_limit);
    // Forces carry over from step to step, and a blow's must not be made to last much longer.
    limit(2 * last_step_limit_, the_world, step_limit);
    return step_limit;
}

/// Brings the pairs up to date, wakes what they disturb, and shortens the step if they need it.
void CrowdSolver::narrow_phase(const Rig& rig, const crowd::ThreadPool& pool, StepLimit& step_limit, Step& step) {
    update_boxes(rig, step_limit.step, pool, crowd_, scratch_);
    // With no word of which pairs touch, those that rest on each other do.
    const bool start = steps_ == 0 && crowd_.stage.state.touching.empty() && crowd_.inherited.empty();
    each_partition(pool, crowd_,
                   [&](Partition& partition) { crowd::narrow_phase(rig, step_limit.step, start, crowd_, partition); });
    waking_.clear();
    for (const Partition& partition : crowd_.partitions) {
        waking_.insert(waking_.end(), partition.disturbed.begin(), partition.disturbed.end());
        step.touches.insert(step.touches.end(), partition.touches.begin(), partition.touches.end());
    }
    wake(waking_, crowd_, scratch_);
    bond_sticky_pairs(rig);
    crowd_.stage.state.collisions +=
        std::count_if(step.touches.begin(), step.touches.end(), [](const Touch& touch) { return touch.meets; });
    float urgency = 0;
    for (const Partition& partition : crowd_.partitions) urgency = std::max(urgency, partition.urgency);
    // The margin is for steps that were rounded to single precision.
    if (urgency > 0)
        limit(stepped::regular_step(std::max(1.00001 / urgency, 16 * stepped::shortest_step)), the_world, step_limit);
}

void CrowdSolver::bond_sticky_pairs(const Rig& rig) {
    Stage& stage = crowd_.stage;
    const std::size_t before = stage.state.bonds.size();
    for (Partition& partition : crowd_.partitions) {
        for (const int index : partition.sticking) {
            crowd::Pair& pair = partition.pairs[index];
            pair.barred = true;
            const BodyPair bodies = pair_of(pair.first, pair.second);
            if (!can_collide(rig, stage.state, bodies)) continue;
            const Vec3 normal = unit(crowd::vec_of(pair.patch.normal));
            add_bond(stage.state, bodies, stage.frames[pair.first].position + crowd::vec_of(pair.patch.points[0]),
                     bodies[0] == pair.first ? normal : -normal);
        }
    }
    if (stage.state.bonds.size() == before) return;
    update_link_rows(rig, stage);
    stage.links_changed = false;
}

/// All but the bodies, which are noted as they are loaded, and only if they are awake.
void CrowdSolver::note_beginning() {
    std::vector<BodyState> now = std::exchange(crowd_.stage.state.bodies, {});
    std::vector<BodyState> begun = std::exchange(crowd_.begun.bodies, {});
    crowd_.begun = crowd_.stage.state;
    crowd_.stage.state.bodies = std::move(now);
    crowd_.begun.bodies = std::move(begun);
    for (stepped::SpringRow& row : crowd_.stage.spring_rows) row.stretches[0] = row.stretches[1];
}

std::optional<Failure> CrowdSolver::take_step(const Rig& rig, const crowd::ThreadPool& pool, double end) {
    Stage& stage = crowd_.stage;
    const double duration = end - stage.state.time;
    if (crowd_.loaded) {
        if (auto failure = weigh_loads_midway(rig, duration)) return failure;
    }
    const std::size_t slots = crowd_.slots.size() + 1;
    scratch_.moving.resize(slots);
    scratch_.courses.resize(slots);
    scratch_.inverse_masses.resize(slots);
    assign_colours(crowd_, scratch_);
    find_linked(rig, crowd_, scratch_);
    choose_substeps(duration, find_struts(crowd_, scratch_), scratch_, crowd_);
    scale_masses(scratch_, crowd_);
    const double substep = duration / crowd_.substeps;
    scratch_.catch_up = scratch_.links_touch ? 0 : (crowd_.last_substep - substep) / 2;
    const std::vector<BodyState> driven = plan_drives(rig, end, stage, scratch_.system);
    load_driven_slots(rig, duration, driven, crowd_, scratch_);
    each_partition(pool, crowd_, [&](Partition& partition) {
        if (partition.awake > 0) load_slots(rig, duration, crowd_, partition, scratch_);
        fill_lanes(crowd_, partition, scratch_);
    });
    take_substeps(rig, duration, pool, crowd_, scratch_);
    each_partition(pool, crowd_,
                   [&](Partition& partition) { unload_slots(rig, duration, scratch_, crowd_, partition); });
    move_drives(rig, driven, stage, scratch_.system);
    stage.state.time = end;
    crowd_.last_substep = substep;

    for (const Partition& partition : crowd_.partitions) {
        stage.unbooked_heat += partition.heat;
        stage.state.ledger.work += partition.work;
    }
    if (stage.unbooked_heat > 0) stage.state.ledger.thermal += std::exchange(stage.unbooked_heat, 0);
    // A body whose velocity has no value, or no bound, makes the heat the same.
    if (std::isfinite(stage.unbooked_heat + stage.state.ledger.thermal)) return std::nullopt;
    const auto is_sound = [&](int body) { return is_finite(stage.frames[body].velocity + stage.frames[body].spin); };
    return stepped::blow_up_unless(rig, crowd_.begun.time, is_sound)
        .value_or(Failure{Trouble::blow_up, crowd_.begun.time});
}

State& CrowdSolver::cut(const Rig& given, double time) {
    const Rig& rig = rig_in_use(given, crowd_.stage);
    crowd_.stage.cut = true;
    crowd_.stage.state.touching = touching_pairs(crowd_);
    if (time >= crowd_.stage.state.time) return crowd_.stage.state;
    crowd_.stage.state = state_at(rig, crowd_, time);
    for (const int body : rig.mobile) take_state(body, crowd_);
    for (Partition& partition : crowd_.partitions) {
        for (crowd::Pair& pair : partition.pairs) mark_stale(pair);
    }
    return crowd_.stage.state;
}

void CrowdSolver::sample(const Rig& given, double time, Detail detail, Snapshot& out) const {
    sample_crowd(rig_in_use(given, crowd_.stage), crowd_, time, detail, out);
}

State CrowdSolver::handover() const {
    State state = crowd_.stage.state;
    state.touching = touching_pairs(crowd_);
    return state;
}

bool CrowdSolver::settled() const {
    return !crowd_.stage.softened && crowd_.stage.spring_rows.empty() && quiet_steps_ >= enough_quiet_steps;
}

bool CrowdSolver::asleep() const {
    return crowd_.awake == 0 && crowd_.partitions.back().begin == crowd_.partitions.back().end;
}

int CrowdSolver::contacts() const {
    std::ptrdiff_t count = 0;
    for (const Partition& partition : crowd_.partitions)
        count += std::count_if(partition.pairs.begin(), partition.pairs.end(),
                               [](const crowd::Pair& pair) { return pair.points > 0; });
    return static_cast<int>(count);
}

}  // namespace freebody
