// The keys of links.
#include "scene/table/keys.hpp"

namespace freebody::keys {

namespace {

const Table* spool_table() {
    return table("spool",
                 {body("The end that the rope is wound on, about that body's own z."),
                  number("radius", "Radius", kinds::length, positive, "At which it is wound.").otherwise("the body's"),
                  number("wound", "Rope on it", kinds::length, not_negative,
                         "When it runs out, the rope hangs from its knot, then winds up the other way.")
                      .otherwise("endless"),
                  Key("clockwise", "Unwinds clockwise", Holds::flag, "Seen from its +z.")
                      .otherwise("whichever makes the rope more nearly upright or level")});
}

const Table* motor_table() {
    return table(
        "motor",
        {Key("speed", "Speed", Holds::number_in_time, "The spin that it keeps, anticlockwise about the axis.")
             .of(kinds::spin),
         number("max_torque", "Greatest torque", kinds::energy, not_negative, "With which it can keep its `speed`.")
             .otherwise("no limit"),
         Key("torque", "Torque", Holds::number_in_time, "In place of `speed`: the torque that it gives.")
             .of(kinds::energy)});
}

}  // namespace

const Table* link_table() {
    const Table* spool = spool_table();
    const Table* end = end_table();
    const Key ends = Key("ends", "Ends", Holds::ends, "Its two ends.").of(kinds::length).with(end).required();
    const Key bodies = Key("bodies", "Bodies", Holds::names, "Two bodies, or one to join to the world.").required();
    const auto length = [](const Range& range, Text help) {
        return number("length", "Length", kinds::length, range, help).otherwise("as it is at `from`");
    };
    return family(
        "link", name_and_type(),
        {{"spring",
          {ends, stiffness("Force for each metre of stretch."), length(not_negative, "At rest."),
           number("damping", "Damping", kinds::damping, not_negative, "Force for each m/s of stretching.")
               .fallback("0")}},
         {"rod", {ends, length(not_negative, "The distance that it keeps; 0 makes a ball joint.")}},
         {"rope",
          {ends, length(positive, "Along its path, when taut."),
           Key("over", "Over", Holds::ends, "The pulleys that it passes, in order.").of(kinds::length).with(end),
           Key("spool", "Spool", Holds::section, "Winds one end on its body.").with(spool).rare(),
           Key("second_spool", "Second spool", Holds::section, "Winds the other end too.").with(spool).rare()}},
         {"hinge",
          {bodies,
           direction("at", "At", "In world axes at the start.").of(kinds::length).otherwise("the first body's centre"),
           direction("axis", "Axis", "In world axes at the start.").fallback("[0, 0, 1]"),
           number("friction_torque", "Friction torque", kinds::energy, not_negative,
                  "It holds the hinge still against up to this, and opposes any turning with this.")
               .fallback("0"),
           Key("motor", "Motor", Holds::section, "Turns the first body against the second.").with(motor_table())}},
         {"weld", {bodies}},
         {"rail",
          {body("The body that slides."),
           direction("direction", "Direction", "Of the line, in world axes.").required()}}},
        lifetime_and_parent());
}

}  // namespace freebody::keys
