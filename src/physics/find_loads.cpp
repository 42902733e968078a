#include "physics/find_loads.hpp"

#include "physics/forces/effectors.hpp"
#include "physics/links/hinge.hpp"
#include "physics/links/rubbing.hpp"

namespace freebody {

void find_loads(const Rig& rig, const State& state, Frames frames, Loads& loads) {
    loads.bodies.assign(frames.size(), {});
    loads.heating = loads.power = 0;
    add_gravity_and_springs(rig, state, frames, loads);
    for (int i = 0; i < std::ssize(state.links); ++i) {
        if (Axle::is_at(rig, state, i)) Axle(rig, state, i, frames).add_loads(loads);
    }
    for (const int link : rig.rough_links) Rubs(rig, state, link, frames).add_loads(loads);
    add_effector_loads(rig, state, frames, loads);
    add_air_loads(rig, frames, loads);
    // A drive works against whatever acts on its body.
    for (const int i : rig.driven)
        loads.power -= dot(loads.bodies[i].force, frames[i].velocity) + dot(loads.bodies[i].torque, frames[i].spin);
}

}  // namespace freebody
