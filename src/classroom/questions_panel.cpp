// One question at a time, with its answer and its feedback; and a worksheet's name and hand-in.
#include <algorithm>
#include <numeric>

#include "classroom/classroom.hpp"
#include "classroom/lesson.hpp"
#include "classroom/quiz.hpp"
#include "quiz/grading.hpp"
#include "quiz/hand_in.hpp"
#include "quiz/wording.hpp"
#include "scene/number.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/note_values.hpp"
#include "workspace/request.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

Row page_row(const Workspace& workspace, const AssignmentRules& rules) {
    const Quiz& quiz = workspace.part<Quiz>();
    std::vector<Choice> pages;
    for (std::size_t i = 0; i < rules.pages.size(); ++i) {
        const bool done = count_committed(workspace, i) >= quiz.counts.at(i);
        pages.push_back({std::to_string(i), ticked(done, std::to_string(i + 1) + ". " + title_of(rules.pages[i], ""))});
    }
    const Setter turn = [](Workspace& own, const std::string& text) {
        const auto page = static_cast<std::size_t>(std::max(parse_number(text).value_or(0), 0.0));
        go_to_question(own, page, count_committed(own, page));
    };
    return {"",
            {choice_field("page", "Page", "Take the pages in any order", std::to_string(quiz.page), std::move(pages),
                          turn)}};
}

Row parts_row(const Workspace& workspace, const Paper& paper) {
    const Quiz& quiz = workspace.part<Quiz>();
    const bool lab = is_lab(*paper.setup);
    Row row;
    for (std::size_t i = 0; i < paper.questions.size(); ++i) {
        Field& button = row.fields.emplace_back(button_field(
            "part " + std::to_string(i + 1), part_name(paper, i), lab ? "Go to this step" : "Go to this part",
            [i](Workspace& own) { go_to_question(own, own.part<Quiz>().page, i); }));
        button.radio = true;
        button.on = i == quiz.index;
        button.enabled = i <= count_committed(workspace, quiz.page);
    }
    if (lab)
        row.fields.push_back(note_field("step", capitalised(std::string(question_step_words.at(
                                                    static_cast<std::size_t>(paper.questions[quiz.index].step))))));
    return row;
}

void add_statement(const Workspace& workspace, const Paper& paper, const Question& question, Section& section) {
    const Setup& setup = *paper.setup;
    std::string stem = worded(setup, setup.notes);
    if (setup.assignment) stem += "\n" + instructions_of(*setup.assignment);
    std::string givens;
    for (const std::string& line : unstated_givens(paper)) givens += (givens.empty() ? "Given: " : ", ") + line;
    if (!stem.empty()) section.rows.push_back(note_row("notes", stem));
    if (!givens.empty()) section.rows.push_back(note_row("givens", givens + "."));
    if (paper.questions.size() > 1) section.rows.push_back(parts_row(workspace, paper));
    section.rows.push_back(note_row("question", worded(setup, question.text), true));
}

Row commit_row() {
    Field commit = button_field("commit", "Commit", "It cannot be changed afterwards", commit_answer);
    commit.primary = true;
    const auto ask = [](Workspace& own) {
        if (worksheet_rules(own) == nullptr) return skip_question(own);
        own.request({Ask{"Skip this question?",
                         "It gets no credit, and you cannot come back to it.",
                         {"Answer it", "Skip it", "Cancel"},
                         [](Workspace& asked, std::size_t answer) {
                             if (answer == 1 && asked.is_in(ModeKind::questions)) skip_question(asked);
                         }}});
    };
    return {"", {commit, button_field("skip", "Skip", "Go on without an answer", ask)}};
}

void add_feedback(const Quiz& quiz, const Paper& paper, const Question& question, Section& section) {
    if (!quiz.grade || !quiz.key) return section.rows.push_back(note_row("verdict", "Committed."));
    const bool right = quiz.grade->score == 1;
    if (is_marked(question))
        section.rows.push_back(
            note_row("verdict",
                     right ? "✓ Right." : (quiz.grade->score > 0 ? "Partly right. " : "✗ ") + quiz.grade->reply, true));

    if (is_marked(question) && (!right || is_measured(question)))
        section.rows.push_back(note_row("key", "The answer: " + key_in_words(paper, question, *quiz.key)));
    if (!question.solution.empty())
        section.rows.push_back(note_row("solution", worded(*paper.setup, question.solution)));
    if (quiz.held && !right && is_marked(question))
        section.rows.push_back(note_row("later", "The scene plays once every part is answered."));
    if (quiz.ghost)
        section.rows.push_back(note_row("ghost", "As it plays, the orange ghost obeys " + quiz.ghost_label + "."));
    if (!quiz.tally.empty()) section.rows.push_back(note_row("tally", quiz.tally, true));
}

