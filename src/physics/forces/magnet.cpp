#include <algorithm>

#include "math/portable.hpp"
#include "physics/forces/effectors.hpp"

namespace freebody {

void add_loads(const Magnet& magnet, const Scope& scope, Loads& loads) {
    const Model& model = *scope.rig.model;
    for (const int i : scope.rig.moving) {
        if (!model.bodies[i].magnetic) continue;
        const Vec3 offset = magnet.position - scope.frames[i].position;
        // A pull that stays finite has no direction at the very centre, so it always has a trace of a core.
        const double min_core = magnet.falloff <= 0 ? 1e-6 * hull_at(scope.rig, i).size : 0;
        const double distance = std::max({length(offset), magnet.core, min_core});
        const double pull = model.world.force_scale * magnet.strength * portable::pow(distance, -magnet.falloff);
        apply({i, Cause::effector, scope.index, Account::work, pull / distance * offset}, scope.frames, loads);
    }
}

double field_scale(const Magnet& magnet, const Vec3& centre, double body_size) {
    // Steps that shrank with the distance would never carry a body through a centre where the pull is finite.
    const double min = magnet.falloff <= 0 && magnet.core < 1e-3 * body_size ? body_size : magnet.core;
    return std::max(length(magnet.position - centre), min);
}

void add_boundaries(const Magnet& magnet, const Scope& scope, std::vector<Boundary>& boundaries) {
    for (const int i : scope.rig.moving) {
        if (!scope.rig.model->bodies[i].magnetic || magnet.core == 0) continue;
        boundaries.push_back({i, length(magnet.position - scope.frames[i].position) - magnet.core});
    }
}

}  // namespace freebody
