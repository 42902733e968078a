// The keys of a level.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* puzzle_table() {
    const Table* exit = table(
        "exit",
        {required_point("position", "Location", "Of its centre."),
         number("radius", "Radius", kinds::length, positive, "How near the ball's centre must come.").required()});
    return table("puzzle", {Key("ball", "Ball", Holds::name, "The body that must reach the exit.").required(),
                            Key("exit", "Exit", Holds::section, "See below.").with(exit).required(),
                            Key("controls", "Controls", Holds::names, "Parameters that have a `min` and a `max`.")
                                .naming(Refers::parameters),
                            Key("solution", "Solution", Holds::named, "A winning value for controls, by name.")});
}

}  // namespace freebody::keys
