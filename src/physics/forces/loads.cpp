#include "physics/forces/loads.hpp"

#include <algorithm>

#include "physics/forces/effectors.hpp"
#include "physics/forces/gravitation.hpp"
#include "physics/forces/spring.hpp"

namespace freebody {
namespace {

template <class Visit>
void each_spring(const Rig& rig, const State& state, Visit visit) {
    for (int i = 0; i < std::ssize(state.links); ++i) {
        const auto* spring = std::get_if<Spring>(&rig.model->links[i].kind);
        if (spring != nullptr && state.links[i].exists) visit(*spring, i, state.links[i].length);
    }
}

Vec3 weight_of(const Rig& rig, const State& state, int body) {
    return rig.model->world.force_scale * mass_of(rig, state, body) * rig.model->world.gravity;
}

/// On the part of a body that no liquid covers.
void add_air_buoyancy(const Rig& rig, int body, Frames frames, Loads& loads) {
    const World& world = rig.model->world;
    const Load& load = loads.bodies[body];
    const double whole = volume(rig.model->bodies[body].shape);
    const double dry = whole - load.wet_volume;
    if (dry <= 1e-12 * whole) return;
    const Vec3 lift = -world.force_scale * world.air.density * dry * world.gravity;
    apply({body, Cause::buoyancy, -1, Account::work, lift, -load.wet_moment / dry}, frames, loads);
}

}  // namespace

void add_gravity_and_springs(const Rig& rig, const State& state, Frames frames, Loads& loads) {
    const Model& model = *rig.model;
    if (model.world.gravity != Vec3{}) {
        for (const int i : rig.moving)
            apply({i, Cause::weight, -1, Account::potential, weight_of(rig, state, i)}, frames, loads);
    }
    add_gravitation(rig, state, frames, loads);
    each_spring(rig, state, [&](const Spring& spring, int link, double rest) {
        if (std::binary_search(loads.springs_left_out.begin(), loads.springs_left_out.end(), link)) return;
        add_spring_loads(spring, link, rest, frames, loads);
    });
}

void add_air_loads(const Rig& rig, Frames frames, Loads& loads) {
    const Air& air = rig.model->world.air;
    for (std::size_t i = 0; air.buoyancy && i < rig.moving.size(); ++i)
        add_air_buoyancy(rig, rig.moving[i], frames, loads);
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
    for (const int i : rig.moving) energy -= dot(weight_of(rig, state, i), frames[i].position);
    energy += binding_energy(rig, state, frames);
    for (std::size_t i = 0; i < state.links.size(); ++i)
        energy += elastic_energy(rig.model->links[i], state.links[i], frames);
    return energy;
}

double kinetic_energy(const Rig& rig, const State& state, Frames frames) {
    double twice = 0;
    for (const int i : rig.moving) {
        const Body& body = rig.model->bodies[i];
        const Vec3 spin = transposed_times(frames[i].axes, frames[i].spin);
        twice += mass_share(rig, state, i) *
                 (body.mass * dot(frames[i].velocity, frames[i].velocity) + dot(spin, body.inertia * spin));
    }
    return twice / 2;
}

}  // namespace freebody
