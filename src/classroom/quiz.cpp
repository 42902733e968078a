#include "classroom/quiz.hpp"

#include <algorithm>
#include <utility>

#include "math/scramble.hpp"
#include "quiz/grading.hpp"
#include "quiz/hand_in.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "viewport/framing.hpp"
#include "viewport/look_ahead.hpp"
#include "workspace/document.hpp"
#include "workspace/overview.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

const std::map<std::string, std::string>& answers_so_far(const Workspace& workspace) {
    const AssignmentRules* rules = worksheet_rules(workspace);
    return rules != nullptr ? rules->answers : workspace.part<Quiz>().answers;
}

/// The count of its questions if there is none.
std::size_t first_open(const Workspace& workspace, const Paper& paper) {
    return std::find_if(paper.ids.begin(), paper.ids.end(),
                        [&](const std::string& id) { return !answers_so_far(workspace).contains(id); }) -
           paper.ids.begin();
}

bool must_wait(const Workspace& workspace, const Paper& paper) {
    const std::size_t open = first_open(workspace, paper);
    for (std::size_t i = open; i < paper.questions.size(); ++i) {
        const QuestionStep step = paper.questions[i].step;
        if (step == QuestionStep::predict || (step == QuestionStep::apply && i == open)) return true;
    }
    return worksheet_rules(workspace) != nullptr && worksheet_rules(workspace)->student.empty();
}

bool is_diagram(const Question& question) {
    return question.kind == QuestionKind::forces || question.kind == QuestionKind::energy;
}

void record(Workspace& workspace, const std::string& answer) {
    Quiz& quiz = workspace.part<Quiz>();
    if (!quiz.paper || committed_answer(workspace) != nullptr) return;
    const std::string id = quiz.paper->ids.at(quiz.index);
    if (worksheet_rules(workspace) == nullptr) {
        quiz.answers[id] = answer;
    } else {
        workspace.edit_own("Answer", [&](Scene& scene) {
            make_at(scene.root, {"assignment", "answers", id}) = {answer};
        });
    }
    quiz.drafts.erase(id);
    workspace.drafts().clear();
    pose_question(workspace);
    if (quiz.held || quiz.paper->questions[quiz.index].step == QuestionStep::observe ||
        quiz.paper->questions[quiz.index].step == QuestionStep::explain)
        return;
    workspace.playback().reset();
    if (!workspace.session().reduced_motion) workspace.playback().play();
}

void deal(Workspace& workspace) {
    Quiz& quiz = workspace.part<Quiz>();
    const Document& own = workspace.own_document();
    const AssignmentRules* rules = worksheet_rules(workspace);
    const std::string student = rules != nullptr ? rules->student : quiz.draw;
    quiz.page = std::min(quiz.page, quiz.counts.size() - 1);
    const std::string wanted = std::to_string(quiz.page) + " " + student;
    if (std::exchange(quiz.dealt, wanted) == wanted) return;
    quiz.paper.reset();
    quiz.posed.clear();
    try {
        quiz.paper = paper_for(own.scene(), *own.setup(), quiz.page, student);
    } catch (const BadInput& bad) {
        quiz.trouble = "These numbers make no scene. " + in_a_sentence(bad);
    }
}

Scene scene_to_show(const Quiz& quiz, const Paper& paper, bool committed) {
    const Question& question = paper.questions[quiz.index];
    // What is solved for may show in the picture, and so waits for the answer.
    Scene scene = quiz.key && (is_diagram(question) || (committed && !quiz.held)) ? quiz.key->scene : paper.scene;
    if (quiz.bare) {
        for (const char* key : {"graphs", "instruments", "sweep"}) scene.root.erase(key);
        // An experiment shows its one reading in its own panel.
        if (question.kind != QuestionKind::experiment) scene.root.erase("measures");
        for (const char* key : {"claims", "questions"}) erase_at(scene.root, {"lesson", key});
        erase_at(scene.root, {"view", "velocity_arrows"});
    } else if (quiz.ghost && question.kind != QuestionKind::forces) {
        // It would be lost among a strobe's images.
        if (Value* instruments = scene.root.find("instruments"))
            std::erase_if(*instruments->list(), [](const Value& each) { return *each.text_at("type") == "strobe"; });
    } else if (question.kind == QuestionKind::forces && quiz.grade) {
        scene.root.erase("instruments");
        make_at(scene.root, {"instruments", 0}) = {
            Value::Object{{"type", {"forces"}}, {"bodies", {paper.setup->names.bodies[question.body]}}}};
    }
    return scene;
}

void put_up(Workspace& workspace, Scene scene) {
    Quiz& quiz = workspace.part<Quiz>();
    if (scene == quiz.shown && scene == workspace.scene()) return;  // a slider may have been moved since
    quiz.shown = scene;
    workspace.select({});
    workspace.playback().reset();
    workspace.show_instead(std::move(scene), false);
    look_afresh(workspace);
}

