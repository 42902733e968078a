#include "physics/alteration.hpp"

#include <algorithm>

#include "physics/depenetration.hpp"
#include "physics/forces/loads.hpp"

namespace freebody {

State carried_over(State state, const Rig& from, const Rig& to, const std::vector<Relocation>& relocations) {
    const double before = mechanical_energy(from, state, frames_of(state.bodies));
    std::vector<bool> changed(state.bodies.size());
    for (std::size_t i = 0; i < changed.size(); ++i) {
        const Body& was = from.model->bodies[i];
        const Body& is = to.model->bodies[i];
        changed[i] = was.active != is.active || was.collides != is.collides;
        if (was.active && !is.active) state.bodies[i].velocity = state.bodies[i].spin = {};
    }
    for (const Relocation& relocation : relocations) {
        state.bodies[relocation.body].pose.position = relocation.position;
        changed[relocation.body] = true;
    }
    std::erase_if(state.touching, [&](const BodyPair& pair) { return changed[pair[0]] || changed[pair[1]]; });
    if (!state.exact || std::find(changed.begin(), changed.end(), true) != changed.end()) depenetrate(to, state);
    update_switches(to, state);
    state.ledger.work += mechanical_energy(to, state, frames_of(state.bodies)) - before;
    return state;
}

}  // namespace freebody
