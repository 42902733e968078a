// Holds every built-in problem and every lab's steps to their worked solutions, and the manual's table of topics to
// the files. With FREEBODY_UPDATE_DOCS=1 it rewrites that table.
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <set>

#include "quiz/checking.hpp"
#include "quiz/grading.hpp"
#include "quiz/rough_hand.hpp"
#include "quiz/stretches.hpp"
#include "quiz/wording.hpp"
#include "scene/file/built_in.hpp"
#include "scene/topics.hpp"
#include "studio/gallery.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> ids_of_unit(int unit) {
    std::vector<std::string> ids;
    for (const auto* all : {&all_labs(), &all_problems()}) {
        for (const LabEntry& entry : *all) {
            if (entry.unit == unit) ids.push_back(entry.id);
        }
    }
    return ids;
}

class CourseUnit : public testing::TestWithParam<int> {};

TEST_P(CourseUnit, ItsWorkedSolutionsHoldForFiftyStudents) {
    for (const std::string& id : ids_of_unit(GetParam())) {
        try {
            check_questions(load_scene(id).scene, 50);
        } catch (const BadInput& bad) {
            ADD_FAILURE() << describe(id, bad.problems());
        }
    }
}

void expect_a_fair_sketch(const Paper& paper, const Question& question) {
    const AnswerKey key = key_for(paper, question);
    for (std::uint64_t hand = 0; hand < 10; ++hand)
        EXPECT_EQ(grade(paper, question, key, rough_sketch(key.values, hand)).reply, "Right.") << "hand " << hand;
    std::vector<double> upside_down = key.values;
    for (double& height : upside_down) height = key.scale > 1e-7 ? -height : 1;
    EXPECT_EQ(grade(paper, question, key, rough_sketch(upside_down, 0)).score, 0);
    // One straight line from its start to its end, where the graph has a corner, a turn or a plain curve.
    const std::vector<double> chord{key.values.front(), key.values.back()};
    const std::vector<GraphStretch> stretches = stretches_of(key.values);
    if (stretches.size() == 1 && stretches[0].bend != Bend::up && stretches[0].bend != Bend::down) return;
    for (std::uint64_t hand = 0; hand < 5; ++hand)
        EXPECT_EQ(grade(paper, question, key, rough_sketch(chord, hand)).score, 0) << "hand " << hand;
}

TEST_P(CourseUnit, EachHasAllThatItNeeds) {
    for (const std::string& id : ids_of_unit(GetParam())) {
        SCOPED_TRACE(id);
        const Scene scene = load_scene(id).scene;
        const auto setup = compile(scene);
        const Paper paper = paper_for(scene, setup, 0, "Ada");
        EXPECT_THAT(setup.warnings, IsEmpty());
        EXPECT_TRUE(paper.scene != paper_for(scene, setup, 0, "Bo").scene ||
                    paper.scene != paper_for(scene, setup, 0, "Cy").scene);
        EXPECT_FALSE(thumbnail_of(id, 220, 132).solids.empty());
        bool has_formula = false;
        for (const Question& question : paper.questions) {
            EXPECT_THAT(question.solution, Not(IsEmpty()));
            const std::string shown = worded(*paper.setup, setup.notes + " " + question.text + " " + question.solution);
            EXPECT_EQ(shown.find_first_of("{}$"), std::string::npos) << shown;
            has_formula = has_formula || !question.equals.empty();
            if (question.kind == QuestionKind::sketch) expect_a_fair_sketch(paper, question);
        }
        EXPECT_TRUE(has_formula || is_lab(setup));
        if (!is_lab(setup)) continue;
        EXPECT_THAT(paper.questions.size(), testing::AllOf(testing::Ge(3U), testing::Le(6U)));
        EXPECT_EQ(paper.questions.at(0).step, QuestionStep::predict);
        EXPECT_TRUE(!setup.lesson->teacher.aim.empty() && !setup.lesson->teacher.mistake.empty() &&
                    setup.lesson->teacher.minutes > 0);
    }
}

INSTANTIATE_TEST_SUITE_P(Every, CourseUnit, testing::Range(1, course_units + 1));

std::vector<std::string> ids_on(const std::vector<LabEntry>& all, const Topic& topic) {
    std::vector<std::string> ids;
    for (const LabEntry& entry : all) {
        if (entry.topics.at(0) == topic.id) ids.push_back(entry.id);
    }
    return ids;
}

TEST(Course, EveryTopicHasALabAndTwoProblemsOfItsOwnAndEveryKindIsAsked) {
    EXPECT_EQ(course_topics().size(), 43U + 10U);
    for (const Topic& topic : course_topics()) {
        EXPECT_GE(ids_on(all_labs(), topic).size(), 1U) << topic.id;
        EXPECT_GE(ids_on(all_problems(), topic).size(), 2U) << topic.id;
    }
    EXPECT_GE(all_problems().size(), 130U);
    std::set<QuestionKind> kinds;
    std::set<std::string> titles;
    for (const LabEntry& entry : all_problems()) {
        EXPECT_TRUE(titles.insert(entry.title).second) << entry.title;
        const auto setup = compile(load_scene(entry.id).scene);
        for (const Question& question : setup.lesson->questions) kinds.insert(question.kind);
    }
    EXPECT_EQ(kinds.size(), question_kind_words.size());
}

TEST(Manual, ListsEveryTopicAsTheFilesDo) {
    std::string table = "| topic | labs | problems |\n|---|---|---|\n";
    for (const Topic& topic : course_topics()) {
        table.append("| ").append(topic.id).append(" ").append(topic.title).append(" |");
        for (const auto* all : {&all_labs(), &all_problems()}) {
            for (const std::string& id : ids_on(*all, topic)) table += " `" + id.substr(id.find('/') + 1) + "`";
            table += " |";
        }
        table += "\n";
    }
    const std::string mark = "<!-- topics -->\n";
    std::string page = read_file(COURSE_MANUAL);
    ASSERT_THAT(page, HasSubstr(mark));
    const std::size_t begin = page.find(mark) + mark.size();
    page.replace(begin, page.find("<!-- end -->", begin) - begin, table);
    if (std::getenv("FREEBODY_UPDATE_DOCS") != nullptr) std::ofstream(COURSE_MANUAL) << page;
    EXPECT_TRUE(page == read_file(COURSE_MANUAL)) << "run this test with FREEBODY_UPDATE_DOCS=1";
}

TEST(Gallery, FindsLabsAndProblemsByATeachersWordsAndByTopic) {
    Studio studio = studio_of(drifting);
    const auto found = [&] {
        std::vector<std::string> ids;
        for (const Section& section : panel_of(studio.workspace(), "gallery").sections) {
            for (const Field& field : section.rows.front().fields) ids.push_back(field.id);
        }
        return ids;
    };
    for (const char* words : {"buoyancy", "center of mass", "Elevator", "inclined plane"}) {
        set_field(studio, "gallery", "search", words);
        EXPECT_THAT(found(), Contains(testing::StartsWith("labs/"))) << words;
        EXPECT_THAT(found(), Contains(testing::StartsWith("problems/"))) << words;
    }
    set_field(studio, "gallery", "search", "");
    set_field(studio, "gallery", "topic", "1.5");
    EXPECT_THAT(found(), testing::AllOf(Contains("labs/projectile"), Contains("problems/ball-off-a-cliff"),
                                        Not(Contains("labs/atwood"))));
}

}  // namespace
}  // namespace freebody::test