Row onward_row(const Workspace& workspace) {
    const Quiz& quiz = workspace.part<Quiz>();
    Row row;
    const bool page_goes_on = quiz.index + 1 < quiz.counts[quiz.page];
    if (page_goes_on || quiz.page + 1 < quiz.counts.size()) {
        const std::size_t page = page_goes_on ? quiz.page : quiz.page + 1;
        const std::size_t index = page_goes_on ? quiz.index + 1 : count_committed(workspace, page);
        row.fields.push_back(button_field("next", page_goes_on ? "Next" : "Next page", "Go on",
                                          [=](Workspace& own) { go_to_question(own, page, index); }));
        row.fields.back().primary = true;
    } else if (worksheet_rules(workspace) == nullptr) {
        row.fields.push_back(button_field(
            "again", givens_of(*workspace.own_document().setup()).empty() ? "Try it again" : "Try it with new numbers",
            "Start this one again", draw_new_numbers));
        if (is_built_in(workspace.own_document().source()))
            row.fields.push_back(button_field("another", "Choose another", "See all the labs and problems",
                                              [](Workspace& own) { own.show("gallery"); }));
    }
    return row;
}

void save_hand_in(Workspace& workspace) {
    const AssignmentRules& rules = *worksheet_rules(workspace);
    const std::string name = as_file_stem(scene_title(workspace) + " - " + rules.student);
    workspace.request({WriteFile{
        "Save the hand-in",
        {{"Text", {"txt"}}},
        "",
        name + ".txt",
        worksheet_code(rules) + "\n",
        [](Workspace& own, const std::string& path) { own.say(saved_in_words(own, path) + " Hand in that file."); }}});
}

Section hand_in_section(const Workspace& workspace, const AssignmentRules& rules) {
    const std::vector<std::size_t>& counts = workspace.part<Quiz>().counts;
    const std::size_t all = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    const bool finished = rules.answers.size() >= all;
    const bool reported = !workspace.session().part<Gradebook>().student.empty();
    Field save =
        button_field("save hand-in", "Save my hand-in", "One small file, with all your answers so far", save_hand_in);
    Field copy = button_field("copy code", "Copy it", "To paste wherever your teacher asked", [](Workspace& own) {
        own.request({CopyText{worksheet_code(*worksheet_rules(own))}});
        own.say("Your hand-in is copied. Paste all of it.");
    });
    save.primary = finished && !reported;
    save.enabled = copy.enabled = !rules.answers.empty();
    Field resume = button_field(
        "resume", "Go on from a hand-in…", "Take up what you answered on another computer", [](Workspace& own) {
            own.request({ReadFile{"Open your hand-in",
                                  {{"Text", {"txt"}}},
                                  "",
                                  [](Workspace& reader, const std::string& /*path*/, const std::string& saved) {
                                      if (reader.is_in(ModeKind::questions) && worksheet_rules(reader) != nullptr)
                                          resume_from(reader, saved);
                                  }}});
        });
    const std::string progress = std::to_string(rules.answers.size()) + " of " + std::to_string(all) + " answered. " +
                                 (reported   ? "Your score goes to the gradebook as you work."
                                  : finished ? "Now hand it in."
                                             : "You can stop, and go on here later.");
    return {"Hand in", {note_row("progress", progress), {"", {save, copy}}, {"", {resume}}}};
}

Section question_section(const Workspace& workspace, const Paper& paper, const Question& question) {
    const Quiz& quiz = workspace.part<Quiz>();
    Section section;
    if (const AssignmentRules* rules = worksheet_rules(workspace); rules != nullptr && rules->pages.size() > 1)
        section.rows.push_back(page_row(workspace, *rules));
    add_statement(workspace, paper, question, section);
    for (Row& row : answer_rows(workspace, question)) section.rows.push_back(std::move(row));
    if (!quiz.trouble.empty()) section.rows.push_back(note_row("trouble", quiz.trouble));
    if (committed_answer(workspace) == nullptr) {
        section.rows.push_back(commit_row());
        return section;
    }
    add_feedback(quiz, paper, question, section);
    if (Row row = onward_row(workspace); !row.fields.empty()) section.rows.push_back(std::move(row));
    return section;
}

}  // namespace

Panel questions_panel(const Workspace& workspace, const std::optional<Field>& graph) {
    const Quiz& quiz = workspace.part<Quiz>();
    const AssignmentRules* rules = worksheet_rules(workspace);
    const Question* question = shown_question(workspace);
    Panel panel;
    if (rules != nullptr) panel.sections.push_back(student_section(workspace));
    if (question != nullptr && quiz.paper) {
        panel.sections.push_back(question_section(workspace, *quiz.paper, *question));
        const bool explores = !quiz.bare && question->kind != QuestionKind::experiment;
        // What is marked with the given values must be read with them.
        const bool is_read_off = committed_answer(workspace) == nullptr && question->change.empty() &&
                                 !question->solve &&
                                 (question->kind == QuestionKind::number || question->kind == QuestionKind::sketch);
        if (Section sliders = slider_section(workspace);
            explores && !is_read_off && !sliders.rows.empty() && is_lab(*quiz.paper->setup))
            panel.sections.push_back(std::move(sliders));
        if (graph && explores && question->kind != QuestionKind::sketch)
            panel.sections.push_back({"", {{"", {*graph}}}});
    } else if (!quiz.paper) {
        panel.sections.push_back({"", {note_row("trouble", quiz.trouble)}});
        if (rules != nullptr) panel.sections.back().rows.push_back(page_row(workspace, *rules));
    }
    if (rules != nullptr && !rules->student.empty()) panel.sections.push_back(hand_in_section(workspace, *rules));
    for (Section& section : panel.sections) section.folds = false;
    return panel;
}

}  // namespace freebody
