// The keys of a level.
#include "scene/plan.hpp"
#include "scene/table/keys.hpp"

namespace freebody::keys {

namespace {

Key part_key(std::size_t kinds) {
    return Key("part", "Part", Holds::word, "Its kind.")
        .among({part_words.begin(), part_words.begin() + kinds})
        .required();
}

const Table* stock_table() {
    return table("stock",
                 {part_key(part_words.size() - 1),
                  Key("count", "How many", Holds::whole_number, "That the player may place.")
                      .of(dimensions::plain, {1, 20})
                      .fallback("1"),
                  number("size", "Size", dimensions::length, positive,
                         "The length of a ramp, a spring or a fan's stream; the width of a magnet's core.")
                      .fallback("2"),
                  number("force", "Force", dimensions::force, positive,
                         "A fan's on the ball; a magnet's at 1 m, falling as 1/r.")
                      .fallback("10"),
                  number("stiffness", "Stiffness", dimensions::stiffness, positive, "Of a spring.").fallback("1000")});
}

const Table* pilot_table() {
    return table(
        "pilot",
        {number("thrust", "Thrust", dimensions::acceleration, positive, "The acceleration that a burn gives the ball.")
             .required(),
         number("fuel", "Fuel", dimensions::time, positive, "How long it can burn in all.").required(),
         number("kick", "Kick", dimensions::time, not_negative,
                "Each press burns for this long; with 0, while the key is held.")
             .fallback("0"),
         Key("keys", "Keys", Holds::word,
             "The arrows that work. With `along`, up speeds it along its path and down slows it.")
             .among({"all", "sideways", "upright", "along"})
             .fallback("\"all\"")});
}

const Table* plan_table() {
    const Table* placed = table(
        "placed part",
        {part_key(part_words.size()), required_point("position", "Location", "Of its middle; of a fan, of its blades."),
         number("angle", "Angle", dimensions::angle, {}, "At 0 a fan blows along x, and a spring or a ramp faces up.")
             .fallback("0"),
         Key("points", "Points", Holds::points, "Of ink, from its position: an outline's, or the knots of a curve.")
             .of(dimensions::length)
             .with(arc_table()),
         flag("closed", "Closed", false, "The ink is an outline.")});
    const Table* burn =
        table("burn", {Key("key", "Key", Holds::word, "The arrow that is held.")
                           .among({burn_words.begin(), burn_words.end()})
                           .required(),
                       number("from", "From", dimensions::time, not_negative, "When it is pressed.").required(),
                       number("until", "Until", dimensions::time, not_negative, "When it is let go.").required()});
    return table("plan", {Key("parts", "Parts", Holds::list, "From the bin.").with(placed),
                          Key("burns", "Burns", Holds::list, "Of the pilot's thruster.").with(burn)});
}

}  // namespace

const Table* arc_table() {
    static const Table* const arc = table(
        "arc", {vector("to", "To", dimensions::length, "The point at which it arrives.").fallback("null").required(),
                number("arc", "Arc", dimensions::angle, {}, "How far it turns on the way: positive to the left.")
                    .fallback("0")});
    return arc;
}

const Table* stage_table() {
    static const Table* const stage = table(
        "stage",
        {required_point("from", "From", "One corner."), required_point("to", "To", "The opposite corner."),
         number("turn", "Turn", dimensions::angle, {}, "Of the camera, from the side view toward +x.").fallback("0"),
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
        {required_point("position", "Location", "Of its center."),
         number("radius", "Radius", dimensions::length, positive, "How near the ball's center must come.").required(),
         number("speed", "Greatest speed", dimensions::speed, positive, "A faster arrival is a crash.")
             .otherwise("any")});
    const Table* ring = table(
        "ring",
        {required_point("position", "Location", "Of its center."),
         number("radius", "Radius", dimensions::length, positive, "How near the ball's center must come.").required()});
    const Table* plan = plan_table();
    return table(
        "puzzle",
        {Key("ball", "Ball", Holds::name, "The body that must reach the exit.").required(),
         Key("exit", "Exit", Holds::section, "Where the ball must get to.").with(exit).required(),
         Key("rings", "Rings", Holds::list, "The exit counts only once the ball has passed through all of them.")
             .with(ring),
         Key("hazards", "Hazards", Holds::names, "Bodies whose touch ends the shot."),
         Key("controls", "Controls", Holds::names, "Parameters that have a `min` and a `max`.")
             .naming(Refers::parameters),
         Key("solution", "Solution", Holds::named, "A winning value for controls, by name."),
         Key("bin", "Bin", Holds::list, "The parts that the player may place.").with(stock_table()),
         number("ink", "Ink", dimensions::length, not_negative, "The length of line that the player may draw.")
             .fallback("0"),
         Key("pilot", "Pilot", Holds::section, "Lets the player steer in flight.").with(pilot_table()),
         number("second_star", "Second star", dimensions::plain, not_negative,
                "With a bin, ink or a pilot: the most that a win may use for it, in parts and meters of ink, or kicks, "
                "or seconds of fuel.")
             .otherwise("any"),
         number("third_star", "Third star", dimensions::plain, not_negative, "Likewise.").otherwise("any"),
         Key("plan", "Plan", Holds::section, "The parts or burns of a winning try.").with(plan),
         Key("shared", "Shared plan", Holds::section, "Those with which the player starts, as in a link to a solution.")
             .with(plan),
         Key("givens", "Givens", Holds::list, "The parameters that the player is shown.").with(given),
         Key("equations", "Equations", Holds::named,
             "A winning value for controls, as formulas of the givens. The second hint shows them."),
         Key("par", "Par", Holds::whole_number, "The shots allowed for the third star.")
             .of(dimensions::plain, {1, 99})
             .fallback("1"),
         Key("predict", "To predict", Holds::word,
             "What the second star asks of a shot. With `nothing` it is a course, and that star is for a bullseye.")
             .among({"time", "peak", "speed", "nothing"})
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
