#include "classroom/question_maker.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "classroom/classroom.hpp"
#include "classroom/quiz.hpp"
#include "classroom/suggested_results.hpp"
#include "quiz/checking.hpp"
#include "quiz/grading.hpp"
#include "quiz/wording.hpp"
#include "scene/edit/amend.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

const QuestionForm& form_in(const Workspace& workspace) { return workspace.part<QuestionMaker>().form; }

Setter form_setter(const std::string& id) {
    return [id](Workspace& own, const std::string& text) {
        own.part<QuestionMaker>().form[id] = text;
        own.drafts().erase("question_maker/add");
    };
}

Field form_entry(const Workspace& workspace, const std::string& id, const std::string& label, std::string placeholder) {
    const QuestionForm& form = form_in(workspace);
    Field field = entry_field(id, label, "", form.contains(id) ? form.at(id) : "", form_setter(id));
    field.placeholder = std::move(placeholder);
    field.live = true;
    return field;
}

Row form_paragraph(const Workspace& workspace, const std::string& id, const std::string& label,
                   std::string placeholder) {
    Field field = form_entry(workspace, id, label, std::move(placeholder));
    field.control = Control::paragraph;
    return {"", {field}};
}

Row form_choice(const Workspace& workspace, const std::string& id, const std::string& label,
                std::vector<Choice> choices) {
    return {label,
            {choice_field(id, label, "", typed_in(form_in(workspace), id), std::move(choices), form_setter(id))}};
}

/// An entry, with a menu that fills it in.
Row offered_row(const Workspace& workspace, const std::string& id, const std::string& label, std::string placeholder,
                std::vector<Choice> choices) {
    Field menu = button_field("choose " + id, "Choose", "Click a body in the picture to have its own listed", {});
    menu.enabled = !choices.empty();
    menu.choices = std::move(choices);
    menu.set = form_setter(id);
    return {label, {form_entry(workspace, id, label, std::move(placeholder)), menu}};
}

std::vector<Parameter> drawable_parameters(const Workspace& workspace) {
    std::vector<Parameter> all = workspace.setup().parameters;
    std::erase_if(all, [&](const Parameter& parameter) { return !can_hide(workspace, parameter); });
    return all;
}

std::vector<Choice> offered_changes(const Workspace& workspace) {
    std::vector<Choice> choices;
    for (const Parameter& parameter : drawable_parameters(workspace)) {
        choices.push_back({parameter.name + " = 2*" + parameter.name, "Double " + parameter.name});
        choices.push_back({parameter.name + " = " + parameter.name + "/2", "Halve " + parameter.name});
    }
    return choices;
}

Row result_row(const Workspace& workspace) {
    return offered_row(workspace, "result", "Result", "max ball.bottom", suggested_results(workspace));
}
Row change_row(const Workspace& workspace, const std::string& id) {
    return offered_row(workspace, id, "Change", "m = 2*m", offered_changes(workspace));
}

std::vector<Row> input_rows(const Workspace& workspace) {
    std::vector<Choice> inputs{{"", "the result"}};
    for (const Parameter& parameter : drawable_parameters(workspace))
        inputs.push_back({parameter.name, label_for(workspace, parameter.name)});
    std::vector<Row> rows{result_row(workspace), form_choice(workspace, "input", "Ask for", std::move(inputs))};
    if (typed_in(form_in(workspace), "input").empty()) return rows;
    rows.push_back(
        form_choice(workspace, "aim", "So that it",
                    {{"", "equals"}, {"max", "is greatest"}, {"min", "is least"}, {"edge", "just happens"}}));
    if (typed_in(form_in(workspace), "aim").empty())
        rows.back().fields.push_back(form_entry(workspace, "target", "What it is to equal", "10 m"));
    return rows;
}

std::vector<Row> form_option_rows(const Workspace& workspace, bool ranked) {
    const QuestionForm& form = form_in(workspace);
    std::vector<Row> rows{ranked ? result_row(workspace) : change_row(workspace, "change")};
    if (!ranked && !typed_in(form, "change").empty()) {
        rows.push_back(result_row(workspace));
        int number = 0;
        for (const char* outcome : {"Increases", "Decreases", "Stays"})
            rows.push_back({outcome,
                            {form_entry(workspace, "reply " + std::to_string(++number),
                                        std::string("Reply to ") + outcome, "A reply, if it is wrong")}});
        return rows;
    }
    if (!ranked)
        rows.push_back(note_row("or", "With a change, runs of the scene tell what is right. Or write the options:"));
    for (int i = 1; i <= max_form_options && (i <= 2 || !typed_in(form, "option " + std::to_string(i - 1)).empty());
         ++i) {
        const std::string number = std::to_string(i);
        const std::string name = (ranked ? "Case " : "Option ") + number;
        rows.push_back({name, {form_entry(workspace, "option " + number, name, "")}});
        if (!ranked)
            rows.back().fields.push_back(
                check_field("right " + number, "Right", "This is the right one", typed_in(form, "right") == number,
                            [number](Workspace& own, bool /*on*/) { form_setter("right")(own, number); }));
        rows.push_back(
            ranked
                ? change_row(workspace, "change " + number)
                : Row{"", {form_entry(workspace, "reply " + number, "Reply to " + name, "A reply, if it is wrong")}});
        if (ranked) rows.back().label.clear();
    }
    return rows;
}

