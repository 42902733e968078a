// The keys of graphs and of a sweep.
#include "scene/table/keys.hpp"

namespace freebody::keys {
namespace {

Key fit(Text help) {
    return Key("fit", "Fit", Holds::word, help)
        .among({"none", "proportional", "linear", "quadratic", "power", "inverse", "exponential", "sine"})
        .fallback("\"none\"");
}

}  // namespace

const Table* graph_table() {
    return table(
        "graph",
        {Key("title", "Title", Holds::text, "Free text.").fallback("\"\""),
         Key("y", "Up", Holds::formulas, "A reading or a formula, or a list of up to 8: a curve for each.").required(),
         Key("x", "Across", Holds::formula, "What they are plotted against.").fallback("\"t\""),
         flag("slope", "Slope", false, "Draws the first curve's tangent at the timeline's cursor."),
         flag("area", "Area", false, "Shades and sums the area under the first curve."),
         number("from", "From", dimensions::time, not_negative, "The time at which the area and the fit start.")
             .otherwise("the start"),
         number("to", "To", dimensions::time, not_negative, "The time at which they end.").otherwise("the cursor"),
         fit("The curve to fit to the first one."),
         flag("predict", "Predict first", false, "Hides the curves until the scene is played, for a sketch."),
         flag("match", "Match", false, "Shows the whole of its last curve from the start, for the others to follow.")});
}

const Table* sweep_table() {
    return table(
        "sweep",
        {Key("vary", "Vary", Holds::text, "The name of a parameter.").required(),
         Key("from", "From", Holds::number, "Its first value; a plain number is in its own unit.")
             .otherwise("its `min`"),
         Key("to", "To", Holds::number, "Its last value.").otherwise("its `max`"),
         Key("step", "Step", Holds::number, "From one run to the next.").otherwise("about 10 runs"),
         Key("x", "Across", Holds::text, "A formula of the parameters and the measures.").otherwise("the parameter"),
         Key("y", "Up", Holds::text, "Another, such as `T^2`.").otherwise("the first measure"),
         fit("The curve to fit to them."),
         Key("find", "Find", Holds::text, "A result from the fit's coefficients: `g = 4*pi^2/slope`.")});
}

}  // namespace freebody::keys
