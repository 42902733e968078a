// The keys of effectors.
#include "scene/table/keys.hpp"

namespace freebody::keys {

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
          {centre, extent,
           number("density", "Density", kinds::density, not_negative, "Of the liquid.").fallback("1000"),
           flag("resistance", "Resistance", true, "The liquid drags on what is submerged.")}}},
        lifetime_and_parent());
}

}  // namespace freebody::keys
