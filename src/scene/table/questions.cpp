// The keys of a question.
#include "scene/question.hpp"
#include "scene/table/keys.hpp"

namespace freebody::keys {
namespace {

Key sentence(Text key, Text label, Text help) { return Key(key, label, Holds::text, help).fallback("\"\""); }
Key of_measures(Text key, Text label, Text help) { return {key, label, Holds::formula, help}; }
Key named_parameter(Text key, Text help) {
    return Key(key, "Parameter", Holds::name, help).naming(Refers::parameters).required();
}

Key changes(Text help) {
    static const Table* const change = table(
        "change", {named_parameter("parameter", "Its name."),
                   Key("to", "To", Holds::number, "Its new value, which may use the present ones: `2*m`.").required()});
    return Key("change", "Change", Holds::list, help).with(change);
}

Key tolerance(const char* usual) {
    return number("tolerance", "Tolerance", dimensions::plain, {0, 1}, "As a share of the right answer.")
        .fallback(usual);
}

const Table* solve_table() {
    return table("solve", {named_parameter("for", "The parameter to find, which is no given."),
                           of_measures("where", "Where", "An equation of measures and parameters: `range = D`."),
                           of_measures("max", "Greatest", "Or a formula that is to be greatest."),
                           of_measures("min", "Least", "Or least."),
                           sentence("edge", "Edge", "Or a measure that is to start or stop happening.")});
}

}  // namespace

const Table* question_table() {
    const Key answer =
        of_measures("answer", "Answer", "A formula of measures and parameters.").otherwise("what is solved for");
    const Key unit =
        Key("unit", "Unit", Holds::text, "In which the answer is shown. Students may use any.").otherwise("the SI one");
    const Key mistakes =
        Key("mistakes", "Mistakes", Holds::list, "Wrong answers that have replies of their own.")
            .with(table("mistake", {of_measures("equals", "Equals", "A formula of measures and parameters.").required(),
                                    sentence("reply", "Reply", "For a student who gives it.")}));
    const Key instant = of_measures("at", "At", "The instant: a time, or a formula of measures.").otherwise("0");
    const Table* option =
        table("option", {sentence("text", "Text", "What it says."),
                         of_measures("when", "When",
                                     "It is right if the change makes the answer `more`, `less` or the `same`; or if a "
                                     "comparison of measures, with `<`, `=` or `>`, holds."),
                         flag("right", "Right", false, "For an option that no run can tell."),
                         sentence("reply", "Reply", "For a student who chooses it.")});
    const Table* one_case =
        table("case", {sentence("text", "Text", "What it is."), changes("From the givens."),
                       of_measures("answer", "Answer", "What is ranked in this case.").otherwise("the question's")});
    return family(
        "question", {Key("type", "Kind", Holds::choice, "The kind of answer.").required()},
        {{"number", {answer, unit, tolerance("0.03"), mistakes}},
         {"formula", {answer, unit, tolerance("0.005"), mistakes}},
         {"choice",
          {answer, Key("options", "Options", Holds::list, "Just one must be right.").with(option).required()}},
         {"ranking",
          {answer,
           Key("cases", "Cases", Holds::list, "To be put in order, the greatest first.").with(one_case).required()}},
         {"factor", {answer, tolerance("0.03"), mistakes}},
         {"forces", {body("Whose free-body diagram is drawn.").required(), instant}},
         {"energy", {instant}},
         {"sketch",
          {Key("y", "Reading", Holds::formula, "What is sketched against the time.").required(),
           sentence("label", "Label", "Of its axis."),
           of_measures("until", "Until", "Its end: a time, or a formula of measures.").otherwise("the duration")}},
         {"experiment",
          {Key("vary", "Vary", Holds::names, "The sliders among which students choose.")
               .naming(Refers::parameters)
               .required(),
           Key("measure", "Measure", Holds::text, "The measure that they write down.").required(),
           sentence("label", "Label", "What that is, in words."), answer, unit, tolerance("0.05")}},
         {"reason", {}}},
        {Key("step", "Step", Holds::word, "The scene does not play while a prediction or an application is open.")
             .among({question_step_words.begin(), question_step_words.end()})
             .fallback(R"("predict")"),
         Key("text", "Text", Holds::text, "`{v}` shows a parameter's value, and `$v^2/r$` is typeset.").required(),
         changes("To the scene, for this question."),
         Key("solve", "Solve", Holds::section, "Finds a parameter first, as `freebody solve` does.")
             .with(solve_table()),
         of_measures("equals", "Equals",
                     "The worked solution's formula of parameters, which `check` holds to the answer."),
         sentence("solution", "Solution", "Shown with the feedback.")});
}

}  // namespace freebody::keys
