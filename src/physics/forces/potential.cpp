#include "physics/forces/effectors.hpp"
#include "physics/observing.hpp"

namespace freebody {

void add_loads(const Potential& potential, const Scope& scope, Loads& loads) {
    const Model& model = *scope.rig.model;
    const std::vector<double> slots = slots_for(potential.observed, scope.rig, scope.state, scope.frames);
    for (const int body : bodies_in(potential)) {
        const Vec3 force = model.world.force_scale * force_of(potential, slots, body);
        if (model.bodies[body].active) {
            apply({body, Cause::effector, scope.index, Account::potential, force}, scope.frames, loads);
        } else {
            loads.power -= dot(force, scope.frames[body].velocity);  // whatever moves it works against this
        }
    }
}

double stored_energy(const Potential& potential, const Scope& scope) {
    return evaluate(potential.energy, slots_for(potential.observed, scope.rig, scope.state, scope.frames));
}

}  // namespace freebody
