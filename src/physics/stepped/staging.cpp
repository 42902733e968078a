#include "physics/stepped/staging.hpp"

#include <algorithm>
#include <utility>

#include "physics/find_loads.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/stepped/constraints.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody::stepped {
namespace {

SteppedBody stepped_body(const Body& body) {
    SteppedBody stepped{.driven = body.drive.has_value(), .awake = body.active};
    if (std::holds_alternative<Ground>(body.shape)) return stepped;
    stepped.length_scale = std::sqrt(min_dimension(body.shape) * longest_dimension(body.shape));
    stepped.sweep = std::holds_alternative<Sphere>(body.shape) ? 0 : bounding_radius(body.shape);
    stepped.isotropic = body.inertia == body.inertia.x.x * diagonal({1, 1, 1});
    return stepped;
}

}  // namespace

void set_stage(const Rig& rig, State state, Stage& stage) {
    state.exact = false;
    for (LinkState& link : state.links) hold_all(link);
    stage.tuning = tuning_for(rig.moving.size());
    stage.savings = stage.tuning.max_savings;
    stage.frames = frames_of(state.bodies);
    for (int i = 0; i < std::ssize(state.bodies); ++i) {
        stage.bodies.push_back(stepped_body(rig.model->bodies[i]));
        stage.mobilities.push_back({rig.bodies[i].inverse_mass, inverse_inertia(rig, i, stage.frames[i].axes)});
    }
    stage.softened = softened_rig(rig, stage);
    if (stage.softened) {
        const Rig& softer = *stage.softened;
        for (const int i : rig.moving)
            stage.mobilities[i] = {softer.bodies[i].inverse_mass, inverse_inertia(softer, i, stage.frames[i].axes)};
        state.ledger.work += mechanical_energy(softer, state, stage.frames) -
                             mechanical_energy(rig, state, stage.frames) + effector_energy(rig, state, stage.frames) -
                             effector_energy(softer, state, stage.frames);
        state.ledger.thermal +=
            effector_energy(rig, state, stage.frames) - effector_energy(softer, state, stage.frames);
    }
    stage.state = std::move(state);
}

Failure too_fast(const Rig& rig, double time, const StepLimit& step_limit) {
    return blow_up_unless(rig, time, [&](int body) { return step_limit.body != the_world && body != step_limit.body; })
        .value_or(Failure{Trouble::blow_up, time});
}

bool can_afford(const Rig& rig, double step, Stage& stage) {
    const double debt = stage.debt = std::max(0.0, stage.debt + 1 - 1e6 * step);
    return debt <= 1e5 || debt * static_cast<double>(rig.moving.size()) <= 1e6;
}

double end_before(double scheduled, double now, double end) {
    // Two even steps are better than a whole one and a sliver.
    if (scheduled > end && scheduled < end + (end - now) / 4) return (now + scheduled) / 2;
    return std::min(end, scheduled);
}

std::optional<Failure> weigh_loads(const Rig& rig, Frames frames, Stage& stage) {
    find_loads(rig, stage.state, frames, stage.loads);
    for (const int index : rig.thrusters) {
        const int i = std::get<Thruster>(rig.model->effectors[index].kind).body;
        const double gain = 1 / mass_share(rig, stage.state, i);
        stage.mobilities[i] = {gain * rig.bodies[i].inverse_mass, gain * inverse_inertia(rig, i, frames[i].axes)};
    }
    const std::vector<Load>& loads = stage.loads.bodies;
    double gross = 0;
    double mass = 0;
    for (const int i : rig.moving) {
        gross += loads[i].gross;
        mass += rig.model->bodies[i].mass;
    }
    double driven = 0;
    for (const int i : rig.driven) driven = std::max(driven, stage.bodies[i].pull);
    for (const int i : rig.moving) {
        SteppedBody& body = stage.bodies[i];
        // A body with no load of its own may be pressed by others.
        body.pull = std::max({loads[i].gross * rig.bodies[i].inverse_mass, gross / mass, driven});
    }
    return blow_up_unless(rig, stage.state.time, [&](int body) {
        return is_bounded(loads[body].force) && is_bounded(loads[body].torque) &&
               is_bounded(stage.bodies[body].change.velocity + stage.bodies[body].change.spin);
    });
}

void book_loads(double duration, Stage& stage) {
    stage.state.ledger.thermal += duration * stage.loads.heating;
    stage.state.ledger.work += duration * stage.loads.power;
    for (std::size_t i = 0; i < stage.loads.draining.size(); ++i)
        stage.state.effectors[i].lost += duration * stage.loads.draining[i];
}

std::optional<Failure> misfit_links(const Rig& rig, const Stage& stage) {
    Failure failure{Trouble::links_contradict, stage.state.time};
    const LinkRows& rows = stage.link_rows;
    for (int row = 0; row < row_count(rows); ++row) {
        const int link = link_of_row(rows, stage.state, row);
        if (link < 0 || std::max(0.0, lived(rig.model->links[link].life, stage.state).from) != stage.state.time)
            continue;
        if (link_error(stage, row) <= 1e-3 * rows.rows[row].size) continue;
        failure.links.push_back(link);
        for (const Term& term : terms_of(rows, row)) failure.bodies.push_back(term.body);
    }
    for (std::vector<int>* list : {&failure.links, &failure.bodies}) {
        std::sort(list->begin(), list->end());
        list->erase(std::unique(list->begin(), list->end()), list->end());
    }
    return failure.links.empty() ? std::nullopt : std::optional(failure);
}

bool zones_differ(const State& a, const State& b) {
    return !std::equal(a.effectors.begin(), a.effectors.end(), b.effectors.begin(),
                       [](const EffectorState& p, const EffectorState& q) { return p.zones == q.zones; });
}

}  // namespace freebody::stepped
