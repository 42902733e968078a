// The keys of links.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* link_table() {
    const Table* end = table(
        "end", {body("The body that it is fixed to."), vector("at", "At", kinds::length, "In that body's own axes.")});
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
           Key("over", "Over", Holds::ends, "The pulleys that it passes, in order.").of(kinds::length).with(end)}},
         {"hinge",
          {bodies,
           direction("at", "At", "In world axes at the start.").of(kinds::length).otherwise("the first body's centre"),
           direction("axis", "Axis", "In world axes at the start.").fallback("[0, 0, 1]")}},
         {"weld", {bodies}},
         {"rail",
          {body("The body that slides."),
           direction("direction", "Direction", "Of the line, in world axes.").required()}}},
        lifetime_and_parent());
}

}  // namespace freebody::keys
