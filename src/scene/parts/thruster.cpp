#include "scene/number.hpp"
#include "scene/parts/shared.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

double thrust_of(const Reading& reading, const Model& model, const Snapshot& now) {
    return now.effectors[reading.subject].burn *
           length(std::get<Thruster>(model.effectors[reading.subject].kind).exhaust);
}

EffectorKind compile_thruster(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    const FaultWatch watch(work);
    Thruster thruster{fields.body("body"), fields.number("rate"), fields.vector("exhaust"), fields.number("fuel"),
                      fields.vector("at")};
    if (!watch.all_well()) return thruster;
    const Body& body = work.model.bodies[thruster.body];
    const std::string name = in_quotes(work.words.names.bodies[thruster.body]);
    double fuel = thruster.fuel;
    for (const Effector& earlier : work.model.effectors) {
        const auto* other = std::get_if<Thruster>(&earlier.kind);
        fuel += other != nullptr && other->body == thruster.body ? other->fuel : 0;
    }
    if (!body.active) {
        fields.refuse("body", name + " is passive, so nothing can push it");
    } else if (fuel > body.mass * (1 - 1e-9)) {
        fields.refuse("fuel", "the fuel is part of the mass of " + name + ", so it must be less than " +
                                  format_rounded(body.mass) + " kg in all, not " + format_rounded(fuel) + " kg");
    }
    return thruster;
}

}  // namespace

EffectorType type_of(std::type_identity<Thruster> /*kind*/) {
    using keys::body, keys::not_negative, keys::number, keys::vector;
    return {
        "thruster",
        "thrust",
        {body("The body whose mass it throws out."),
         number("rate", "Rate", dimensions::damping, not_negative, "At which it throws it.").in("kg/s").required(),
         vector("exhaust", "Exhaust", dimensions::speed, "Its velocity, relative to the body and in the body's axes.")
             .required(),
         number("fuel", "Fuel", dimensions::mass, not_negative, "The part of the body's mass that it can throw.")
             .required(),
         vector("at", "At", dimensions::length, "Where the thrust acts, in the body's own axes.").rare()},
        compile_thruster,
        {{"thrust", Quantity::thrust, dimensions::force, Detail::links, thrust_of}}};
}

}  // namespace freebody
