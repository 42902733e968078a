#include <algorithm>

#include "math/expr_rates.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/formulas.hpp"

namespace freebody {

void add_loads(const Push& push, const Scope& scope, Loads& loads) {
    if (!scope.rig.model->bodies[push.body].active) return;
    const double scale = scope.rig.model->world.force_scale;
    const auto now = [&](const std::array<Expr, 3>& formulas) { return vector_in(scope.piece, formulas, scope.time); };
    apply({push.body, Cause::effector, scope.index, Account::work, scale * now(push.force),
           scope.frames[push.body].axes * now(push.at), scale * now(push.torque)},
          scope.frames, loads);
    const auto ramps = [&](const Expr& formula) {
        return has_corners(formula) && rates_of(formula, scope.time, scope.piece.inside)[1] != 0;
    };
    if (std::any_of(push.force.begin(), push.force.end(), ramps) ||
        std::any_of(push.torque.begin(), push.torque.end(), ramps))
        loads.bodies[push.body].ramping = true;
}

}  // namespace freebody
