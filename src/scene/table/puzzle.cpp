// The keys of a level.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* stage_table() {
    static const Table* const stage = table(
        "stage",
        {required_point("from", "From", "One corner."), required_point("to", "To", "The opposite corner."),
         number("turn", "Turn", dimensions::angle, {}, "Of the camera, from the side view towards +x.").fallback("0"),
         number("tilt", "Tilt", dimensions::angle, {}, "Of the camera, above the level.").fallback("0")});
    return stage;
}

const Table* puzzle_table() {
    const Table* given = table(
        "given",
        {Key("parameter", "Parameter", Holds::name,
             "If it has a `min` and a `max`, fresh numbers are drawn between them.")
             .naming(Refers::parameters)
             .required(),
         Key("label", "Label", Holds::text, "What it is, in a few words."),
         direction("from", "From", "With `to`: the ends of a dimension line that shows it.").of(dimensions::length),
         direction("to", "To", "The line's other end.").of(dimensions::length)});
    const Table* exit = table(
        "exit",
        {required_point("position", "Location", "Of its centre."),
         number("radius", "Radius", dimensions::length, positive, "How near the ball's centre must come.").required()});
    return table("puzzle",
                 {Key("ball", "Ball", Holds::name, "The body that must reach the exit.").required(),
                  Key("exit", "Exit", Holds::section, "Where the ball must get to.").with(exit).required(),
                  Key("controls", "Controls", Holds::names, "Parameters that have a `min` and a `max`.")
                      .naming(Refers::parameters),
                  Key("solution", "Solution", Holds::named, "A winning value for controls, by name."),
                  Key("givens", "Givens", Holds::list, "The parameters that the player is shown.").with(given),
                  Key("equations", "Equations", Holds::named,
                      "A winning value for controls, as formulas of the givens. The second hint shows them."),
                  Key("par", "Par", Holds::whole_number, "The shots allowed for the third star.")
                      .of(dimensions::plain, {1, 99})
                      .fallback("1"),
                  Key("predict", "To predict", Holds::word, "What the second star asks of a shot.")
                      .among({"time", "peak", "speed"})
                      .fallback("\"time\""),
                  Key("featured", "Featured", Holds::name, "A thing without which the solution should lose."),
                  Key("idea", "First hint", Holds::text, "The first hint: which idea solves it."),
                  Key("method", "Second hint", Holds::text, "The second hint: how to work it out."),
                  Key("why", "Why it works", Holds::text, "Shown after a win."),
                  Key("setting", "Setting", Holds::word, "What stands behind it.")
                      .among({"meadow", "canyon", "seaside", "workshop", "space", "harbour"})
                      .fallback("\"meadow\""),
                  Key("stage", "Stage", Holds::section, "The box that the view holds.")
                      .with(stage_table())
                      .otherwise("the bodies and the exit")});
}

}  // namespace freebody::keys
