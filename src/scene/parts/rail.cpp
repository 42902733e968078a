#include <cmath>

#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

LinkKind compile_rail(Compilation& work, const Fields& fields, const Lifetime& life) {
    Rail rail{fields.body("body"), fields.direction("direction")};
    if (fields.has("along")) rail.along = fields.body("along");
    if (rail.along != the_world && rail.along == rail.body) fields.refuse("along", "a body cannot slide along itself");
    rail.friction = friction_of(work, fields).value_or(Friction{});
    if (!fields.has("motion")) return rail;
    if (rail.friction != Friction{})
        fields.refuse("friction",
                      R"(a rail with a "motion" cannot have friction too, as that would change nothing; remove one)");
    rail.motion = fields.number_in_time("motion");
    if (life.from == 0 && !std::isfinite(evaluate(*rail.motion, std::array{0.0})))
        fields.refuse("motion", "it has no value at t = 0");
    return rail;
}

}  // namespace

LinkType type_of(std::type_identity<Rail> /*kind*/) {
    using keys::Key, keys::body, keys::direction;
    return {"rail",
            "normal",
            {body("The body that slides."),
             direction("direction", "Direction", "Of the line, in world axes at the start.").required(),
             Key("along", "Along", Holds::name, "The body in which the line is fixed, and with which it turns.")
                 .otherwise("the world"),
             Key("motion", "Motion", Holds::number_in_time, "Drives it: the distance that it has moved along the line.")
                 .of(dimensions::length)
                 .otherwise("it slides freely"),
             keys::friction().otherwise("none")},
            compile_rail,
            {{"normal", Quantity::rail_normal, dimensions::force, Detail::forces,
              [](const Reading& r, const Model&, const Snapshot& now) { return now.links[r.subject].normal; }},
             {"friction", Quantity::rail_friction, dimensions::force, Detail::forces,
              [](const Reading& r, const Model&, const Snapshot& now) { return now.links[r.subject].friction; }}}};
}

}  // namespace freebody
