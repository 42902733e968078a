// Answering, making and handing out questions, as the window and the page do.
#include <gmock/gmock.h>

#include "classroom/classroom.hpp"
#include "classroom/question_maker.hpp"
#include "classroom/quiz.hpp"
#include "classroom/student.hpp"
#include "classroom/suggested_results.hpp"
#include "quiz/worksheet.hpp"
#include "scene/edit/entities.hpp"
#include "scene/file/built_in.hpp"
#include "scene/file/bytes.hpp"
#include "scene/number.hpp"
#include "studio/controls.hpp"
#include "studio/features.hpp"
#include "studio/file_actions.hpp"
#include "studio/scenes.hpp"
#include "studio/sheets.hpp"
#include "studio/timeline.hpp"
#include "support/program.hpp"
#include "workspace/document.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Questions : public testing::Test {
protected:
    void open(Scene scene) {
        studio.open(std::move(scene), "");
        studio.finish_tasks();
    }

    void set(const char* panel, const std::string& field, const std::string& text = "") {
        EXPECT_TRUE(set_field(studio, panel, field, text)) << field << ": " << shown(panel, field);
        studio.finish_tasks();
    }

    /// With its refusal, if it has one.
    std::string shown(const char* panel, const std::string& id) const {
        const Panel all = panel_of(studio.workspace(), panel);
        const Field* field = find_field(all, id);
        return field != nullptr ? field->value + field->error : "no such field";
    }

    void answer(const std::string& text) {
        set_draft(studio.workspace(), text);
        set("questions", "commit");
    }

    double given(const char* name) const { return find_parameter(studio.workspace().setup(), name)->si; }
    double skid_length() const { return square(given("v")) / (2 * given("mu_k") * 9.8); }

    void answer_the_skid() {
        for (const std::string& text :
             {std::string("weight 270 5; normal 90 5; friction 180 2"), format_rounded(2 * skid_length(), 3) + " m",
              std::string("v^2/(2 mu_k g)"), numbers_text(std::vector<double>(sketch_samples, 50)), std::string("3")}) {
            answer(text);
            set("questions", "next");
        }
        answer("The mass cancels.");
    }

    bool plays() {
        perform(studio, "reset");
        perform(studio, "play");
        studio.tick(0.05);
        studio.finish_tasks();
        studio.tick(0.05);
        scrub_to(studio, 0.3);
        return studio.workspace().playback().now().time > 0;
    }

    const Scene skid = read_scene(read_bytes(SKID_PROBLEM)).scene;
    Studio studio = studio_of(drifting);
};

TEST_F(Questions, TheSceneWaitsForEveryPredictionAndThenPlaysBesideAGhost) {
    open(skid);
    ASSERT_TRUE(studio.workspace().is_in(ModeKind::questions));
    EXPECT_FALSE(plays());
    EXPECT_EQ(timeline_of(studio.workspace()).duration, 0);
    EXPECT_FALSE(set_field(studio, "questions", "part 2", ""));
    answer_the_skid();
    EXPECT_TRUE(plays());
    set("questions", "part 2");
    EXPECT_THAT(shown("questions", "verdict"), HasSubstr("twice the answer"));
    EXPECT_THAT(shown("questions", "solution"), HasSubstr("½mv²"));
    EXPECT_NEAR(ghost_pose(studio.workspace().part<Quiz>().ghost.value(), 0, 9).position.x, 2 * skid_length(),
                0.01 * skid_length());
    EXPECT_EQ(shown("questions", "answer"), "no such field");

    const Scene before = studio.workspace().scene();
    set("questions", "part 6");
    set("questions", "again");
    EXPECT_NE(studio.workspace().scene().root.find("parameters")[0], before.root.find("parameters")[0]);
    EXPECT_FALSE(plays());
    perform(studio, "edit");
    EXPECT_EQ(studio.workspace().scene(), skid);
}

TEST_F(Questions, HomeworkShowsNoMarkNoReadingAndNoWayBack) {
    open(make_worksheet({{skid}}));
    EXPECT_EQ(shown("questions", "commit"), "no such field");
    set("questions", "student", "Ada");
    answer_the_skid();
    EXPECT_TRUE(plays());
    set("questions", "part 2");
    EXPECT_EQ(shown("questions", "verdict"), "Committed.");
    EXPECT_FALSE(studio.workspace().part<Quiz>().ghost);
    for (const char* action :
         {"undo", "edit", "lesson", "show_readings", "show_graphs", "report", "export_readings", "more_tools"})
        EXPECT_FALSE(state_of(studio.workspace(), info_of(studio.workspace(), action)).enabled) << action;
    EXPECT_EQ(worksheet_rules(studio.workspace())->answers.size(), 6U);
}

