// The keys of effectors.
#include "scene/table/keys.hpp"

namespace freebody::keys {

namespace {

Key density() { return number("density", "Density", kinds::density, not_negative, "Of the liquid.").fallback("1000"); }

Keys tank_keys() {
    return {
        position("Of its centre."),
        size("Full edge lengths.").required(),
        density(),
        number("level", "Level", kinds::length, not_negative, "Of the liquid at first, above the bottom.")
            .otherwise("full"),
        number("hole_height", "Height of hole", kinds::length, not_negative, "Above the bottom, in the +x wall.")
            .fallback("0"),
        number("hole_radius", "Radius of hole", kinds::length, not_negative, "With 0 there is no hole.")
            .fallback("0.01"),
        number("opens", "Opens at", kinds::time, not_negative, "The hole is plugged until this time.").fallback("0"),
        flag("refilled", "Refilled", false, "The level stays, so the jet is steady."),
        number("floor", "Floor", kinds::length, {}, "The y at which the jet lands.")
            .otherwise("the ground below, else its bottom")
            .rare()};
}

Keys pipe_keys() {
    const Table* section = table(
        "section", {number("radius", "Radius", kinds::length, positive, "Of the bore.").required(),
                    number("length", "Length", kinds::length, positive, "Of its straight part.").fallback("1"),
                    number("height", "Height", kinds::length, {}, "Of its middle, along the pipe's y.").fallback("0")});
    return {position("Of the inlet. The pipe runs along its +x."),
            rotation(),
            Key("sections", "Sections", Holds::list, "Its straight parts, from the inlet on. Smooth tapers join them.")
                .with(section)
                .required(),
            number("speed", "Speed", kinds::speed, {}, "Of the liquid in the first section.").fallback("1"),
            number("flow", "Flow rate", combine(kinds::volume, kinds::time, -1), {}, "In place of `speed`.").rare(),
            number("pressure", "Pressure", kinds::pressure, {}, "In the first section, above the atmosphere's.")
                .fallback("10000"),
            density()};
}

}  // namespace

const Table* effector_table() {
    const Key centre = position("Of its centre.");
    const Key extent = size("Full edge lengths.").required();
    return family(
        "effector", name_and_type(),
        {{"push",
          {body("The body that is pushed."),
           vector("force", "Force", kinds::force, "In world axes.", Holds::vector_in_time),
           vector("torque", "Torque", kinds::energy, "In world axes.", Holds::vector_in_time),
           vector("at", "At", kinds::length, "Where the force acts, in the body's own axes.", Holds::vector_in_time)}},
         {"fan",
          {centre, rotation(), extent,
           number("speed", "Speed", kinds::speed, {}, "Of the air, along the region's +x.").required(),
           flag("steady", "Steady", false, "Leaves out the body's own velocity, so the force is constant.")}},
         {"magnet",
          {centre, number("strength", "Strength", kinds::force, {}, "The pull at 1 m; negative repels.").required(),
           number("falloff", "Falloff", kinds::plain, {}, "The pull goes as distance to the power of minus this.")
               .fallback("2"),
           number("core", "Core", kinds::length, not_negative, "Inside it the pull falls linearly to zero.")
               .fallback("0.05")}},
         {"pad",
          {centre, rotation(),
           Key("size", "Size", Holds::pair, "Of the plate, which faces its +y.").of(kinds::length, positive).required(),
           stiffness("Force for each metre of depth.")}},
         {"fluid",
          {centre, extent, density(), flag("resistance", "Resistance", true, "The liquid drags on what is submerged."),
           flag("round", "Round", false, "Makes it the widest upright cylinder that fits in its size.").rare()}},
         {"tank", tank_keys()},
         {"pipe", pipe_keys()}},
        lifetime_and_parent());
}

}  // namespace freebody::keys