std::vector<Row> form_experiment_rows(const Workspace& workspace) {
    std::vector<Row> rows{result_row(workspace),
                          {"To find", {form_entry(workspace, "constant", "What is to be found", "4*pi^2*L/T^2")}}};
    rows.back().fields[0].note = "A formula of the result and the parameters. Name the result as in T = period bob.x.";
    for (const Parameter& parameter : drawable_parameters(workspace)) {
        const std::string id = "vary " + parameter.name;
        if (parameter.min && parameter.max)
            rows.push_back(
                {"",
                 {check_field(id, "They may vary " + parameter.name, "", typed_in(form_in(workspace), id) == "true",
                              [id](Workspace& own, bool on) { form_setter(id)(own, on ? "true" : ""); })}});
    }
    return rows;
}

std::vector<Row> rows_for_kind(const Workspace& workspace, const std::string& kind) {
    const Row instant = offered_row(workspace, "at", kind == "sketch" ? "Until" : "At",
                                    kind == "sketch" ? "The end" : "The start", suggested_instants(workspace));
    if (kind.empty() || kind == "formula") return input_rows(workspace);
    if (kind == "choice" || kind == "ranking") return form_option_rows(workspace, kind == "ranking");
    if (kind == "factor") return {result_row(workspace), change_row(workspace, "change")};
    if (kind == "forces")
        return {note_row("body", body_asked_about(workspace).empty()
                                     ? "Add a body that moves."
                                     : "On " + body_asked_about(workspace) + ". Click another body to change that."),
                instant};
    if (kind == "energy") return {instant};
    if (kind == "sketch")
        return {offered_row(workspace, "reading", "Graph of", "ball.vy", suggested_readings(workspace)), instant};
    return kind == "experiment" ? form_experiment_rows(workspace) : std::vector<Row>();
}

std::string untold_in_words(const Workspace& workspace, const Paper& paper) {
    const std::vector<std::string> told = symbols_in(paper);
    std::string words;
    for (const Parameter& parameter : drawable_parameters(workspace)) {
        if (std::find(told.begin(), told.end(), parameter.name) == told.end())
            words += (words.empty() ? ". Students are not told " : ", ") + parameter.name;
    }
    return words.empty() ? words : words + "; tick any that they need.";
}

void add_question(Workspace& workspace) {
    QuestionForm& form = workspace.part<QuestionMaker>().form;
    form["body"] = body_asked_about(workspace);
    workspace.edit("Add a question", [&](Scene& scene) { scene = with_question(scene, form); });
    form.clear();
    const Paper paper = paper_at(workspace.scene(), {}, {});
    const Question& question = paper.questions.back();
    workspace.attempt([&] {
        workspace.say(is_marked(question) ? "Added. With the scene's own numbers, the answer is: " +
                                                key_in_words(paper, question, key_for(paper, question)) +
                                                untold_in_words(workspace, paper)
                                          : "Added.");
    });
}

Section form_section(const Workspace& workspace) {
    Section section{"New question",
                    {form_choice(workspace, "kind", "Kind",
                                 {{"", "A number"},
                                  {"formula", "A formula"},
                                  {"choice", "A choice"},
                                  {"ranking", "A ranking"},
                                  {"factor", "A factor of change"},
                                  {"forces", "A free-body diagram"},
                                  {"energy", "Energy bars"},
                                  {"sketch", "A sketched graph"},
                                  {"experiment", "An experiment"},
                                  {"reason", "A written reason"}})}};
    section.rows.push_back(form_paragraph(workspace, "text", "The question",
                                          "The question. {v} shows a given's value, and $v^2/r$ is typeset."));
    for (Row& row : rows_for_kind(workspace, typed_in(form_in(workspace), "kind")))
        section.rows.push_back(std::move(row));
    section.rows.push_back(form_choice(workspace, "step", "Asked",
                                       {{"", "before it plays"},
                                        {"observe", "while it can play"},
                                        {"explain", "to explain it"},
                                        {"apply", "afterwards, held still"}}));
    section.rows.push_back({"Solution", {form_entry(workspace, "solution", "The solution", "Shown with feedback")}});
    Field add = button_field("add", "Add the question", "It is first tried with many students' numbers", add_question);
    add.primary = true;
    section.rows.push_back({"", {add}});
    return section;
}

