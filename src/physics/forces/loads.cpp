#include "physics/forces/loads.hpp"

#include <algorithm>

#include "physics/forces/effectors.hpp"
#include "physics/forces/spring.hpp"

namespace freebody {
namespace {

/// Calls `visit(a, b, G m₁ m₂)` for each pair that attracts and is not wholly fixed.
template <class Visit>
void each_attraction(const Rig& rig, Visit visit) {
    const Model& model = *rig.model;
    if (model.world.gravitation == 0) return;
    for (const int a : rig.moving) {
        for (int b = 0; b < std::ssize(model.bodies); ++b) {
            const Body& other = model.bodies[b];
            if (other.mass == 0 || (other.active && b <= a)) continue;
            visit(a, b, model.world.gravitation * model.bodies[a].mass * other.mass);
        }
    }
}

void add_gravitation(const Rig& rig, Frames frames, Loads& loads) {
    // A crowd's pulls are recorded as one for each body: a list of pairs would outgrow memory.
    constexpr std::size_t max_listed = 64;
    std::vector<Vec3> totals(rig.model->world.gravitation != 0 && frames.size() > max_listed ? frames.size() : 0);
    each_attraction(rig, [&](int a, int b, double strength) {
        const Vec3 offset = frames[b].position - frames[a].position;
        const double distance = length(offset);
        const Vec3 pull = strength / square(distance) * (offset / distance);
        if (totals.empty()) {
            apply({a, Cause::gravitation, b, Account::potential, pull}, frames, loads);
            apply({b, Cause::gravitation, a, Account::potential, -pull}, frames, loads);
        } else {
            totals[a] += pull;
            totals[b] -= pull;
        }
    });
    for (int body = 0; body < std::ssize(totals); ++body) {
        apply({body, Cause::gravitation, -1, Account::potential, totals[body]}, frames, loads);
    }
}

template <class Visit>
void each_spring(const Rig& rig, const State& state, Visit visit) {
    for (int i = 0; i < std::ssize(state.links); ++i) {
        const auto* spring = std::get_if<Spring>(&rig.model->links[i].kind);
        if (spring != nullptr && state.links[i].exists) visit(*spring, i, state.links[i].length);
    }
}

Vec3 weight_of(const Model& model, int body) {
    return model.world.force_scale * model.bodies[body].mass * model.world.gravity;
}

}  // namespace

void add_gravity_and_springs(const Rig& rig, const State& state, Frames frames, Loads& loads) {
    const Model& model = *rig.model;
    if (model.world.gravity != Vec3{}) {
        for (const int i : rig.moving)
            apply({i, Cause::weight, -1, Account::potential, weight_of(model, i)}, frames, loads);
    }
    add_gravitation(rig, frames, loads);
    each_spring(rig, state, [&](const Spring& spring, int link, double rest) {
        if (std::binary_search(loads.springs_left_out.begin(), loads.springs_left_out.end(), link)) return;
        add_spring_loads(spring, link, rest, frames, loads);
    });
}

void add_air_drag(const Rig& rig, Frames frames, Loads& loads) {
    const Air& air = rig.model->world.air;
    if (!air.resistance) return;
    const Account account = air.wind == Vec3{} ? Account::thermal : Account::work;
    for (const int i : rig.moving) {
        const double density = air.density * loads.bodies[i].share_of_air * loads.bodies[i].share_dry;
        if (density == 0) continue;
        apply({i, Cause::drag, -1, account, drag_force(rig.model->bodies[i], density, air.wind - frames[i].velocity)},
              frames, loads);
    }
}

void apply(const Applied& applied, Frames frames, Loads& loads) {
    if (applied.body == the_world) return;
    const BodyFrame& frame = frames[applied.body];
    const Vec3 torque = cross(applied.arm, applied.force) + applied.couple;
    Load& load = loads.bodies[applied.body];
    load.force += applied.force;
    load.torque += torque;
    load.gross += length(applied.force);
    const double power = dot(applied.force, frame.velocity) + dot(torque, frame.spin);
    if (applied.account == Account::thermal) loads.heating -= power;
    if (applied.account == Account::work) loads.power += power;
    if (loads.record == nullptr) return;
    loads.record->push_back(
        {applied.body, applied.cause, applied.source, applied.force, torque, frame.position + applied.arm});
}

double potential_energy(const Rig& rig, const State& state, Frames frames) {
    double energy = effector_energy(rig, state, frames);
    for (const int i : rig.moving) energy -= dot(weight_of(*rig.model, i), frames[i].position);
    each_attraction(rig, [&](int a, int b, double strength) {
        energy -= strength / length(frames[b].position - frames[a].position);
    });
    each_spring(rig, state, [&](const Spring& spring, int /*link*/, double rest) {
        energy += spring_energy(spring, rest, frames);
    });
    return energy;
}

double kinetic_energy(const Rig& rig, Frames frames) {
    double twice = 0;
    for (const int i : rig.moving) {
        const Body& body = rig.model->bodies[i];
        const Vec3 spin = transposed_times(frames[i].axes, frames[i].spin);
        twice += body.mass * dot(frames[i].velocity, frames[i].velocity) + dot(spin, body.inertia * spin);
    }
    return twice / 2;
}

}  // namespace freebody
