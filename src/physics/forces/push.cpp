#include <algorithm>

#include "math/expr_rates.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/observing.hpp"

namespace freebody {

void add_loads(const Push& push, const Scope& scope, Loads& loads) {
    if (!scope.rig.model->bodies[push.body].active) return;
    const State& state = scope.state;
    const double scale = scope.rig.model->world.force_scale;
    const auto [force, torque, arm] = wrench_of(push, slots_for(push.observed, scope.rig, state, scope.frames),
                                                scope.frames[push.body].axes, &state.piece);
    apply({push.body, Cause::effector, scope.index, Account::work, scale * force, arm, scale * torque}, scope.frames,
          loads);
    const auto ramps = [&](const Expr& formula) {
        return has_corners(formula) && !reads_motion(formula) &&
               rates_of(formula, state.time, state.piece.inside)[1] != 0;
    };
    if (std::any_of(push.force.begin(), push.force.end(), ramps) ||
        std::any_of(push.torque.begin(), push.torque.end(), ramps))
        loads.bodies[push.body].ramping = true;
}

}  // namespace freebody
