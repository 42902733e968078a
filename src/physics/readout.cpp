#include "physics/readout.hpp"

#include "physics/drives.hpp"
#include "physics/find_loads.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/forces/loads.hpp"
#include "physics/links/links.hpp"

namespace freebody {

void read_state(const Rig& rig, const State& state, Frames frames, Detail detail, Snapshot& snapshot) {
    snapshot.time = state.time;
    snapshot.bodies = state.bodies;
    for (const int i : rig.thrusters) {
        const int body = std::get<Thruster>(rig.model->effectors[i].kind).body;
        snapshot.bodies[body].mass_share = mass_share(rig, state, body);
    }
    snapshot.collisions = state.collisions;
    snapshot.exact = state.exact;
    if (detail == Detail::motion) return;

    read_links(rig, state, frames, snapshot);
    read_effectors(rig, state, frames, snapshot.effectors);
    const double kinetic = kinetic_energy(rig, state, frames);
    const double potential = potential_energy(rig, state, frames);
    const auto& [initial, thermal, work] = state.ledger;
    snapshot.energy = {kinetic, potential, thermal, work, (kinetic + potential - initial) + thermal - work};
    if (detail == Detail::links) return;

    snapshot.forces.clear();
    Loads loads{.record = &snapshot.forces};
    find_loads(rig, state, frames, loads);
    snapshot.accelerations.assign(frames.size(), {});
    snapshot.angular_accelerations.assign(frames.size(), {});
    for (const int i : rig.driven) {
        const DriveAcceleration now = acceleration_of(*rig.model->bodies[i].drive, state.time, state.piece);
        snapshot.accelerations[i] = now.linear;
        snapshot.angular_accelerations[i] = now.angular;
    }
}

void add_contact_force(const BodyPair& pair, Cause cause, const Vec3& force, const Vec3& point, Frames frames,
                       Snapshot& snapshot) {
    for (const int side : {0, 1}) {
        const int body = pair[side];
        const Vec3 own = side == 0 ? -force : force;
        snapshot.forces.push_back({body, cause, pair[1 - side], own, cross(point - frames[body].position, own), point});
    }
}

void add_contact_wrench(const BodyPair& pair, Cause cause, const Vec3& force, const Vec3& couple, const Vec3& point,
                        Frames frames, Snapshot& snapshot) {
    add_contact_force(pair, cause, force, point, frames, snapshot);
    snapshot.forces[snapshot.forces.size() - 2].torque -= couple;
    snapshot.forces.back().torque += couple;
}

}  // namespace freebody
