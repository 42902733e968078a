#include "physics/state.hpp"

#include <algorithm>

#include "physics/drives.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/formulas.hpp"
#include "physics/knots.hpp"
#include "physics/links/joint.hpp"
#include "physics/links/links.hpp"
#include "physics/liquids.hpp"
#include "physics/passing.hpp"
#include "physics/totals.hpp"

namespace freebody {

State state_as_written(const Rig& rig) {
    const Model& model = *rig.model;
    State state;
    for (const Body& body : model.bodies) {
        state.bodies.push_back(
            {body.pose, can_move(body) ? body.velocity : Vec3{}, body.active && body.rotates ? body.spin : Vec3{}});
    }
    state.links.resize(model.links.size());
    state.effectors.resize(model.effectors.size());
    state.fired.assign(model.triggers.size(), infinity);
    update_switches(rig, state);
    release_thin_pairs(rig, state);
    std::vector<BodyFrame> frames = rig.knots.empty() ? std::vector<BodyFrame>() : frames_of(state.bodies);
    settle_knots(rig, state, frames);
    state.ledger = {};
    return state;
}

Lifetime lived(const Lifetime& life, const State& state) {
    return {life.from_trigger == no_trigger ? life.from : state.fired[life.from_trigger],
            life.until_trigger == no_trigger ? life.until : state.fired[life.until_trigger]};
}

double next_switch(const Rig& rig, const State& state) {
    double next = next_scheduled(rig, state.time);
    const auto consider = [&](double time) {
        if (time > state.time) next = std::min(next, time);
    };
    consider(state.piece.until);
    for (std::size_t i = 0; i < state.effectors.size(); ++i) {
        const auto* tank = std::get_if<Tank>(&rig.model->effectors[i].kind);
        if (tank == nullptr || !state.effectors[i].exists) continue;
        consider(tank->opens);
        consider(drained_at(rig.model->world, *tank, state.effectors[i].since));
    }
    for (const int i : rig.thrusters) {
        const Effector& effector = rig.model->effectors[i];
        consider(burnout_time(std::get<Thruster>(effector.kind), lived(effector.life, state)));
    }
    return next;
}

bool is_passing(const State& state, const BodyPair& pair) {
    return std::binary_search(state.passing.begin(), state.passing.end(), pair);
}

bool can_collide(const Rig& rig, const State& state, const BodyPair& pair) {
    if (is_passing(state, pair)) return false;
    const auto [first, last] = rig.joining_links.equal_range(pair);
    if (std::any_of(first, last, [&](const auto& entry) { return state.links[entry.second].exists; })) return false;
    return std::none_of(state.bonds.begin(), state.bonds.end(),
                        [&](const Bond& bond) { return bond.joint.bodies == pair; });
}

void update_switches(const Rig& rig, State& state) {
    update_piece(rig, state);
    follow_drives(rig, state);
    if (state.links.empty() && state.effectors.empty() && rig.tracks.empty() && state.passing.empty()) return;
    const std::vector<BodyFrame> frames = frames_of(state.bodies);
    update_links(rig, frames, state);
    update_effectors(rig, frames, state);
    update_passing(rig, frames, state);
}

void apply_throw(const Rig& rig, const Throw& thrown, State& state) {
    const Body& body = rig.model->bodies[thrown.body];
    if (!body.active) return;
    BodyState& now = state.bodies[thrown.body];
    const Vec3 spin = body.rotates ? thrown.spin.value_or(now.spin) : now.spin;
    const double share = mass_share(rig, state, thrown.body);
    const Vec3 linear = share * body.mass * (thrown.velocity - now.velocity);
    const Vec3 angular =
        share * rotate(now.pose.rotation, body.inertia * rotate(inverse(now.pose.rotation), spin - now.spin));
    const double work = (dot(linear, thrown.velocity + now.velocity) + dot(angular, spin + now.spin)) / 2;
    state.ledger.work += work;
    const Total done{thrown.body, Cause::hand, -1, linear, angular + cross(now.pose.position, linear), work};
    if (state.impacts) add_totals({&done, 1}, *state.impacts);
    now.velocity = thrown.velocity;
    now.spin = spin;
}

void add_bond(State& state, const BodyPair& pair, const Vec3& point, const Vec3& normal) {
    state.bonds.push_back({joint_at(state.bodies, pair, point, normal)});
}

}  // namespace freebody
