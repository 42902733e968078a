#include <algorithm>

#include "math/portable.hpp"
#include "physics/forces/effectors.hpp"

namespace freebody {

void add_loads(const Magnet& magnet, const Scope& scope, Loads& loads) {
    const Model& model = *scope.rig.model;
    for (const int i : scope.rig.moving) {
        if (!model.bodies[i].magnetic) continue;
        const Vec3 offset = magnet.position - scope.frames[i].position;
        const double distance = std::max(length(offset), magnet.core);
        const double pull = model.world.force_scale * magnet.strength * portable::pow(distance, -magnet.falloff);
        apply({i, Cause::effector, scope.index, Account::work, pull / distance * offset}, scope.frames, loads);
    }
}

void add_boundaries(const Magnet& magnet, const Scope& scope, std::vector<Boundary>& boundaries) {
    for (const int i : scope.rig.moving) {
        if (!scope.rig.model->bodies[i].magnetic) continue;
        boundaries.push_back({i, length(magnet.position - scope.frames[i].position) - magnet.core});
    }
}

}  // namespace freebody