/// So that arrows have room all round it, with the rest still in view. A view that the student has moved stays.
void centre_on(Workspace& workspace, int body) {
    Viewpoint& view = workspace.viewpoint();
    std::optional<Orbit>& centred = workspace.part<Quiz>().centred;
    if (view.moved && view.moved != centred && view.moved != view.chosen) return;
    Orbit orbit = view.home;
    orbit.target = workspace.playback().now().bodies.at(body).pose.position;
    const Camera camera = camera_of(orbit, view.width, view.height);
    const Extent& scene = workspace.overview().extent;
    double widening = 1;
    for (const Vec3& corner : {scene.low, scene.high}) {
        if (const std::optional<Point> seen = project(camera, {corner.x, corner.y, orbit.target.z}))
            widening =
                std::max({widening, std::abs(2 * seen->x / view.width - 1), std::abs(2 * seen->y / view.height - 1)});
    }
    orbit.distance *= std::min(1.05 * widening, 2.0);
    view.moved = centred = orbit;
}

/// The scene first plays at the last part, so a wrong answer to an earlier one has its ghost there too.
void sum_up_page(Workspace& workspace, const Paper& paper, const Scene& played) {
    Quiz& quiz = workspace.part<Quiz>();
    bool shows_mistake = quiz.ghost && quiz.grade && quiz.grade->score < 1;
    int marked = 0;
    int right = 0;
    for (std::size_t i = 0; i < paper.questions.size(); ++i) {
        const Question& question = paper.questions[i];
        if (!is_marked(question)) continue;
        const AnswerKey key = i == quiz.index && quiz.key ? *quiz.key : key_for(paper, question);
        const std::string& answer = answers_so_far(workspace).at(paper.ids[i]);
        const bool is_right = grade(paper, question, key, answer).score == 1;
        ++marked;
        right += is_right ? 1 : 0;
        if (is_right || shows_mistake || answer.empty() || key.scene != played) continue;
        if (std::optional<Ghost> ghost = ghost_for(paper, question, key, answer)) {
            quiz.ghost = std::move(ghost);
            quiz.ghost_label = "your answer to " + part_name(paper, i);
            shows_mistake = true;
        }
    }
    if (marked > 1) quiz.tally = "In all, " + std::to_string(right) + " of " + std::to_string(marked) + " right.";
}

void work_out_question(Workspace& workspace, const Paper& paper) {
    Quiz& quiz = workspace.part<Quiz>();
    const Question& question = paper.questions[quiz.index];
    const AssignmentRules* rules = worksheet_rules(workspace);
    const bool tells = rules == nullptr || rules->feedback != Feedback::none;
    const std::string* answer = committed_answer(workspace);
    quiz.held = must_wait(workspace, paper);
    quiz.bare = quiz.held || !(tells || is_lab(*paper.setup));
    quiz.key.reset();
    quiz.grade.reset();
    quiz.ghost.reset();
    quiz.ghost_label = "your answer";
    quiz.tally.clear();
    quiz.trouble.clear();
    try {
        if (answer != nullptr || is_diagram(question)) quiz.key = key_for(paper, question);
        if (quiz.key && answer != nullptr && tells) {
            quiz.grade = grade(paper, question, *quiz.key, *answer);
            if (!quiz.held) quiz.ghost = ghost_for(paper, question, *quiz.key, *answer);
            if (quiz.index + 1 == paper.questions.size()) sum_up_page(workspace, paper, quiz.key->scene);
        }
    } catch (const BadInput& bad) {
        quiz.trouble = "With these numbers the question has no answer. " + in_a_sentence(bad);
    }
    workspace.viewpoint().locked_to_side = question.kind == QuestionKind::forces;
    put_up(workspace, scene_to_show(quiz, paper, answer != nullptr));
    reset_view(workspace);
    // A book's figure shows how things set off, unless that is what is asked. It must not pass for a force.
    const bool asks_for_input = std::any_of(paper.questions.begin(), paper.questions.end(),
                                            [](const Question& each) { return each.solve.has_value(); });
    workspace.overlays().awaits_answer = quiz.held;
    workspace.overlays().velocity_arrows =
        quiz.held ? !asks_for_input && !is_diagram(question) : workspace.setup().view.velocity_arrows;
}

}  // namespace

bool has_questions(const Setup& setup) {
    return is_worksheet(setup) || (!setup.assignment && setup.lesson && !setup.lesson->questions.empty());
}

const AssignmentRules* worksheet_rules(const Workspace& workspace) {
    return workspace.own_document().setup()->assignment.get();
}

const Question* shown_question(const Workspace& workspace) {
    const Quiz& quiz = workspace.part<Quiz>();
    const AssignmentRules* rules = worksheet_rules(workspace);
    const bool named = rules == nullptr || !rules->student.empty();
    return named && quiz.paper && quiz.index < quiz.paper->questions.size() ? &quiz.paper->questions[quiz.index]
                                                                            : nullptr;
}

