// The student's side of an assignment. Their name and answers are kept in the scene, so that saving keeps them.
#include "classroom/classroom.hpp"
#include "classroom/quiz.hpp"
#include "lab/answer_code.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/request.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

Field answer_field(const AssignmentRules& rules, const Unknown& unknown) {
    const Setter set = [unknown](Workspace& own, const std::string& text) {
        const Path path{"assignment", "answers", unknown.name};
        if (trim(text).empty()) return own.edit("Clear an answer", [&](Scene& scene) { erase_at(scene.root, path); });
        if (own.setup().assignment->student.empty()) throw BadInput("type your name first: it settles your numbers");
        parse_answer(own.scene(), own.setup(), unknown, text);
        own.edit("Answer", [&](Scene& scene) { make_at(scene.root, path) = {std::string(trim(text))}; });
    };
    Field field = entry_field("answer " + unknown.name, "Your answer for " + unknown.name,
                              "A number, with or without a unit", typed_answer(rules, unknown), set);
    field.unit = unknown.unit;
    return field;
}

void type_name(Workspace& workspace, const std::string& name) {
    const Move move{ChangeStudent{trim(name).empty() ? "" : checked_student(name)}};
    workspace.go(move);
}

}  // namespace

Section student_section(const Workspace& workspace) {
    const AssignmentRules& rules = *worksheet_rules(workspace);
    Field name =
        entry_field("student", "Your name or ID", "It settles your numbers: the same name always gives the same ones",
                    rules.student, type_name);
    name.placeholder = "Your name or ID";
    name.wants_focus = rules.student.empty();
    // A line in either case, or the rows below would move from under the click that leaves the field.
    name.note = rules.student.empty() ? "Type this first: it settles your numbers." : "The numbers are now yours.";
    name.enabled = workspace.session().part<Gradebook>().student.empty() || rules.feedback != Feedback::gradebook;
    if (!rules.pages.empty()) {
        Section section{"", {{"", {name}}}};
        if (!rules.instructions.empty()) section.rows.push_back(note_row("instructions", rules.instructions));
        if (!rules.student.empty()) section.rows[0].fields[0].note.clear();
        return section;
    }
    Section section{"Assignment", {note_row("instructions", instructions_of(rules), true), {"", {name}}}};
    if (rules.noise > 0) {
        const std::string scatter =
            "Each reading scatters by about " + with_unit_text(100 * rules.noise, "") + "%, as a real sensor's does.";
        section.rows.push_back(note_row("noise", scatter));
    }
    return section;
}

Section answers_section(const Workspace& workspace) {
    const AssignmentRules& rules = *workspace.setup().assignment;
    Section section{"Answer"};
    bool has_blank = false;
    for (const Unknown& unknown : asked_in(rules)) {
        Field field = answer_field(rules, unknown);
        try {
            if (!field.value.empty()) parse_answer(workspace.scene(), workspace.setup(), unknown, field.value);
        } catch (const BadInput& bad) {
            field.error = in_a_sentence(bad);  // it was written into the file by hand
        }
        has_blank = has_blank || field.value.empty() || !field.error.empty();
        section.rows.push_back({label_for(workspace, unknown.name), {field}});
    }
    const std::string code = code_to_hand_in(workspace.scene(), workspace.setup());
    if (code.empty()) return section;
    Field shown = note_field("code", code);
    shown.primary = true;
    shown.note = has_blank ? "Some answers are still blank." : "Hand in this whole line, with your name.";
    Field copy =
        button_field("copy code", "Copy the code", "Paste it wherever your teacher asked", [code](Workspace& own) {
            own.request({CopyText{code}});
            own.say("The code is copied.");
        });
    copy.primary = true;
    section.rows.push_back({"", {shown}});
    section.rows.push_back({"", {copy}});
    return section;
}

}  // namespace freebody
