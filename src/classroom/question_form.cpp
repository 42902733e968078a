// From the question maker's fields to a question in the scene.
#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "classroom/question_maker.hpp"
#include "quiz/answers.hpp"
#include "quiz/checking.hpp"
#include "quiz/paper.hpp"
#include "quiz/wording.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/typed_measure.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

Value& appended(Value& root, const Path& list) {
    const Value* old = find_at(root, list);
    return make_at(root, list / (old != nullptr && old->list() != nullptr ? static_cast<int>(old->list()->size()) : 0));
}

/// Words that say when to read something become a measure, whose name is given back.
Value as_formula(Scene& scene, const std::string& words) {
    if (!measure_from(words)) return {words};
    const TypedMeasure typed = typed_measure(compile(scene), words);
    for (const Member& old : scene.root.members_at("measures")) {
        if (old.value == typed.entry) return {old.key};
    }
    make_at(scene.root, {"measures", typed.name}) = typed.entry;
    return {typed.name};
}

/// `m = 2*m, v = v/2`.
Value changes_typed(const std::string& text) {
    Value::List changes;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, ',');) {
        const std::size_t sign = piece.find('=');
        if (sign == std::string::npos) throw BadInput("write a change as in m = 2*m");
        changes.push_back({Value::Object{{"parameter", {std::string(trim(piece.substr(0, sign)))}},
                                         {"to", value_from_text(piece.substr(sign + 1))}}});
    }
    return {std::move(changes)};
}

void add_options(const QuestionForm& form, Value& question) {
    const bool ranked = typed_in(form, "kind") == "ranking";
    const bool by_change = !ranked && !typed_in(form, "change").empty();
    constexpr std::array<std::array<const char*, 2>, 3> outcomes{
        {{"It increases.", "more"}, {"It decreases.", "less"}, {"It stays the same.", "same"}}};
    for (int i = 0; i < (by_change ? 3 : max_form_options); ++i) {
        const std::string number = std::to_string(i + 1);
        const std::string text = by_change ? outcomes.at(i)[0] : typed_in(form, "option " + number);
        if (text.empty()) continue;
        Value& option = appended(question, {ranked ? "cases" : "options"});
        option.set("text", {text});
        if (by_change) option.set("when", {outcomes.at(i)[1]});
        if (!ranked && !by_change && typed_in(form, "right") == number) option.set("right", {true});
        if (const std::string reply = typed_in(form, "reply " + number); !ranked && !reply.empty())
            option.set("reply", {reply});
        if (const std::string change = typed_in(form, "change " + number); ranked && !change.empty())
            option.set("change", changes_typed(change));
    }
}

void add_solve(Scene& scene, const QuestionForm& form, Value& question) {
    const std::string parameter = typed_in(form, "input");
    const std::string aim = typed_in(form, "aim");
    const std::string result = text_of(as_formula(scene, typed_in(form, "result")));
    set_given(scene, parameter, false);
    question.set("solve", {Value::Object{{"for", {parameter}},
                                         aim.empty() ? Member{"where", {result + " = " + typed_in(form, "target")}}
                                                     : Member{aim, {result}}}});
}

void add_experiment(Scene& scene, const QuestionForm& form, Value& question) {
    question.set("step", {"observe"});
    question.set("measure", as_formula(scene, typed_in(form, "result")));
    question.set("answer", {typed_in(form, "constant")});
    const Setup setup = compile(scene);
    for (const Parameter& parameter : setup.parameters) {
        if (typed_in(form, "vary " + parameter.name) == "true") appended(question, {"vary"}) = {parameter.name};
    }
}

/// A body's mass is 1 kg unless it is set, so a formula that left it out would pass for right.
void refuse_if_no_mass_is_given(const Scene& scene) {
    const Paper paper = paper_at(scene, {}, {});
    if (paper.questions.empty() || unit_called(paper.questions.back().unit).dimension.mass == 0) return;
    for (const std::string& name : symbols_in(paper)) {
        const Parameter* given = find_parameter(*paper.setup, name);
        if (given != nullptr && unit_called(given->unit).dimension.mass != 0) return;
    }
    throw BadInput(
        "its formula needs a mass, and students are given none; make the mass a parameter, and tick it below");
}

}  // namespace

std::string typed_in(const QuestionForm& form, const std::string& id) {
    return form.contains(id) ? std::string(trim(form.at(id))) : "";
}

void set_given(Scene& scene, const std::string& parameter, bool drawn) {
    const Setup setup = compile(scene);
    const std::vector<Lesson::DrawnGiven>& givens = givens_of(setup);
    for (int i = 0; i < std::ssize(givens); ++i) {
        if (givens[i].range.name == parameter) erase_at(scene.root, {"lesson", "givens", i});
    }
    const Parameter* own = find_parameter(setup, parameter);
    if (!drawn || own == nullptr) return;
    const double reach = own->value != 0 ? std::abs(own->value) / 4 : 1;
    appended(scene.root, {"lesson", "givens"}) = {
        Value::Object{{"parameter", {parameter}},
                      {"min", {std::max(rounded_to_figures(own->value - reach, 2), own->min.value_or(-infinity))}},
                      {"max", {std::min(rounded_to_figures(own->value + reach, 2), own->max.value_or(infinity))}}}};
}

Scene with_question(Scene scene, const QuestionForm& form) {
    const auto has = [&](const char* id) { return !typed_in(form, id).empty(); };
    const std::string kind = has("kind") ? typed_in(form, "kind") : "number";
    const auto is = [&](std::initializer_list<std::string_view> kinds) {
        return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
    };
    if (!has("text")) throw BadInput("type the question first");
    const bool measured =
        is({"number", "formula", "factor", "ranking", "experiment"}) || (kind == "choice" && has("change"));
    if (measured && !has("result")) throw BadInput("choose the result that it is about");
    Value question{Value::Object{{"type", {kind}}, {"text", {typed_in(form, "text")}}}};
    for (const char* key : {"step", "solution"}) {
        if (has(key)) question.set(key, {typed_in(form, key)});
    }
    if (kind == "experiment") {
        add_experiment(scene, form, question);
    } else if (is({"number", "formula"}) && has("input")) {
        add_solve(scene, form, question);
    } else if (measured) {
        question.set("answer", as_formula(scene, typed_in(form, "result")));
    }
    if (is({"factor", "choice"}) && has("change")) question.set("change", changes_typed(typed_in(form, "change")));
    if (is({"choice", "ranking"})) add_options(form, question);
    if (is({"forces", "energy", "sketch"}) && has("at"))
        question.set(kind == "sketch" ? "until" : "at", as_formula(scene, typed_in(form, "at")));
    if (kind == "forces") question.set("body", {typed_in(form, "body")});
    if (kind == "sketch") question.set("y", {typed_in(form, "reading")});
    appended(scene.root, {"lesson", "questions"}) = question;
    if (kind == "formula") refuse_if_no_mass_is_given(scene);
    check_questions(scene, usual_students);
    return scene;
}

}  // namespace freebody
