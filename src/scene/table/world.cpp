// The keys of the world, and of how it is first shown.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* world_table() {
    const Table* air = table(
        "air",
        {number("density", "Density", dimensions::density, not_negative, "Of the air, in fans too.").fallback("1.2"),
         vector("wind", "Wind", dimensions::speed, "The air's velocity."),
         flag("resistance", "Air resistance", false, "Bodies feel drag from the air."),
         flag("buoyancy", "Air buoyancy", false, "The air bears each body up.")});
    return table(
        "world",
        {vector("gravity", "Gravity", dimensions::acceleration,
                "The downward field, or a vector. It is 0 by default with `gravitation`.", Holds::number_or_vector)
             .fallback("9.8"),
         number("duration", "Duration", dimensions::time, not_negative, "How long to run.").fallback("5"),
         number("force_scale", "Force scale", dimensions::plain, {},
                "Multiplies weight and each effector's force, and their potential energy.")
             .fallback("1"),
         Key("gravitation", "Gravitation", Holds::flag_or_number,
             "Bodies attract each other. `true` takes G = 6.6743e-11; a number sets G. A "
             "passive sphere must state its mass, or 0.")
             .of(dimensions::gravitation, not_negative)
             .fallback("false"),
         Key("air", "Air", Holds::section, "Its density, wind, resistance and buoyancy.").with(air),
         Key("start", "Start", Holds::word, "With `balanced`, bodies first move to the nearest stable equilibrium.")
             .among({"placed", "balanced"})
             .fallback("\"placed\""),
         flag("sleep", "Sleep", true, "The stepped solver may skip bodies at rest.").rare()});
}

const Table* view_table() {
    const Table* camera =
        table("camera", {required_point("position", "Location", "Where the camera starts."),
                         vector("target", "Target", dimensions::length, "The point that it looks at and orbits.")});
    const Table* frames = table(
        "frames", {Key("first", "First frame", Holds::whole_number, "Frame 0 is t = 0, and there are 60 a second.")
                       .of(dimensions::plain, {0, 1e12})
                       .fallback("0"),
                   Key("last", "Last frame", Holds::whole_number, "Playback goes back to the first after it.")
                       .of(dimensions::plain, {1, 1e12})
                       .otherwise("the duration's end")});
    return table(
        "view",
        {number("distance", "Camera distance", dimensions::length, positive, "From the camera's target, at the start.")
             .otherwise("automatic"),
         number("near", "Near clipping", dimensions::length, positive, "Nothing nearer to the camera is drawn.")
             .otherwise("automatic"),
         number("far", "Far clipping", dimensions::length, positive, "Nothing farther from the camera is drawn.")
             .otherwise("automatic"),
         Key("background", "Background", Holds::color, "The color of the sky.").otherwise("the theme's"),
         Key("frames", "Frame range", Holds::section, "Playback loops over it.").with(frames).otherwise("plays once"),
         Key("figures", "Figures", Holds::whole_number, "Significant figures of the readings on screen.")
             .of(dimensions::plain, {1, 15})
             .fallback("3"),
         flag("velocity_arrows", "Velocity arrows", false, "Draws each moving body's velocity."),
         Key("camera", "Camera", Holds::section, "Where the view starts.")
             .with(camera)
             .otherwise("frames the scene")
             .rare()});
}

}  // namespace freebody::keys
