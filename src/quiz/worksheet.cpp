#include "quiz/worksheet.hpp"

#include "lab/answer_code.hpp"
#include "math/scramble.hpp"
#include "scene/file/json.hpp"
#include "scene/lesson.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

Value handed_out(Scene page, Feedback feedback) {
    refuse_as_page(compile(page));
    if (page.root.find("assignment") != nullptr) set_student(page, "");
    page.root.erase("sweep");
    for (const char* key : {"question", "claims", "derivation", "approximation", "teacher", "keywords"})
        erase_at(page.root, {"lesson", key});
    for (int i = 0; feedback == Feedback::none && find_at(page.root, {"lesson", "questions", i}) != nullptr; ++i) {
        for (const char* key : {"equals", "solution"}) erase_at(page.root, {"lesson", "questions", i, key});
    }
    return page.root;
}

}  // namespace

void refuse_as_page(const Setup& setup) {
    if (is_worksheet(setup)) throw BadInput("this is a worksheet already; start from its labs and problems");
    if (!setup.assignment && (!setup.lesson || setup.lesson->questions.empty()))
        throw BadInput("it asks no question; add one in the editor, or make an assignment of it");
}

Scene make_worksheet(const WorksheetPlan& plan) {
    if (plan.pages.empty()) throw BadInput("choose at least one lab or problem");
    Value::List pages;
    for (const Scene& page : plan.pages) pages.push_back(handed_out(page, plan.feedback));
    // Other pages make another worksheet, whose hand-ins are not taken for this one's.
    std::uint64_t bits = scrambled(scrambled(0, plan.salt), fold(plan.group));
    for (const Scene& page : plan.pages) bits = scrambled(bits, json_line(page.root));
    const std::string seed = seed_text(bits);
    Value section;
    if (!trim(plan.instructions).empty()) section.set("instructions", {std::string(trim(plan.instructions))});
    section.set("feedback", {std::string(feedback_words.at(static_cast<std::size_t>(plan.feedback)))});
    section.set("seed", {seed});
    section.set("marking_key",
                {marking_key_for(seed, trim(plan.password).empty() ? new_teacher_key() : plan.password)});
    section.set("pages", {std::move(pages)});
    const std::string title(trim(plan.title).empty() ? "Worksheet" : trim(plan.title));
    const Scene scene{
        {Value::Object{{"freebody", {format_version}}, {"title", {title}}, {"assignment", std::move(section)}}}};
    compile(scene);
    return read_scene(write_scene(scene)).scene;
}

}  // namespace freebody