TEST_F(Questions, AnExperimentHasItsReadingInHomework) {
    open(make_worksheet({{load_scene("problems/gravity-of-a-new-world").scene}}));
    set("questions", "student", "Ada");
    answer("1.41");
    set("questions", "next");
    set("questions", "vary", "h");
    EXPECT_THAT(shown("questions", "reading"),
                HasSubstr(format_rounded(std::sqrt(2 * given("h") / given("g_world")), 3)));
    EXPECT_EQ(shown("questions", "result"), "");
    EXPECT_FALSE(state_of(studio.workspace(), info_of(studio.workspace(), "show_readings")).enabled);
}

// v0² sin² θ / 2g, whatever the size of the ball.
TEST_F(Questions, TheGreatestHeightThatIsOfferedIsTheBooks) {
    open(load_scene("labs/projectile").scene);
    const auto offered = suggested_results(studio.workspace());
    const auto height = std::find_if(offered.begin(), offered.end(),
                                     [](const Choice& each) { return each.label.starts_with("Greatest height"); });
    ASSERT_NE(height, offered.end());
    const Paper paper = paper_at(with_question(studio.workspace().own_document().scene(),
                                               {{"text", "How high?"}, {"step", "apply"}, {"result", height->value}}),
                                 {}, {});
    const auto own = [&](const char* name) { return find_parameter(*paper.setup, name)->si; };
    EXPECT_NEAR(key_for(paper, paper.questions.back()).value,
                own("h") + square(own("v0") * std::sin(own("theta"))) / (2 * 9.8), 1e-6);
}

TEST_F(Questions, NoButtonShowsAnAnswerEarly) {
    for (const Feedback feedback : {Feedback::none, Feedback::at_once}) {
        Scene worksheet = make_worksheet({.pages = {skid}, .feedback = feedback, .salt = "A"});
        set_student(worksheet, "Ada");
        open(worksheet);
        const double length = skid_length();
        NosyStudent nosy(worksheet, {"d", "crate.x", "1"});
        nosy.try_every_action();
        for (const PanelInfo& panel : all_features().panels) nosy.studio().workspace().show(panel.id);
        scrub(nosy.studio().workspace(), 9);
        nosy.studio().finish_tasks();
        nosy.look_around();
        ASSERT_GT(nosy.seen().size(), 10U);
        for (const std::string& line : nosy.seen()) {
            // To show a solution at once, the file that was handed out has to hold it.
            const bool is_the_file = line.starts_with("Worksheet.freebody:") || line.starts_with("bug report:");
            if (is_the_file && feedback == Feedback::at_once) continue;
            for (const double secret : {length, 2 * length / given("v")})
                EXPECT_THAT(line, Not(HasSubstr(format_rounded(secret, 3))));
            EXPECT_THAT(line, Not(HasSubstr("Friction's work")));
        }
    }
}

TEST_F(Questions, EachStudentStopsAndGoesOnHereOrFromTheirHandIn) {
    const Scene worksheet = make_worksheet({{skid, load_scene("problems/ball-off-a-cliff").scene}});
    open(worksheet);
    set("questions", "student", "Ada");
    set("questions", "page", "1");
    answer("30 m");
    set("questions", "next");
    set("questions", "answer", "sqrt(2h");
    set("questions", "save hand-in");
    const std::string hand_in = std::get<WriteFile>(studio.take_requests().back().what).bytes;
    set("questions", "student", "Bo");
    EXPECT_THAT(shown("questions", "progress"), HasSubstr("0 of 9"));
    EXPECT_THROW(resume_from(studio.workspace(), hand_in), BadInput);
    set("questions", "student", "ada");
    EXPECT_EQ(shown("questions", "answer"), "sqrt(2h");

    studio = studio_of(drifting);
    open(worksheet);
    set("questions", "student", "Ada");
    take_hand_ins(studio.workspace(), "", hand_in);
    set("questions", "page", "1");
    set("questions", "part 1");
    EXPECT_EQ(shown("questions", "yours"), "Your answer: 30 m");
}

TEST_F(Questions, ALabPlaysToObserveAndIsHeldAgainToApply) {
    studio.open(load_scene("labs/pendulum").scene, "labs/pendulum");
    const Scene before = studio.workspace().scene();
    perform(studio, "questions");
    const auto setup = compile(before);
    for (const Question& question : setup.lesson->questions) {
        EXPECT_EQ(plays(), question.step == QuestionStep::observe || question.step == QuestionStep::explain)
            << question.text;
        set("questions", "skip");
        set_field(studio, "questions", "next", "");
    }
    perform(studio, "lesson");
    EXPECT_EQ(studio.workspace().scene(), before);
    EXPECT_EQ(shown("lesson", "claim 1"), "no such field");
}

TEST_F(Questions, APageOfUnfinishedHomeworkCannotBeLookedUp) {
    open(make_worksheet({{load_scene("labs/atwood").scene}}));
    set("questions", "student", "Ada");
    set_field(studio, "gallery", "labs/atwood", "");
    EXPECT_NE(worksheet_rules(studio.workspace()), nullptr);
    EXPECT_THAT(studio.workspace().message().text, HasSubstr("a page of your worksheet"));
    set("gallery", "labs/pendulum");
    EXPECT_EQ(studio.workspace().document().source(), "labs/pendulum");
}

