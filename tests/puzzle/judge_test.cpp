// Judging, proving, and keeping stars.
#include "puzzle/judge.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "puzzle/progress.hpp"
#include "puzzle/proof.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

/// With no gravity, a ball goes along x past an exit at (10, y).
std::string level(const std::string& y, const std::string& puzzle = "", const std::string& more = "") {
    return R"({"freebody": 2, "world": {"gravity": 0, "duration": 2},
        "parameters": {"v": {"value": "1 m/s", "min": 0, "max": 1e7}, "D": {"value": 10, "min": 5, "max": 1e8}},
        "bodies": [{"name": "it's a ball", "shape": "sphere", "radius": 0.1, "velocity": ["v", 0]}], )" +
           more + R"("puzzle": {"ball": "it's a ball", "exit": {"position": ["D", )" + y +
           R"(], "radius": 0.5}, "controls": ["v"])" + puzzle + "}}";
}

Shot shot_at(const std::string& y, double speed, Judged how_far = Judged::whole) {
    Scene scene = read_scene(level(y)).scene;
    set_parameter(scene, "v", speed);
    return judge(compile(scene), how_far);
}

// A line that passes 0.3 from the centre enters a circle of 0.5 at 0.4 before that.
TEST(Judging, FindsTheRimHoweverFastTheBall) {
    for (const double speed : {8.0, 1e6}) {
        const Shot shot = shot_at("0.3", speed);
        EXPECT_NEAR(shot.won_at.value() * speed, 9.6, 1e-9);
        EXPECT_NEAR(shot.closest, 0.3, 1e-9);
    }
}

TEST(Judging, TellsAGrazeFromANearMiss) {
    EXPECT_TRUE(shot_at("0.4999999", 8).won_at);
    EXPECT_FALSE(shot_at("0.5000001", 8).won_at);
}

TEST(Judging, StopsAtTheDuration) {
    const Shot shot = shot_at("0", 4.7);
    EXPECT_FALSE(shot.won_at);
    EXPECT_NEAR(shot.closest, 0.6, 1e-9);
}

TEST(Judging, AWinsReplayEndsNearestTheCentre) {
    const Shot shot = shot_at("0.3", 8, Judged::replay);
    EXPECT_EQ(shot.path.front().time, 0);
    EXPECT_NEAR(shot.path.back().time, 1.25, 1e-6);
}

TEST(Proofs, EachFindsItsFault) {
    const auto advice = [](const std::string& text) {
        const Scene scene = read_scene(text).scene;
        return describe("level", advice_on(scene, compile(scene), {.shots = 50, .draws = 5}), 99);
    };
    EXPECT_THAT(advice(level("0")),
                testing::AllOf(HasSubstr("win the level once"), HasSubstr("50 of 50 random shots")));
    EXPECT_THAT(advice(level("0", R"(, "solution": {"v": 4.754})")), testing::Not(HasSubstr("starting")));
    EXPECT_THAT(advice(level("0.01", R"(, "solution": {"v": 4.754})")), HasSubstr("three figures"));
    EXPECT_THAT(advice(level("0", R"(, "solution": {"v": 8}, "featured": "idle")",
                             R"("effectors": [{"name": "idle", "type": "magnet", "strength": 1}], )")),
                HasSubstr(R"(without "idle")"));
    EXPECT_THAT(advice(level("0", R"(, "solution": {"v": 8}, "givens": [{"parameter": "D"}])")),
                HasSubstr("no winning shot"));
    EXPECT_THAT(advice(level("0", R"(, "givens": [{"parameter": "D"}], "equations": {"v": "D/100"})")),
                HasSubstr("which loses"));
    std::string easy = level("0");
    EXPECT_THAT(advice(easy.replace(easy.find("1 m/s"), 1, "9")), HasSubstr("starting settings already win"));
}

// The manual: under 3% of random shots win, and 10% in the first three built-in levels.
TEST(Proofs, AreKinderOnlyToTheFirstThreeBuiltInLevels) {
    for (const char* source : {"puzzles/01-first-shot", "puzzles/02-off-the-cliff"})
        EXPECT_EQ(trials_for(source).most_lucky, 0.1) << source;
    for (const char* source : {"puzzles/04-over-the-wall", "puzzles/01-mine.freebody"})
        EXPECT_EQ(trials_for(source).most_lucky, 0.03) << source;
    EXPECT_EQ(trials_for(built_in_levels().at(3)).most_lucky, 0.03);
}

TEST(Commands, PlayAndCheckALevel) {
    const Sandbox folder;
    folder.write("fair.json", level("0.3", R"(, "solution": {"v": 8})"));
    folder.write("lost.json", level("3", R"(, "solution": {"v": 8})"));
    EXPECT_EQ(folder.freebody({"play", "fair.json", "--set", "v=0"}).out,
              "{\"won\": false, \"time\": null, \"closest\": 10.004498987955369}\n");
    EXPECT_THAT(folder.freebody({"play", "fair.json", "--set", "v=8"}).out,
                testing::ContainsRegex(R"("won": true, "time": 1\.(2|19999999))"));
    EXPECT_EQ(folder.freebody({"print", "--solved", "puzzles/workshop-catch", "-o", "catch.json"}).status, 0);
    EXPECT_THAT(folder.freebody({"play", "catch.json"}).out, HasSubstr("true"));
    EXPECT_THAT(folder.freebody({"play", "puzzles/workshop-catch"}).out, HasSubstr("false"));
    const Finished advised = folder.freebody({"check", "--thorough", "fair.json"});
    EXPECT_EQ(advised.status, 0);
    EXPECT_THAT(advised.err, HasSubstr("random shots win"));
    const Finished lost = folder.freebody({"check", "lost.json"});
    EXPECT_EQ(lost.status, 2);
    EXPECT_THAT(lost.err, testing::AllOf(HasSubstr("lost.json"), HasSubstr("solution"), HasSubstr("3 m")));
    EXPECT_EQ(folder.freebody({"play", "demo"}).status, 2);
    for (const char* level : {"puzzles/01-first-shot", "puzzles/02-off-the-cliff", "puzzles/04-over-the-wall"})
        EXPECT_EQ(folder.freebody({"check", "--thorough", level}).status, 0) << level;
}

TEST(Stars, OfFormatOneOpensAndReadsBack) {
    const Stars progress = read_progress(
        R"({"freebody_progress": 1, "stars": {"puzzles/a": ["reached", "understood"], "é \"": ["predicted"]}})");
    EXPECT_EQ(progress, (Stars{{"puzzles/a", {Star::reached, Star::understood}}, {"é \"", {Star::predicted}}}));
    EXPECT_EQ(read_progress(write_progress(progress)), progress);
    EXPECT_EQ(read_progress(write_progress({})), Stars{});
}

TEST(Stars, ThatIsDamagedOrNewerIsRefused) {
    for (const char* text :
         {"", "[]", R"({"freebody_progress": 1, "stars": {"a": ["rea)", R"({"freebody_progress": 2, "stars": {}})",
          R"({"freebody_progress": 1, "stars": {"a": [1]}})", R"({"freebody_progress": 1, "stars": {}, "more": 1})"}) {
        EXPECT_THROW(read_progress(text), BadInput) << text;
    }
}

}  // namespace
}  // namespace freebody::test
