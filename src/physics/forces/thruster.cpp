#include <algorithm>

#include "physics/forces/effectors.hpp"

namespace freebody {

void add_loads(const Thruster& thruster, const Scope& scope, Loads& loads) {
    if (!scope.now.burning) return;
    const Body& body = scope.rig.model->bodies[thruster.body];
    const BodyFrame& frame = scope.frames[thruster.body];
    apply({thruster.body, Cause::effector, scope.index, Account::work, -thruster.rate * (frame.axes * thruster.exhaust),
           frame.axes * thruster.at},
          scope.frames, loads);
    loads.bodies[thruster.body].ramping = true;
    // What is thrown out takes its share of the body's energy with it.
    const Vec3 spin = transposed_times(frame.axes, frame.spin);
    const double kinetic = (dot(frame.velocity, frame.velocity) + dot(spin, body.inertia * spin) / body.mass) / 2;
    loads.power -=
        thruster.rate * (kinetic + gravitational_potential(scope.rig, scope.state, scope.frames, thruster.body));
}

double burnout_time(const Thruster& thruster, const Lifetime& life) {
    return std::min(life.until, std::max(0.0, life.from) + (thruster.rate > 0 ? thruster.fuel / thruster.rate : 0));
}

double mass_share_left(const Rig& rig, const State& state, int body) {
    double spent = 0;
    for (const int index : rig.thrusters) {
        const Effector& effector = rig.model->effectors[index];
        const auto& thruster = std::get<Thruster>(effector.kind);
        const Lifetime life = lived(effector.life, state);
        const double burn = std::min(state.time, burnout_time(thruster, life)) - std::max(0.0, life.from);
        if (thruster.body == body && burn > 0) spent += thruster.rate * burn;
    }
    return spent > 0 ? 1 - spent / rig.model->bodies[body].mass : 1;
}

}  // namespace freebody