/// Any change must leave every question with an answer.
void edit_lesson(Workspace& workspace, const std::string& label, const std::function<void(Scene&)>& change) {
    workspace.edit(label, [&](Scene& scene) {
        change(scene);
        check_questions(scene, usual_students);
    });
}

Field given_limit(const Lesson::DrawnGiven& given, int index, const std::string& key) {
    const Setter set = [=](Workspace& own, const std::string& text) {
        edit_lesson(own, "Change a given", [&](Scene& scene) {
            make_at(scene.root, {"lesson", "givens", index, key}) = value_from_text(text);
        });
    };
    Field field = entry_field(key + " " + given.range.name, key + " " + given.range.name,
                              "Each student gets a value between these two",
                              format_rounded(key == "min" ? given.range.min : given.range.max), set);
    field.prefix = key;
    field.unit = given.range.unit;
    return field;
}

Section givens_section(const Workspace& workspace) {
    const std::vector<Lesson::DrawnGiven>& givens = givens_of(workspace.setup());
    Section section{"Differs for each student"};
    for (const Parameter& parameter : drawable_parameters(workspace)) {
        const auto given = std::find_if(givens.begin(), givens.end(), [&](const Lesson::DrawnGiven& each) {
            return each.range.name == parameter.name;
        });
        const auto tick = [name = parameter.name](Workspace& own, bool on) {
            edit_lesson(own, "Change the givens", [&](Scene& scene) { set_given(scene, name, on); });
        };
        section.rows.push_back(
            {"",
             {check_field("given " + parameter.name, label_for(workspace, parameter.name),
                          "Each student is told a value of their own", given != givens.end(), tick)}});
        const int index = static_cast<int>(given - givens.begin());
        if (given != givens.end())
            section.rows.push_back({"", {given_limit(*given, index, "min"), given_limit(*given, index, "max")}});
    }
    section.rows.push_back(
        note_row("more givens",
                 "For another, select a body and use the button beside any of its numbers to make that a parameter."));
    return section;
}

Section listed_section(const Workspace& workspace) {
    Section section{"Questions so far"};
    const Value* lesson = workspace.scene().root.find("lesson");
    for (int i = 0; lesson != nullptr && i < std::ssize(lesson->elements_at("questions")); ++i) {
        const Path path{"lesson", "questions", i};
        const std::string number = std::to_string(i + 1);
        const std::string* text = lesson->elements_at("questions")[i].text_at("text");
        const Setter reword = [path](Workspace& own, const std::string& typed) {
            own.edit("Reword a question", [&](Scene& scene) { make_at(scene.root, path / "text") = {typed}; });
        };
        const Setter remove = [path](Workspace& own, const std::string& /*unused*/) {
            own.edit("Remove a question", [&](Scene& scene) { erase_at(scene.root, path); });
        };
        section.rows.push_back(
            {"",
             {paragraph_field("text " + number, "Question " + number, "", text != nullptr ? *text : "", reword),
              icon_field("remove " + number, "Remove question " + number, "Remove it", "delete", remove)}});
    }
    if (section.rows.empty()) return section;
    section.rows.push_back({"", {action_field(workspace, "questions")}});
    section.rows.push_back({"", {action_field(workspace, "add_to_worksheet")}});
    return section;
}

}  // namespace

Panel question_maker_panel(const Workspace& workspace) {
    Panel panel{{form_section(workspace), givens_section(workspace)}};
    if (Section listed = listed_section(workspace); !listed.rows.empty()) panel.sections.push_back(std::move(listed));
    return panel;
}

Actions question_actions() {
    return {{.id = "ask",
             .label = "Question…",
             .help = "Ask a question about this scene, which the engine marks",
             .menu = "Add/Lesson",
             .perform =
                 [](Workspace& workspace) {
                     workspace.part<QuestionMaker>().open = true;
                     workspace.show("question_maker");
                 },
             .state =
                 [](const Workspace& workspace) {
                     return ActionState{!workspace.setup().assignment && !workspace.setup().puzzle};
                 }}};
}

}  // namespace freebody
