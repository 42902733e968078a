#include "classroom/classroom_notes.hpp"

#include <algorithm>
#include "classroom/classroom.hpp"
#include "classroom/quiz.hpp"
#include "workspace/note_values.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

Value note_of_texts(const std::map<std::string, std::string>& texts) {
    Value note{Value::Object{}};
    for (const auto& [id, text] : texts) note.set(id, {text});
    return note;
}

std::map<std::string, std::string> texts_noted(const Value& notes, std::string_view key) {
    std::map<std::string, std::string> texts;
    for (const Member& member : notes.members_at(key)) {
        if (member.value.text() != nullptr) texts[member.key] = *member.value.text();
    }
    return texts;
}

void write_quiz_notes(const Quiz& quiz, Value& notes) {
    if (quiz.answers.empty() && quiz.drafts.empty() && quiz.page == 0 && quiz.index == 0) return;
    notes.set("quiz", {Value::Object{{"page", {static_cast<double>(quiz.page)}},
                                     {"question", {static_cast<double>(quiz.index)}},
                                     {"draw", {quiz.draw}},
                                     {"answers", note_of_texts(quiz.answers)},
                                     {"drafts", note_of_texts(quiz.drafts)}}});
}

Quiz quiz_noted(const Value& notes) {
    const auto place = [&](const char* key) {
        return static_cast<std::size_t>(std::clamp(noted_number(notes, key), 0.0, 1e3));
    };
    return {place("page"), place("question"), noted_text(notes, "draw"), texts_noted(notes, "answers"),
            texts_noted(notes, "drafts")};
}

Value notes_on_plan(const Classroom& room) {
    const AssignmentPlan& plan = room.plan;
    Value::List hidden;
    for (const AssignmentPlan::Hidden& each : plan.hidden) {
        hidden.push_back({Value::Object{
            {"parameter", {each.parameter}}, {"min", {each.min}}, {"max", {each.max}}, {"asked", {each.asked}}}});
    }
    Value notes{Value::Object{{"hidden", {std::move(hidden)}},
                              {"locked", {plan.locked}},
                              {"noise", {plan.noise}},
                              {"tolerance", {plan.tolerance}},
                              {"instructions", {plan.instructions}},
                              {"class", {plan.group}},
                              {"salt", {plan.salt}}}};
    if (room.readings_chosen) notes.set("readings", note_of(plan.readings));
    if (!room.named_readings.empty()) notes.set("named_readings", note_of(room.named_readings));
    return notes;
}

void take_up_plan(Classroom& room, const Value& notes) {
    AssignmentPlan& plan = room.plan;
    for (const Value& each : notes.elements_at("hidden")) {
        plan.hidden.push_back({noted_text(each, "parameter"), noted_text(each, "min"), noted_text(each, "max"),
                               noted_flag(each, "asked")});
    }
    room.readings_chosen = notes.find("readings") != nullptr;
    plan.readings = noted_texts(notes, "readings");
    room.named_readings = noted_texts(notes, "named_readings");
    plan.locked = noted_flag(notes, "locked");
    plan.noise = noted_number(notes, "noise");
    plan.tolerance = noted_number(notes, "tolerance");
    plan.instructions = noted_text(notes, "instructions");
    plan.group = noted_text(notes, "class");
    if (const std::string* salt = notes.text_at("salt")) plan.salt = *salt;
}

}  // namespace

void write_classroom_notes(const Workspace& workspace, Value& notes) {
    write_quiz_notes(workspace.part<Quiz>(), notes);
    const auto& room = workspace.part<Classroom>();
    if (!room.plan.hidden.empty() || !room.plan.instructions.empty()) notes.set("plan", notes_on_plan(room));
    if (room.codes.empty()) return;
    notes.set("codes", {room.codes});
    if (room.tolerance) notes.set("marking_tolerance", {*room.tolerance});
}

void read_classroom_notes(Workspace& workspace, const Value& notes) {
    auto& room = workspace.part<Classroom>();
    if (const Value* quiz = notes.find("quiz")) workspace.part<Quiz>() = quiz_noted(*quiz);
    if (const Value* plan = notes.find("plan")) take_up_plan(room, *plan);
    drop_what_cannot_be_hidden(workspace, workspace.setup());
    if (notes.find("marking_tolerance") != nullptr) room.tolerance = noted_number(notes, "marking_tolerance");
    if (notes.find("codes") != nullptr && workspace.setup().assignment)
        take_codes(workspace, noted_text(notes, "codes"));
}

}  // namespace freebody
