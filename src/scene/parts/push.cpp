#include <algorithm>

#include "physics/force_laws.hpp"
#include "physics/start.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

/// Only the formulas of the motion are tried: one of the time alone may have its pole just at the start.
bool starts_finite(const Model& model, const Push& push) {
    const std::vector<double> slots = starting_slots(model, push.observed);
    const auto is_sound = [&](const Expr& formula) {
        return !reads_motion(formula) || std::isfinite(evaluate(formula, slots));
    };
    return std::all_of(push.force.begin(), push.force.end(), is_sound) &&
           std::all_of(push.torque.begin(), push.torque.end(), is_sound);
}

EffectorKind compile_push(Compilation& work, const Fields& fields, const Lifetime& life) {
    const FaultWatch watch(work);
    if (!fields.has("force") && !fields.has("torque"))
        fields.refuse("force", "it is missing; a push needs a force or a torque");
    std::vector<Reading> readings(1);
    Push push{fields.body("body"), fields.vector_of_motion("force", readings),
              fields.vector_of_motion("torque", readings), fields.vector_in_time("at")};
    const char* key = std::any_of(push.force.begin(), push.force.end(), reads_motion) ? "force" : "torque";
    push.observed = observed_in(work, fields, key, readings);
    push.in_body_axes = fields.word("axes") == "body";
    if (watch.all_well() && life.from == 0 && !starts_finite(work.model, push)) {
        fields.refuse(key,
                      "it has no finite value at the start. For a given power, start the body moving, or limit the "
                      "force, as in min(5000, P/car.vx)");
    }
    std::vector<Expr*> formulas;
    for (std::size_t axis = 0; axis < 3; ++axis)
        formulas.insert(formulas.end(), {&push.force.at(axis), &push.torque.at(axis)});
    apply_throttle(work, fields, {}, formulas);
    return push;
}

}  // namespace

EffectorType type_of(std::type_identity<Push> /*kind*/) {
    using keys::Key, keys::body, keys::vector;
    return {
        "push",
        "push",
        {body("The body that is pushed."),
         vector("force", "Force", dimensions::force, "It may depend on the motion, as in `-0.5*ball.vx`.",
                Holds::vector_of_motion),
         vector("torque", "Torque", dimensions::energy, "Likewise.", Holds::vector_of_motion),
         vector("at", "At", dimensions::length, "Where the force acts, in the body's own axes.", Holds::vector_in_time),
         Key("axes", "Axes", Holds::word, "Of the force and the torque. The body's turn with it.")
             .among({"world", "body"})
             .fallback("\"world\""),
         throttle_key(), record_key()},
        compile_push};
}

}  // namespace freebody