const std::string* committed_answer(const Workspace& workspace) {
    const Quiz& quiz = workspace.part<Quiz>();
    if (!quiz.paper) return nullptr;
    const auto found = answers_so_far(workspace).find(quiz.paper->ids.at(quiz.index));
    return found != answers_so_far(workspace).end() ? &found->second : nullptr;
}

std::size_t count_committed(const Workspace& workspace, std::size_t page) {
    const auto& all = answers_so_far(workspace);
    return std::count_if(all.begin(), all.end(),
                         [&](const auto& each) { return each.first.starts_with(std::to_string(page + 1) + "."); });
}

std::string shown_answer(const Workspace& workspace) {
    const Quiz& quiz = workspace.part<Quiz>();
    if (const std::string* answer = committed_answer(workspace)) return *answer;
    const auto draft = quiz.paper ? quiz.drafts.find(quiz.paper->ids.at(quiz.index)) : quiz.drafts.end();
    return draft != quiz.drafts.end() ? draft->second : "";
}

void set_draft(Workspace& workspace, std::string text) {
    Quiz& quiz = workspace.part<Quiz>();
    if (!quiz.paper || committed_answer(workspace) != nullptr) return;
    const std::string& id = quiz.paper->ids.at(quiz.index);
    text.empty() ? void(quiz.drafts.erase(id)) : void(quiz.drafts[id] = std::move(text));
    workspace.drafts().erase("questions/commit");
}

void commit_answer(Workspace& workspace) {
    const Quiz& quiz = workspace.part<Quiz>();
    if (!quiz.paper) return;
    const std::string answer = shown_answer(workspace);
    refuse_unreadable(*quiz.paper, quiz.paper->questions.at(quiz.index), answer);
    record(workspace, std::string(trim(answer)));
}

void skip_question(Workspace& workspace) { record(workspace, ""); }

void go_to_question(Workspace& workspace, std::size_t page, std::size_t index) {
    Quiz& quiz = workspace.part<Quiz>();
    quiz.page = page;
    quiz.index = index;
    workspace.drafts().clear();
    pose_question(workspace);
}

void draw_new_numbers(Workspace& workspace) {
    Quiz& quiz = workspace.part<Quiz>();
    workspace.session().seed = scrambled(workspace.session().seed + 1);
    quiz.draw = std::to_string(workspace.session().seed >> 24U);
    quiz.answers.clear();
    quiz.drafts.clear();
    quiz.index = 0;
    workspace.drafts().clear();
}

void resume_from(Workspace& workspace, const std::string& text) {
    const AssignmentRules rules = *worksheet_rules(workspace);
    const std::vector<HandIn> all = hand_ins_in(rules, text);
    const auto own = std::find_if(all.begin(), all.end(), [&](const HandIn& each) {
        return each.refusal.empty() && student_key(each.student) == student_key(rules.student);
    });
    if (own == all.end())
        throw BadInput(
            "that is no hand-in of this worksheet in the name that is typed here; type your name first, as you did "
            "before");
    workspace.edit_own("Go on", [&](Scene& scene) {
        for (const auto& [id, answer] : own->answers) {
            if (!rules.answers.contains(id)) make_at(scene.root, {"assignment", "answers", id}) = {answer};
        }
    });
}

void enter_quiz(Workspace& workspace) {
    Quiz& quiz = workspace.part<Quiz>();
    const Document& own = workspace.own_document();
    const Value* written = find_at(own.scene().root, {"lesson", "questions"});
    const bool rewritten = written != nullptr && quiz.questions != Value{} && quiz.questions != *written;
    if (written != nullptr) quiz.questions = *written;
    if (written != nullptr && (rewritten || quiz.draw.empty())) draw_new_numbers(workspace);
    quiz.counts.clear();
    for (const Scene& page : pages_in(own.scene(), *own.setup()))
        quiz.counts.push_back(paper_at(page, {}, {}).questions.size());
    quiz.dealt.clear();
    quiz.shown = {};
    pose_question(workspace);
}

void pose_question(Workspace& workspace) {
    Quiz& quiz = workspace.part<Quiz>();
    deal(workspace);
    if (!quiz.paper) return;
    quiz.index = std::min({quiz.index, first_open(workspace, *quiz.paper), quiz.paper->questions.size() - 1});
    const std::string wanted = std::to_string(quiz.index) + " " + std::to_string(answers_so_far(workspace).size());
    if (std::exchange(quiz.posed, wanted) != wanted) work_out_question(workspace, *quiz.paper);
    const double instant = quiz.key && is_diagram(quiz.paper->questions[quiz.index]) ? quiz.key->time : 0;
    Playback& playback = workspace.playback();
    if (quiz.held && (playback.playing() || playback.cursor() != instant)) playback.go_to(instant);
    const Question& question = quiz.paper->questions[quiz.index];
    if (question.kind == QuestionKind::forces && committed_answer(workspace) == nullptr)
        centre_on(workspace, question.body);
}

}  // namespace freebody
