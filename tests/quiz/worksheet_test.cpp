// Worksheets, their hand-ins and the class's marks.
#include "quiz/worksheet.hpp"

#include <set>

#include "lab/assigning.hpp"
#include "quiz/asking.hpp"
#include "quiz/class_summary.hpp"
#include "quiz/marking.hpp"
#include "scene/number.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Worksheet : public testing::Test {
protected:
    double given(const std::string& student, const char* name) const {
        return find_parameter(*paper_for(scene, setup, 0, student).setup, name)->si;
    }

    /// With the skid's length, times `factor`.
    std::string code_of(const std::string& student, double factor = 1, const std::string& reason = "") const {
        AssignmentRules rules = *setup.assignment;
        rules.student = student;
        rules.answers = {
            {"1.2",
             format_rounded(factor * square(given(student, "v")) / (2 * given(student, "mu_k") * 9.8), 3) + " m"},
            {"1.5", "3"},
            {"1.6", reason}};
        return worksheet_code(rules);
    }

    const Scene mystery =
        make_assignment(load_scene("labs/atwood").scene, {.hidden = {{"m2", "1.2", "2"}}, .readings = {"blue.y"}});
    const WorksheetPlan plan{{skid(), mystery}, "Week 1"};
    const Scene scene = make_worksheet(plan);
    const freebody::Setup setup = compile(scene);
    const Examiner examiner{scene};
};

TEST_F(Worksheet, EachStudentHasNumbersOfTheirOwnHoweverTheyTypeTheirName) {
    std::set<std::vector<double>> drawn;
    for (int i = 0; i < 30; ++i)
        drawn.insert({given("s" + std::to_string(i), "v"), given("s" + std::to_string(i), "m"),
                      given("s" + std::to_string(i), "mu_k")});
    EXPECT_EQ(drawn.size(), 30U);
    EXPECT_EQ(given("Ann-Marie O'Neil", "v"), given("annmarie oneil", "v"));
    EXPECT_EQ(given("Ada", "v"), rounded_to_figures(given("Ada", "v"), 2));
}

TEST_F(Worksheet, ItHoldsNoSolutionUnlessItGivesFeedback) {
    EXPECT_THAT(write_scene(scene), Not(HasSubstr("Friction's work")));
    EXPECT_THAT(write_scene(scene), Not(HasSubstr("2*mu_k*g")));
    WorksheetPlan practice = plan;
    practice.feedback = Feedback::at_once;
    EXPECT_THAT(write_scene(make_worksheet(practice)), HasSubstr("Friction's work"));
    EXPECT_THROW(make_worksheet({{scene}}), BadInput);
    EXPECT_THROW(make_worksheet({{load_scene("demo").scene}}), BadInput);
}

TEST_F(Worksheet, AHiddenValueIsOneOfItsQuestions) {
    const auto page = compile(mystery);
    const double truth = value_for(*page.assignment, page.assignment->unknowns[0], "Bo");
    EXPECT_EQ(examiner.out_of(), 6);
    EXPECT_EQ(examiner.columns().back().name, "2");
    EXPECT_EQ(examiner.mark({.student = "Bo", .answers = {{"2.1", format_rounded(1000 * truth) + " g"}}}).score, 1);
    EXPECT_EQ(examiner.mark({.student = "Bo", .answers = {{"2.1", format_rounded(1.1 * truth)}}}).score, 0);
}

TEST_F(Worksheet, AHandInSurvivesMailAndAFormsExport) {
    const std::string code = code_of("Nguyễn, Linh", 1, "“Mass” cancels,\nsince a = μg.");
    std::string wrapped = "On Monday, Linh wrote:\r\n";
    for (std::size_t at = code.find("FREE"); at < code.size(); at += 60) wrapped += "> " + code.substr(at, 60) + "\r\n";
    for (const std::string& text :
         {code, "\xEF\xBB\xBF" + code + "\r\n", "3/4/2027,linh@school.example,\"" + code + "\",done",
          "<p>" + code + "</p>", wrapped}) {
        const std::vector<MarkedLine> lines = mark(examiner, text);
        ASSERT_EQ(lines.size(), 1U) << text;
        EXPECT_EQ(lines[0].student, "Nguyễn, Linh");
        EXPECT_EQ(lines[0].score, 2);
        EXPECT_EQ(lines[0].answers.at(5).words, "“Mass” cancels,\nsince a = μg.");
    }
}

TEST_F(Worksheet, OneThatIsChangedCutShortOrForAnotherIsNotMarkedAndSpoilsNoOther) {
    const std::string code = code_of("Ada");
    AssignmentRules other = *compile(make_worksheet({{skid()}})).assignment;
    other.student = "Cy";
    std::vector<std::string> bad{code.substr(0, code.size() - 9), worksheet_code(other), "Sorry, I was ill"};
    for (std::size_t at = code.find('-') + 1; at < code.size(); at += 7)
        bad.emplace_back(code)[at] = code[at] == '7' ? '8' : '7';
    for (const std::string& text : bad) {
        const std::vector<MarkedLine> lines = mark(examiner, text + "\n" + code_of("Bo"));
        ASSERT_EQ(lines.size(), 2U) << text;
        EXPECT_THAT(lines[0].note, HasSubstr("not marked")) << text;
        EXPECT_EQ(lines[1].number, 2);
        EXPECT_EQ(lines[1].score, 2);
    }
}

TEST_F(Worksheet, TheClassIsSummedUpByQuestion) {
    std::string codes;
    for (int i = 0; i < 10; ++i)
        codes += code_of(i == 0 ? "=1+1" : "s" + std::to_string(i), i < 5 ? 1 : i < 8 ? -1 : 10, "@sum(A1)") + "\n";
    const std::vector<MarkedLine> lines = mark(examiner, codes);
    const QuestionSummary summary = summary_of(lines, 1);
    EXPECT_DOUBLE_EQ(summary.mean, 0.5);
    using Fault = QuestionSummary::Fault;
    EXPECT_THAT(summary.faults, ElementsAre(testing::AllOf(testing::Field(&Fault::words, "Wrong sign"),
                                                           testing::Field(&Fault::count, 3)),
                                            testing::Field(&Fault::words, "Wrong power of ten")));
    const std::string csv = marks_as_csv(examiner, lines);
    EXPECT_THAT(csv, HasSubstr("1b answered (m),1b true (m),1b error (%),1b mark,1b fault"));
    EXPECT_THAT(csv, HasSubstr("\n'=1+1,2,6,"));
    EXPECT_THAT(csv, HasSubstr(",'@sum(A1),"));
}

}  // namespace
}  // namespace freebody::test
