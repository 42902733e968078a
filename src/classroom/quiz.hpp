// Working through questions. The workspace shows a copy of the page, with the student's numbers in it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "quiz/answer_key.hpp"
#include "quiz/ghost.hpp"
#include "quiz/grade.hpp"
#include "workspace/mode.hpp"
#include "workspace/orbit.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct Sketch;

struct Quiz {
    // What is kept.
    std::size_t page = 0;
    std::size_t index = 0;                       ///< of the question that is shown
    std::string draw;                            ///< in practice, it stands for a student's name
    std::map<std::string, std::string> answers;  ///< committed in practice; a worksheet's are in its scene
    std::map<std::string, std::string> drafts;

    std::optional<Paper> paper;    ///< none if its numbers make no scene
    std::string trouble;           ///< why there is no paper, or the question has no key
    std::optional<AnswerKey> key;  ///< once it is needed
    std::optional<Grade> grade;    ///< only if the student is to see it
    std::optional<Ghost> ghost;
    std::string ghost_label;
    std::string tally;                ///< at the end of a page that is all answered: how it went
    std::vector<std::size_t> counts;  ///< of each page's questions
    bool held = true;                 ///< the scene does not play
    bool bare = true;                 ///< it shows no reading
    std::optional<Orbit> centred;     ///< the view that was chosen for a diagram
    std::optional<ChartPoint> pen;    ///< during a stroke of a sketch

    std::string dealt;  ///< what `paper` was made for
    std::string posed;  ///< what the rest was worked out for
    Scene shown;        ///< as it was put up, before any slider was moved
    Value questions;    ///< as they were written when `answers` were given
};

/// A session's, within a course page that has said who the student is.
struct Gradebook {
    std::string student;
};

const Mode& questions_mode();
bool has_questions(const Setup& setup);

/// Null in practice.
const AssignmentRules* worksheet_rules(const Workspace& workspace);

/// Null if there is none to show.
const Question* shown_question(const Workspace& workspace);

/// Null until the question that is shown has one. It is empty if the question was skipped.
const std::string* committed_answer(const Workspace& workspace);
std::size_t count_committed(const Workspace& workspace, std::size_t page);

/// The one that is committed, or else the draft.
std::string shown_answer(const Workspace& workspace);
void set_draft(Workspace& workspace, std::string text);

/// Throws BadInput if the draft cannot be read.
void commit_answer(Workspace& workspace);
void skip_question(Workspace& workspace);

/// No further than its first open question.
void go_to_question(Workspace& workspace, std::size_t page, std::size_t index);
void draw_new_numbers(Workspace& workspace);

/// Takes up the student's own answers from their hand-in, beside any that are here. Throws BadInput.
void resume_from(Workspace& workspace, const std::string& text);

void enter_quiz(Workspace& workspace);
/// Brings all that is shown up to date.
void pose_question(Workspace& workspace);

/// `graph` is a chart to stand under the sliders.
Panel questions_panel(const Workspace& workspace, const std::optional<Field>& graph);
std::vector<Row> answer_rows(const Workspace& workspace, const Question& question);
std::vector<Row> experiment_rows(const Workspace& workspace, const Question& question);

void draw_ghost_bodies(const Workspace& workspace, Sketch& sketch);
void draw_answer_arrows(const Workspace& workspace, Sketch& sketch);

}  // namespace freebody
