// What a release stored and offered, which every later one must open and keep. The files of a numbered folder are as
// that format's first release wrote them, and are never edited: a new format gets a new folder.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "lab/answer_code.hpp"
#include "puzzle/identity.hpp"
#include "puzzle/progress.hpp"
#include "scene/file/bytes.hpp"
#include "scene/scene.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

std::string stored(const std::string& name) { return FREEBODY_FORMATS "/1/" + name; }

/// Of a file that uses nothing whose meaning has changed.
std::string in_format_two(std::string text) { return text.replace(text.find('1'), 1, "2"); }

class FormatOne : public testing::Test, public Sandbox {
protected:
    std::string printed(const std::vector<std::string>& arguments) const {
        const Finished done = freebody(arguments);
        EXPECT_EQ(done.status, 0) << done.err;
        return done.out;
    }
};

TEST_F(FormatOne, ScenesLevelsAndAssignmentsOpenWhole) {
    for (const char* name : {"scene.freebody", "level.freebody", "assignment.freebody"}) {
        std::string expected = in_format_two(read_file(stored(name)));
        if (const std::size_t key = expected.find(R"("marking_key")"); key != std::string::npos)
            expected.insert(key, "\"format_1_names\": true,\n    ");
        EXPECT_EQ(printed({"print", stored(name)}), expected) << name;
    }
}

TEST_F(FormatOne, ALevelKeepsTheIdentityThatItsStarsAreFiledUnder) {
    const Scene level = read_scene(read_bytes(stored("level.freebody"))).scene;
    EXPECT_EQ(level_identity(level, compile(level)), built_in_identity("puzzles/01-first-shot"));
}

TEST_F(FormatOne, ASceneMeansWhatItMeant) {
    const Row row =
        rows_of(printed({"run", stored("scene.freebody"), "--at", "0.1", "--columns", "blue.ay,b.speed"}))[0];
    EXPECT_NEAR(std::stod(row.at("blue.ay")), 9.8 * 0.2 / 2.2, 1e-6);
    EXPECT_NEAR(std::stod(row.at("b.speed")), 0.1 * 9.8 * (0.5 - 0.2 * std::sqrt(0.75)), 1e-6);
}

TEST_F(FormatOne, ALevelsSolutionStillWins) {
    EXPECT_THAT(printed({"check", stored("level.freebody")}), HasSubstr("ok"));
}

TEST_F(FormatOne, CodesThatWereHandedInGetTheSameMarks) {
    const std::vector<Row> marks = rows_of(
        printed({"mark", stored("assignment.freebody"), "--codes", stored("codes.txt"), "--password", "secret"}));
    ASSERT_EQ(marks.size(), 2);
    // The first answered exactly; the second said 0.5 kg, which is below any student's mass.
    EXPECT_EQ(marks[0].at("score"), "1");
    EXPECT_EQ(marks[1].at("score"), "0");
    EXPECT_EQ(marks[1].at("student"), "Élève 4");
}

using FormatTwo = FormatOne;

// A student's numbers follow from the seed and the name, so hand-ins must go on fitting them.
TEST_F(FormatTwo, AWorksheetOfFormatTwoGivesItsHandInsTheSameMarks) {
    const std::string folder = FREEBODY_FORMATS "/2/";
    const std::string marks =
        printed({"mark", folder + "worksheet.freebody", "--codes", folder + "hand-ins.txt", "--password", "secret"});
    EXPECT_THAT(marks, testing::AllOf(HasSubstr("\nAda,2,5,"), HasSubstr("\nÉlève 4,1,5,")));
}

TEST_F(FormatOne, StarsAreAllKept) {
    const Stars expected{{"puzzles/01-first-shot", {Star::reached, Star::predicted, Star::understood}},
                         {"mon niveau é.freebody", {Star::reached}}};
    EXPECT_EQ(read_progress(read_file(stored("progress.json"))), expected);
}

TEST_F(FormatOne, EveryCommandKeepsItsOptions) {
    for (const std::string& line : split(read_file(stored("commands.txt")), '\n')) {
        const std::vector<std::string> words = split(line, ' ');
        const std::string help = printed({words[0], "--help"});
        EXPECT_THAT(help, testing::StartsWith("freebody " + words[0]));
        for (const std::string& word : words) EXPECT_THAT(help, testing::ContainsRegex(" " + word + "[ \n]")) << line;
    }
}

TEST_F(FormatOne, EveryReadingIsStillRead) {
    for (std::string line : split(read_file(stored("readings.txt")), '\n')) {
        std::replace(line.begin(), line.end(), ' ', ',');
        const Row row = rows_of(printed({"run", stored("scene.freebody"), "--at", "0.1", "--columns", line})).at(0);
        for (const std::string& name : split(line, ',')) EXPECT_NE(row.at(name), "") << name;
    }
}

TEST_F(FormatOne, AnAssignmentWhoseAngleIsMigratedKeepsItsCodes) {
    const auto code_with = [](const std::string& format, const std::string& angle) {
        const Scene scene = read_scene(R"({"freebody": )" + format + R"json(, "parameters": {"a": 30},
            "bodies": [{"name": "b", "shape": "box", "velocity": ["sin()json" +
                                       angle + R"json()", 0]}],
            "assignment": {"hidden": [{"parameter": "a", "min": 20, "max": 60}], "seed": "7TV3D"}})json")
                                .scene;
        return answer_code(*compile(scene).assignment, "Ada", {42.0});
    };
    EXPECT_EQ(code_with("1", "a"), code_with("2", "a*pi/180"));
}

using FormatTwo = FormatOne;

std::string stored_in_two(const std::string& name) { return FREEBODY_FORMATS "/2/" + name; }

TEST_F(FormatTwo, ScenesLevelsAndAssignmentsOpenWhole) {
    for (const char* name : {"scene.freebody", "level.freebody", "assignment.freebody"})
        EXPECT_EQ(printed({"print", stored_in_two(name)}), read_file(stored_in_two(name))) << name;
}

TEST_F(FormatTwo, ASceneMeansWhatItMeant) {
    const Row row = rows_of(printed({"measure", stored_in_two("scene.freebody")})).at(0);
    const double impact = std::sqrt(5 * 5 + 2 * 9.8 * 2);
    EXPECT_NEAR(std::stod(row.at("arrives")), -impact, 1e-6);
    EXPECT_NEAR(std::stod(row.at("leaves")), impact / 2, 1e-6);
    EXPECT_NEAR(std::stod(row.at("pull")), 100 * (9.8 + 1.2), 1e-6);
}

}  // namespace
}  // namespace freebody::test
