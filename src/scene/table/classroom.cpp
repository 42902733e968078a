// The keys of a lesson and of an assignment.
#include "scene/table/keys.hpp"

namespace freebody::keys {
namespace {

Key words(Text key, Text label, Text help) { return Key(key, label, Holds::text, help).fallback("\"\""); }

Key parameter(Text help) {
    return Key("parameter", "Parameter", Holds::name, help).naming(Refers::parameters).required();
}

}  // namespace

const Table* lesson_table() {
    const Table* slider = table("slider", {parameter("One that has a `min` and a `max`."),
                                           words("label", "Label", "Shown beside it, in place of its name.")});
    const Table* claim = table(
        "claim",
        {Key("measure", "Measure", Holds::text, "The name of one of the scene's measures.").required(),
         words("label", "Label", "What it is, in words."), words("shown", "Shown", "The formula as a book prints it."),
         Key("equals", "Equals", Holds::number, "What theory gives for it, in SI: a formula of parameters.").required(),
         number("within", "Within", dimensions::plain, {0, 1, true}, "How nearly, as a share of that.")
             .fallback("1e-6")});
    const Table* teacher =
        table("teacher's note",
              {words("aim", "Aim", "What students should come away with."),
               words("mistake", "Usual mistake", "What to listen for."),
               number("minutes", "Minutes", dimensions::plain, not_negative, "The time that it takes.").fallback("0")});
    const Table* given =
        table("drawn given",
              {parameter("One whose value is a number or a quantity."),
               Key("min", "Least", Holds::number, "The least that a student may get.").otherwise("its own `min`"),
               Key("max", "Most", Holds::number, "The most.").otherwise("its own `max`"),
               number("step", "Step", dimensions::plain, positive, "Between its values, in the parameter's unit.")
                   .otherwise("a round one"),
               words("label", "Label", "What it is, where no question's text states it."),
               flag("shown", "Shown", true, "Off for what an experiment is to find.")});
    return table(
        "lesson",
        {Key("unit", "Unit", Holds::whole_number, "Of AP Physics 1, by which the gallery groups labs.")
             .of(dimensions::plain, {1, 8}),
         number("order", "Order", dimensions::plain, {}, "Its place within the unit.").fallback("0"),
         number("picture", "Picture", dimensions::time, not_negative, "The instant that its thumbnail shows.")
             .fallback("0"),
         Key("stage", "Stage", Holds::section, "The box that the view holds. It may follow the sliders.")
             .with(stage_table())
             .otherwise("all the motion"),
         words("question", "Question", "To answer before playing."),
         Key("sliders", "Sliders", Holds::list, "The parameters to explore it with.").with(slider),
         Key("claims", "Claims", Holds::list, "Formulas that are shown beside the simulation's results.").with(claim),
         words("derivation", "Derivation", "Revealed after playing."),
         words("approximation", "Approximation", "What the formulas leave out, if anything."),
         Key("topics", "Topics", Holds::names,
             "Those of [the course](course.md#topics) that it teaches, such as `3.5` or `C 2.9`.")
             .naming(Refers::other),
         words("keywords", "Keywords", "More words by which the gallery finds it."),
         Key("teacher", "For the teacher", Holds::section, "A note, which a worksheet leaves out.").with(teacher),
         Key("givens", "Givens", Holds::list, "The parameters whose values are drawn for each student.").with(given),
         Key("questions", "Questions", Holds::list, "A problem's parts, or a lab's steps.").with(question_table())});
}

const Table* assignment_table() {
    const Table* unknown =
        table("hidden parameter",
              {parameter("One whose value is a number or a quantity."),
               Key("min", "Least", Holds::number, "The least that a student may get.").otherwise("its own `min`"),
               Key("max", "Most", Holds::number, "The most.").otherwise("its own `max`"),
               flag("asked", "Asked for", true, "Students hand in its value.")});
    return table(
        "assignment",
        {words("instructions", "Instructions", "For the student."),
         Key("hidden", "Hidden", Holds::list,
             "The parameters that differ for each student. It is required, unless there are pages.")
             .with(unknown),
         Key("readings", "Readings", Holds::formulas, "The readings that students may see, besides the time."),
         flag("locked", "Locked", true, "Only sliders, graphs, instruments and the view can be changed."),
         number("noise", "Noise", dimensions::plain, {0, 0.5},
                "A reading's standard deviation, as a share of its value.")
             .fallback("0"),
         number("tolerance", "Tolerance", dimensions::plain, {0, 1}, "Of an answer, as a share of the right one.")
             .fallback("0.05"),
         Key("feedback", "Feedback", Holds::word, "What a worksheet tells a student who has committed an answer.")
             .among({"none", "at_once", "gradebook"})
             .fallback(R"("none")"),
         words("seed", "Seed", "With a student's name, it settles their numbers."),
         flag("format_1_names", "Names as in format 1", false,
              "Set by the migration, so that every student keeps their numbers: a rare capital, such as Ә, then "
              "differs from its small letter."),
         words("marking_key", "Marking key", "A digest of the teacher's key or password, which marking needs."),
         words("student", "Student", "The name or ID that the student typed."),
         Key("answers", "Answers", Holds::named, "What they gave for each parameter or question.")
             .naming(Refers::other),
         Key("pages", "Pages", Holds::scenes, "Makes it a worksheet of these labs, problems and assignments.")
             .naming(Refers::other)});
}

}  // namespace freebody::keys
