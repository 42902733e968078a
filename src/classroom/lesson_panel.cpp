// A lab's question, sliders and explanation.
#include <algorithm>
#include <cmath>
#include <utility>

#include "classroom/classroom.hpp"
#include "classroom/lesson.hpp"
#include "classroom/quiz.hpp"
#include "forms/parameter_rows.hpp"
#include "lab/figures.hpp"
#include "quiz/wording.hpp"
#include "scene/assignment.hpp"
#include "scene/lesson.hpp"
#include "scene/number.hpp"
#include "workspace/measure_results.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string figure_of(const Setup& setup, const Lesson::Claim& claim, double value) {
    const std::string& unit = setup.measures[claim.measure].unit;
    const int figures = std::max(setup.view.figures, 4);
    if (std::abs(value) <= Lesson::Claim::zero) value = 0;
    return unit == "rad" ? typeset_quantity(value * 180 / pi, "°", figures) : typeset_quantity(value, unit, figures);
}

std::string verdict_on(const Workspace& workspace, const Lesson::Claim& claim) {
    const Setup& setup = workspace.setup();
    const std::string theory = "Theory " + figure_of(setup, claim, claim.value) + "  ·  simulation ";
    if (workspace.part<MeasureResults>().all.empty()) return theory + "…";
    const Result& result = workspace.part<MeasureResults>().all[claim.measure];
    if (!result.value) return theory + "has none: " + describe(result.lack, setup.duration);
    return theory + figure_of(setup, claim, *result.value) + (agrees(claim, *result.value) ? "" : ". They differ.");
}

Section prediction_section(const Workspace& workspace, const Lesson& lesson) {
    Field prediction =
        paragraph_field("prediction", "Your prediction", "It goes into the lab report", workspace.notebook().prediction,
                        [](Workspace& own, const std::string& text) { own.notebook().prediction = text; });
    prediction.placeholder = "Your prediction, before you play";
    prediction.live = true;
    return {"", {note_row("question", lesson.question, true), {"", {prediction}}}};
}

/// A scene with no lesson offers all that have a range.
std::vector<Lesson::Slider> sliders_of(const Setup& setup) {
    if (setup.lesson) return setup.lesson->sliders;
    std::vector<Lesson::Slider> sliders;
    for (std::size_t i = 0; i < setup.parameters.size(); ++i) {
        const Parameter& parameter = setup.parameters[i];
        if (parameter.min && parameter.max && !is_hidden(setup, parameter.name)) sliders.push_back({i, parameter.name});
    }
    return sliders;
}

Section teacher_section(const Lesson::ForTeacher& note) {
    return {"For the teacher",
            {note_row("aim", "Aim: " + note.aim), note_row("mistake", "The usual mistake: " + note.mistake),
             note_row("minutes", "It takes about " + format_rounded(note.minutes) + " minutes.")},
            true};
}

Section explanation_section(const Workspace& workspace, const Lesson& lesson) {
    if (!derivation_revealed(workspace)) {
        Field reveal =
            button_field("reveal", "Show the explanation", "It also shows once the lab has played to its end",
                         [](Workspace& own) { own.notebook().revealed = true; });
        return {"", {{"", {reveal}}}};
    }
    Section section{"Explanation"};
    for (std::size_t i = 0; i < lesson.claims.size(); ++i) {
        const Lesson::Claim& claim = lesson.claims[i];
        const std::string formula = claim.shown.empty() ? "" : ":\n" + claim.shown;
        Field field = note_field("claim " + std::to_string(i + 1), claim.label + formula);
        field.note = verdict_on(workspace, claim);
        section.rows.push_back({"", {field}});
    }
    if (!lesson.derivation.empty()) section.rows.push_back(note_row("derivation", lesson.derivation));
    if (!lesson.approximation.empty()) section.rows.push_back(note_row("approximation", lesson.approximation));
    return section;
}

}  // namespace

Section slider_section(const Workspace& workspace) {
    Section section;
    for (const Lesson::Slider& slider : sliders_of(workspace.setup())) {
        const Parameter& parameter = workspace.setup().parameters[slider.parameter];
        const auto is_to_be_found = [&](const Lesson::DrawnGiven& given) {
            return !given.shown && given.range.name == parameter.name;
        };
        const std::vector<Lesson::DrawnGiven>& givens = givens_of(workspace.setup());
        if (workspace.is_in(ModeKind::questions) && std::any_of(givens.begin(), givens.end(), is_to_be_found)) continue;
        Row row = slider_row(workspace, parameter);
        row.label = slider.label;
        for (Field& field : row.fields) field.label = slider.label;
        section.rows.push_back(std::move(row));
    }
    return section;
}

void update_lesson(Workspace& workspace, const SceneChange& change) {
    const Setup& setup = workspace.setup();
    // A slider may lengthen the run, and must not take the explanation back.
    if (setup.lesson && !change.opened && !workspace.is_in(ModeKind::questions) &&
        workspace.playback().furthest() >= change.before->duration)
        workspace.notebook().revealed = true;
}

bool has_lesson(const Workspace& workspace) { return workspace.setup().lesson || workspace.setup().assignment; }

Panel lesson_panel(const Workspace& workspace, const std::optional<Field>& graph) {
    const Setup& setup = workspace.setup();
    Panel panel;
    if (setup.assignment) {
        panel.sections.push_back(student_section(workspace));
    } else if (!setup.lesson->question.empty()) {
        panel.sections.push_back(prediction_section(workspace, *setup.lesson));
    }
    if (!setup.notes.empty()) {
        std::vector<Row>& rows = (panel.sections.empty() ? panel.sections.emplace_back() : panel.sections[0]).rows;
        rows.insert(rows.begin(), note_row("notes", worded(setup, setup.notes)));
    }
    const Section sliders = slider_section(workspace);
    if (!sliders.rows.empty()) panel.sections.push_back(sliders);
    // With four sliders the opening screen is full, so what comes after playing waits until then.
    const bool is_full = sliders.rows.size() > 3 && has_questions(setup) && workspace.playback().furthest() == 0 &&
                         !workspace.notebook().revealed;
    if (has_questions(setup) && !panel.sections.empty()) {
        Field steps = action_field(workspace, "questions");
        steps.label = (is_lab(setup) ? "Do the lab in " + std::to_string(setup.lesson->questions.size()) + " steps"
                                     : "Answer its questions");
        panel.sections.back().rows.push_back({"", {steps}});
    }

    if (setup.assignment) panel.sections.push_back(answers_section(workspace));
    if (graph) panel.sections.push_back({"", {{"", {*graph}}}});
    if (!setup.assignment && !is_full && (!setup.lesson->claims.empty() || !setup.lesson->derivation.empty()))
        panel.sections.push_back(explanation_section(workspace, *setup.lesson));
    // The lesson's own header has this button.
    if (const std::optional<Field> button = teacher_button(workspace); button && workspace.is_in(ModeKind::editor))
        panel.sections.push_back({"", {{"", {*button}}}});
    for (Section& section : panel.sections) section.folds = false;
    if (setup.lesson && !is_full && !setup.lesson->teacher.aim.empty())
        panel.sections.push_back(teacher_section(setup.lesson->teacher));
    return panel;
}

}  // namespace freebody
