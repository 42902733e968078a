// The keys of instruments.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* instrument_table() {
    const Table* end = end_table();
    const auto point = [&](Text key, Text label, Text help) {
        return Key(key, label, Holds::seat, help).of(dimensions::length).with(end);
    };
    const auto ends = [&](Text help) {
        return Key("ends", "Ends", Holds::ends, help).of(dimensions::length).with(end).required();
    };
    const auto bodies = [](Text help, Text otherwise) {
        return Key("bodies", "Bodies", Holds::names, help).otherwise(otherwise);
    };
    const Key system = bodies("The system.", "all");
    const Key axis = Key("axis", "Axis", Holds::word, "The component to show; `auto` shows each that is ever there.")
                         .among({"auto", "x", "y", "z"})
                         .fallback("\"auto\"");
    const Key followed = bodies("The bodies to follow.", "the active ones");
    const Key probe = Key("body", "Body", Holds::name, "The active body that it is for.").otherwise("the first");
    return family(
        "instrument", {Key("type", "Type", Holds::choice, "One of the types below.").required()},
        {{"forces",
          {bodies("Whose forces to draw.", "the selection"),
           flag("arrows", "In the scene", true, "Draws them on the body."),
           flag("diagram", "Separate diagram", true, "Draws them in a clean diagram of their own."),
           flag("net", "Net force", false, "Adds their sum."),
           flag("components", "Components", false, "Resolves each along two axes."),
           number("tilt", "Tilt of axes", dimensions::angle, {}, "Turns those axes about z.")
               .otherwise("along the surface"),
           flag("torques", "Torques", false, "Adds each force's torque and lever arm."),
           point("torques_about", "About", "An end: the point for torques. It turns them on.")
               .otherwise("its hinge, or its center"),
           flag("partners", "Third-law partners", false, "Adds the force that the body exerts back."),
           flag("predict", "Predict first", false, "Hides them until the student has drawn their own, or plays.")}},
         {"energy",
          {system,
           number("zero", "Zero of height", dimensions::length, {},
                  "The height at which weight has no potential energy.")
               .otherwise("the system's lowest"),
           flag("earth", "Includes Earth", true, "If not, weight does work from outside."),
           flag("springs", "Includes springs", true, "If not, springs and pads do work from outside.")}},
         {"momentum", {system, axis}},
         {"angular_momentum", {system, vector("about", "About", dimensions::length, "A fixed point."), axis}},
         {"centre_of_mass", {system}},
         {"trail", {followed}},
         {"strobe",
          {followed, number("interval", "Interval", dimensions::time, positive, "The time between flashes.")
                         .otherwise("10 to 25 in the duration")}},
         {"ruler", {ends("The two ends to measure between.")}},
         {"protractor",
          {point("at", "Corner", "An end: the angle's corner.").required(), ends("An end on each of its arms.")}},
         {"photogate",
          {position("A point of its beam."),
           direction("direction", "Direction", "Of its beam.").fallback("[0, 0, 1]")}},
         {"pressure", {point("at", "At", "An end: where it reads the pressure of a liquid.").required()}},
         {"energy_diagram",
          {probe, Key("axis", "Axis", Holds::word,
                      "That it is drawn along; `auto` is the one that the body goes farther along.")
                      .among({"auto", "x", "y"})
                      .fallback("\"auto\"")}},
         {"field", {probe}},
         {"swept_area",
          {body("The body that goes around."), point("about", "About", "An end: the center.").required(),
           number("interval", "Interval", dimensions::time, positive, "The time in which it sweeps each sector.")
               .otherwise("5 to 12 in the duration")}},
         {"frame", {body("The view, velocities, trails and strobe pictures are relative to its center.")}}},
        {});
}

}  // namespace freebody::keys
