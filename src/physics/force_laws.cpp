#include "physics/force_laws.hpp"

#include <algorithm>

#include "math/expr_rates.hpp"
#include "physics/formulas.hpp"

namespace freebody {

double observed_of(const Observed& observed, const BodyState& body) {
    using Of = Observed::Of;
    if (observed.of == Of::angle) return body.angle;
    const Vec3& vector = observed.of == Of::position   ? body.pose.position
                         : observed.of == Of::velocity ? body.velocity
                                                       : body.spin;
    return observed.axis < 0 ? length(vector) : vector[observed.axis];
}

std::vector<double> slots_for(std::span<const Observed> observed, const Snapshot& now) {
    std::vector<double> slots{now.time};
    for (const Observed& each : observed)
        slots.push_back(each.of == Observed::Of::length ? now.links[each.subject].length
                                                        : observed_of(each, now.bodies[each.subject]));
    return slots;
}

bool reads_time(const Expr& formula) {
    return std::any_of(formula.code.begin(), formula.code.end(),
                       [](const Instruction& step) { return step.op == Op::slot && step.slot == 0; });
}

bool reads_motion(const Expr& formula) {
    return std::any_of(formula.code.begin(), formula.code.end(),
                       [](const Instruction& step) { return step.op == Op::slot && step.slot > 0; });
}

PushWrench wrench_of(const Push& push, std::span<const double> slots, const Mat3& axes, const Piece* piece) {
    const auto value = [&](const Expr& formula) {
        return piece != nullptr && !reads_motion(formula) ? value_in(*piece, formula, slots[0])
                                                          : evaluate(formula, slots);
    };
    const auto vector = [&](const std::array<Expr, 3>& formulas, bool is_own) {
        const Vec3 written{value(formulas[0]), value(formulas[1]), value(formulas[2])};
        return is_own ? axes * written : written;
    };
    return {vector(push.force, push.in_body_axes), vector(push.torque, push.in_body_axes), vector(push.at, true)};
}

Vec3 force_of(const Potential& potential, std::span<const double> slots, int body) {
    Vec3 force;
    for (int i = 0; i < std::ssize(potential.observed); ++i) {
        const Observed& place = potential.observed[i];
        if (place.subject == body) force[place.axis] -= partials_of(potential.energy, slots, i + 1)[1];
    }
    return force;
}

std::vector<int> bodies_in(const Potential& potential) {
    std::vector<int> bodies;
    bodies.reserve(potential.observed.size());
    for (const Observed& place : potential.observed) bodies.push_back(place.subject);
    std::sort(bodies.begin(), bodies.end());
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    return bodies;
}

}  // namespace freebody
