// A lab's question, sliders and explanation.
#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/assignment.hpp"
#include "scene/lesson.hpp"
#include "scene/number.hpp"
#include "studio/classroom/classroom.hpp"
#include "studio/classroom/gallery.hpp"
#include "studio/playing/playback.hpp"
#include "studio/properties/parameter_rows.hpp"
#include "studio/studio.hpp"
#include "studio/task.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

constexpr const char* task_name = "lesson";

class FindResults : public Task {
public:
    FindResults(const Setup& setup, SolverChoice solver) : setup_(setup), solver_(solver) {}

    bool advance(const HasTime& has_time) override {
        if (!measuring_) measuring_.emplace(setup_, solver_);
        while (measuring_->step()) {
            if (!has_time()) return false;
        }
        return true;
    }

    void deliver(Studio& studio, bool done) override {
        if (done) studio.gallery().results = measuring_->measured().results;
    }

private:
    Setup setup_;
    SolverChoice solver_;
    std::optional<Measuring> measuring_;
};

bool played_through(const Studio& studio) { return studio.playback().furthest() >= studio.setup().duration; }

/// A lab needs the outliner's room more than the outliner, which comes back with the next scene that is no lab.
void arrange_panels(Studio& studio, const SceneChange& change) {
    bool& outliner = studio.overlays().outliner;
    bool& set_aside = studio.gallery().outliner_set_aside;
    if (has_lesson(studio)) {
        studio.show("lesson");
        set_aside = std::exchange(outliner, false) || set_aside;
    } else if (change.before && (change.before->lesson || change.before->assignment)) {
        if (studio.shown_in(Dock::right).empty()) studio.show("scene");
        outliner = std::exchange(set_aside, false) || outliner;
    }
}

std::string figure_of(const Setup& setup, const Lesson::Claim& claim, double value) {
    const std::string& unit = setup.measures[claim.measure].unit;
    const int figures = std::max(setup.view.figures, 4);
    if (std::abs(value) <= Lesson::Claim::zero) value = 0;
    return unit == "rad" ? with_unit_text(value * 180 / pi, "°", figures) : with_unit_text(value, unit, figures);
}

std::string verdict_on(const Studio& studio, const Lesson::Claim& claim) {
    const Setup& setup = studio.setup();
    const std::string theory = "Theory " + figure_of(setup, claim, claim.value) + "  ·  simulation ";
    if (studio.gallery().results.empty()) return theory + "…";
    const Result& result = studio.gallery().results[claim.measure];
    if (!result.value) return theory + "has none: " + describe(result.lack);
    return theory + figure_of(setup, claim, *result.value) + (agrees(claim, *result.value) ? "" : ". They differ.");
}

Section prediction_section(const Studio& studio, const Lesson& lesson) {
    Field prediction =
        paragraph_field("prediction", "Your prediction", "It goes into the lab report", studio.gallery().prediction,
                        [](Studio& own, const std::string& text) { own.gallery().prediction = text; });
    prediction.placeholder = "Your prediction, before you play";
    prediction.live = true;
    return {"Predict", {note_row("question", lesson.question, true), {"", {prediction}}}};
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

Section slider_section(const Studio& studio) {
    Section section{"Try"};
    for (const Lesson::Slider& slider : sliders_of(studio.setup())) {
        const Parameter& parameter = studio.setup().parameters[slider.parameter];
        Row row = slider_row(studio, parameter);
        row.label = slider.label;
        for (Field& field : row.fields) field.label = slider.label;
        section.rows.push_back(std::move(row));
    }
    return section;
}

Section explanation_section(const Studio& studio, const Lesson& lesson) {
    Section section{"Explain"};
    if (!derivation_revealed(studio)) {
        Field reveal =
            button_field("reveal", "Show the explanation", "It also shows once the lab has played to its end",
                         [](Studio& own) { own.gallery().revealed = true; });
        section.rows.push_back({"", {reveal}});
        return section;
    }
    for (std::size_t i = 0; i < lesson.claims.size(); ++i) {
        const Lesson::Claim& claim = lesson.claims[i];
        const std::string formula = claim.shown.empty() ? "" : ":\n" + claim.shown;
        Field field = note_field("claim " + std::to_string(i + 1), claim.label + formula);
        field.note = verdict_on(studio, claim);
        section.rows.push_back({"", {field}});
    }
    if (!lesson.derivation.empty()) section.rows.push_back(note_row("derivation", lesson.derivation));
    if (!lesson.approximation.empty()) section.rows.push_back(note_row("approximation", lesson.approximation));
    return section;
}

}  // namespace

bool derivation_revealed(const Studio& studio) {
    return !studio.setup().assignment && (studio.gallery().revealed || played_through(studio));
}

void update_gallery(Studio& studio, const SceneChange& change) {
    Gallery& gallery = studio.gallery();
    const Setup& setup = studio.setup();
    if (change.opened) {
        gallery = {.search = gallery.search, .outliner_set_aside = gallery.outliner_set_aside};
        arrange_panels(studio, change);
    } else if (studio.playback().furthest() >= change.before->duration) {
        gallery.revealed = true;  // a slider may lengthen the run, and must not take the explanation back
    }
    const bool wanted = setup.lesson && !setup.lesson->claims.empty();
    const bool same =
        !change.model && change.before->measures == setup.measures && change.before->duration == setup.duration;
    if (wanted && same && !gallery.results.empty()) return;
    gallery.results.clear();
    wanted ? studio.start(task_name, std::make_shared<FindResults>(setup, studio.solver())) : studio.cancel(task_name);
}

bool has_lesson(const Studio& studio) { return studio.setup().lesson || studio.setup().assignment; }

Panel lesson_panel(const Studio& studio) {
    const Setup& setup = studio.setup();
    Panel panel;
    if (!setup.notes.empty()) panel.sections.push_back({"", {note_row("notes", setup.notes)}});
    if (setup.assignment) {
        panel.sections.push_back(student_section(studio));
    } else if (!setup.lesson->question.empty()) {
        panel.sections.push_back(prediction_section(studio, *setup.lesson));
    }
    if (Section sliders = slider_section(studio); !sliders.rows.empty()) panel.sections.push_back(std::move(sliders));
    if (setup.assignment) {
        panel.sections.push_back(answers_section(studio));
    } else if (!setup.lesson->claims.empty() || !setup.lesson->derivation.empty()) {
        panel.sections.push_back(explanation_section(studio, *setup.lesson));
    }
    panel.sections.push_back({"", {{"", {teacher_button(studio)}}}});
    return panel;
}

}  // namespace freebody