TEST_F(Questions, AValueThatIsReadOffIsReadWithTheGivens) {
    studio.open(load_scene("labs/atwood").scene, "labs/atwood");
    perform(studio, "questions");
    set("questions", "skip");
    const double mass = given("m2");
    set("questions", "slider m2", "2");
    set("questions", "next");
    EXPECT_EQ(given("m2"), mass);
    EXPECT_EQ(shown("questions", "slider m2"), "no such field");
}

TEST_F(Questions, NoKeyChangesTheSceneBehindTheGallery) {
    studio.workspace().select({{EntityType::body, 0}});
    ASSERT_NE(action_on_key(studio.workspace(), "Backspace"), nullptr);
    perform(studio, "labs");
    for (const char* key : {"Backspace", "X", "M", "Ctrl+D"})
        EXPECT_EQ(action_on_key(studio.workspace(), key), nullptr) << key;
    EXPECT_NE(action_on_key(studio.workspace(), "Esc"), nullptr);
}

TEST_F(Questions, OneIsMadeByPointingAndRefusedIfItCouldHaveNoAnswer) {
    open(empty_scene());
    perform(studio, "add_projectile");
    perform(studio, "ask");
    set("question_maker", "given v0", "true");
    set("question_maker", "text", "It is thrown at {v0}. How high does it get?");
    set("question_maker", "choose result", "max ball.y");
    set("question_maker", "add");
    EXPECT_THAT(studio.workspace().message().text, HasSubstr("the answer is"));

    set("question_maker", "text", "At what angle does it get to 50 m?");
    set("question_maker", "result", "max ball.y");
    set("question_maker", "input", "theta");
    set("question_maker", "target", "50 m");
    EXPECT_FALSE(set_field(studio, "question_maker", "add", ""));
    EXPECT_THAT(shown("question_maker", "add"), HasSubstr("no value of \"theta\""));
    EXPECT_EQ(shown("question_maker", "target"), "50 m");

    for (const char* kind : {"forces", "energy", "sketch", "factor", "choice", "reason"}) {
        set("question_maker", "kind", kind);
        for (const auto& [field, text] : {std::pair{"text", "?"},
                                          {"change", "v0 = 2*v0"},
                                          {"result", "max ball.y"},
                                          {"reading", "ball.vy"},
                                          {"at", "0.2 s"}})
            set_field(studio, "question_maker", field, text);
        set("question_maker", "add");
    }
    perform(studio, "questions");
    EXPECT_EQ(studio.workspace().part<Quiz>().counts, std::vector<std::size_t>{7});
}

TEST(ClassList, LosesItsHeadingAndIsNoTable) {
    EXPECT_THAT(class_list("Student name\r\nLovelace, Ada\r\nBo\r\n"), testing::ElementsAre("Lovelace, Ada", "Bo"));
    for (const char* roster : {"Name,ID\nAda,1\n", "Period 3\n\"Last Name\"\t\"First Name\"\nLovelace\tAda\n"})
        EXPECT_THROW(class_list(roster), BadInput) << roster;
}

TEST(WorksheetCommands, OnlyTheTeacherGetsAKeyAndSheets) {
    const Sandbox box;
    const std::string ada = box.freebody({"key", SKID_PROBLEM, "--student", "Ada"}).out;
    EXPECT_THAT(ada, HasSubstr("page,kind,name,value,unit,text\n1,given,m,"));
    EXPECT_NE(ada, box.freebody({"key", SKID_PROBLEM, "--student", "Bo"}).out);
    EXPECT_EQ(box.freebody({"worksheet", SKID_PROBLEM, "labs/atwood", "--title", "<b>One", "-o", "w.freebody"}).status,
              0);
    EXPECT_EQ(box.freebody({"key", "w.freebody", "--student", "Ada"}).status, 0);
    box.write("class.txt",
              "\xEF\xBB\xBF"
              "Ada\r\n\r\n<i>Bo\r\n");
    const std::string sheets = box.freebody({"sheets", "w.freebody", "--students", "class.txt"}).out;
    EXPECT_THAT(sheets, testing::AllOf(HasSubstr("<span>&lt;i&gt;Bo</span>"), HasSubstr("Key to &lt;b&gt;One"),
                                       HasSubstr("data:image/png")));
    for (const std::string command : {"key w.freebody --student Ada", "sheets w.freebody --students class.txt",
                                      "mark w.freebody --codes class.txt"})
        EXPECT_THAT(box.shell("XDG_DATA_HOME=$PWD/other $FREEBODY " + command).err, HasSubstr("teacher's key"))
            << command;
    EXPECT_THAT(box.freebody({"worksheet", "demo"}).err, HasSubstr("asks no question"));
}

}  // namespace
}  // namespace freebody::test
