// `freebody solve`, against answers worked by hand.

#include <array>
#include <cmath>

#include "cli/scenes.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr double gravity = 9.8;
const double degree = std::acos(-1.0) / 180;

class Solve : public WithScenes {
protected:
    void SetUp() override {
        write("shot.freebody", R"({"freebody": 2, "world": {"duration": 30},
            "parameters": {"v": "15 m/s", "theta": {"value": "30 deg", "min": 2, "max": 88}, "h": "0 m", "spare": 1},
            "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.05, "position": [0, "h"],
                        "velocity": {"speed": "v", "angle": "theta"}}],
            "measures": {"reach": {"of": "ball.x", "when": "ball.y < 0"}, "flight": {"of": "t", "when": "ball.y < 0"},
                         "pace": {"of": "reach/flight"}, "over": {"of": "t", "when": "ball.y > 8"}}})");
        write("slide.freebody", R"({"freebody": 2, "world": {"duration": 2},
            "parameters": {"mu": {"value": 0.5, "min": 0, "max": 1}, "v": "3 m/s", "m": "2 kg",
                           "F": {"value": "0 N", "min": 0, "max": 30}},
            "bodies": [{"name": "floor", "shape": "ground"},
                       {"name": "box", "shape": "box", "size": [1, 0.1, 1], "on": "floor", "mass": "m",
                        "friction": "mu", "velocity": ["v", 0]}],
            "effectors": [{"type": "push", "body": "box", "force": ["F", 0]}],
            "measures": {"last": {"of": "box.vx", "at": 2}, "slips": {"of": "t", "when": "box.vx > 1e-6"}}})");
    }

    std::vector<Row> solved(const std::string& scene, std::vector<std::string> words) {
        words.insert(words.begin(), {"solve", scene + ".freebody"});
        return rows_of(printed(words));
    }

    std::string unsolved(const std::string& scene, std::vector<std::string> words, int status = 1) {
        words.insert(words.begin(), {"solve", scene + ".freebody"});
        const Finished done = freebody(words);
        EXPECT_EQ(done.status, status) << done.out << done.err;
        EXPECT_EQ(done.out, "");
        return done.err;
    }

    static void expect_column(const std::vector<Row>& rows, const std::string& name,
                              const std::vector<double>& values) {
        ASSERT_EQ(rows.size(), values.size());
        for (std::size_t i = 0; i < rows.size(); ++i)
            EXPECT_NEAR(std::stod(rows[i].at(name)), values[i], 1e-6 * std::abs(values[i]) + 1e-12) << name;
    }
};

TEST_F(Solve, FindsBothAnglesEvenWhenTheyAreClose) {
    for (const double reach : {12.0, 22.959}) {
        const double low = std::asin(gravity * reach / 225) / degree / 2;
        const auto rows = solved("shot", {"--for", "theta", "--where", "reach = " + std::to_string(reach)});
        expect_column(rows, "theta", {low, 90 - low});
        expect_column(rows, "reach", {reach, reach});
    }
}

TEST_F(Solve, SearchesOutwardWithNoRange) {
    for (const double reach : {0.01, 900.0}) {
        const auto rows = solved("shot", {"--for", "v", "--where", "reach = " + std::to_string(reach) + " m"});
        expect_column(rows, "v", {std::sqrt(gravity * reach / std::sin(60 * degree))});
    }
    // From a start of zero: h = g t²/2 − v t sin θ.
    expect_column(solved("shot", {"--for", "h", "--where", "flight = 4 s"}), "h", {8 * gravity - 30});
}

TEST_F(Solve, TakesFormulasOfMeasuresAndParameters) {
    expect_column(solved("shot", {"--for", "theta", "--where", "pace = v/2"}), "theta", {60});
}

TEST_F(Solve, FindsEverySolutionOfAWave) {
    write("wave.freebody", R"({"freebody": 2, "world": {"gravity": 0, "duration": 1},
        "parameters": {"w": {"value": 5, "min": 1, "max": 100}},
        "bodies": [{"name": "b", "shape": "box", "position": [1, 0]}],
        "effectors": [{"type": "push", "body": "b", "force": ["-w^2*b.x", 0]}],
        "measures": {"x": {"of": "b.x", "at": 1}}})");
    std::vector<double> zeros;
    for (int n = 0; n < 32; ++n) zeros.push_back((90 + 180 * n) * degree);
    expect_column(solved("wave", {"--for", "w", "--where", "x = 0"}), "w", zeros);
}

TEST_F(Solve, FindsTwoAndThreeUnknowns) {
    const auto two = solved("shot", {"--for", "v,theta", "--where", "reach = 40", "--where", "flight = 2"});
    expect_column(two, "v", {std::hypot(20, gravity)});
    expect_column(two, "theta", {std::atan2(gravity, 20) / degree});
    const auto three =
        solved("shot", {"--for", "v,theta,h", "--where", "reach = 36", "--where", "flight = 3", "--where", "v = 13"});
    expect_column(three, "h", {4.5 * gravity - 15});
}

TEST_F(Solve, FindsTheGreatestAndTheLeast) {
    const double best = std::atan(15 / std::sqrt(225 + 2 * gravity * 6)) / degree;
    expect_column(solved("shot", {"--for", "theta", "--max", "reach", "--set", "h=6"}), "theta", {best});
    // A corner, and an unknown with no range.
    expect_column(solved("shot", {"--for", "v", "--min", "abs(flight - 2 s)"}), "v", {2 * gravity});
    // sin 2θ v²/g − v³/300 is greatest at 45°, and v = 200/g.
    const auto both = solved("shot", {"--for", "v,theta", "--max", "reach - v^3/300"});
    expect_column(both, "v", {200 / gravity});
    expect_column(both, "theta", {45});
    EXPECT_THAT(freebody({"solve", "shot.freebody", "--for", "theta", "--max", "flight"}).err,
                HasSubstr("end of its range"));
}

TEST_F(Solve, FindsAnEdge) {
    expect_column(solved("shot", {"--for", "v", "--edge", "over"}), "v", {2 * std::sqrt(16 * gravity)});
    expect_column(solved("slide", {"--for", "F", "--edge", "slips", "--set", "v=0"}), "F", {gravity});
}

TEST_F(Solve, GivesTheEndsOfAStretchOfSolutions) {
    const Finished done = freebody({"solve", "slide.freebody", "--for", "F", "--where", "last = 0", "--set", "v=0"});
    expect_column(rows_of(done.out), "F", {0, gravity});
    EXPECT_THAT(done.err, HasSubstr("every F from 0 N to 9.8 N"));
}

TEST_F(Solve, SaysWhyThereIsNoSolution) {
    EXPECT_THAT(unsolved("shot", {"--for", "theta", "--where", "reach = 30"}),
                AllOf(HasSubstr("22.9592 m"), HasSubstr("theta = 45")));
    EXPECT_THAT(unsolved("shot", {"--for", "spare", "--where", "reach = 30"}), HasSubstr("nothing changes"));
    EXPECT_THAT(unsolved("shot", {"--for", "theta", "--where", "over = 1", "--set", "v=2"}),
                HasSubstr("30 s that the run lasts"));
    EXPECT_THAT(unsolved("shot", {"--for", "theta", "--edge", "reach"}), HasSubstr("in every run"));
    EXPECT_THAT(unsolved("slide", {"--for", "v", "--max", "last"}), HasSubstr("no best value"));
    EXPECT_THAT(unsolved("shot", {"--for", "theta", "--where", "abs(reach - 10)/(reach - 10) = 0"}),
                HasSubstr("jumps"));
}

TEST_F(Solve, RefusesWhatItCannotBeAsked) {
    const auto refused = [&](std::vector<std::string> words) { return unsolved("shot", std::move(words), 2); };
    EXPECT_THAT(refused({"--where", "reach = 1"}), HasSubstr("--for"));
    EXPECT_THAT(refused({"--for", "v"}), HasSubstr("--where"));
    EXPECT_THAT(refused({"--for", "thetta", "--max", "reach"}), HasSubstr("\"theta\""));
    EXPECT_THAT(refused({"--for", "v", "--where", "raech = 1"}), HasSubstr("\"reach\""));
    EXPECT_THAT(refused({"--for", "v", "--where", "reach = 3 kg"}), HasSubstr("a mass"));
    EXPECT_THAT(refused({"--for", "v", "--where", "ball.x = 3"}), HasSubstr("say when"));
    EXPECT_THAT(refused({"--for", "v", "--where", "reach > 3"}), HasSubstr("not an equation"));
    EXPECT_THAT(refused({"--for", "v,h", "--where", "reach = 3"}), HasSubstr("as many equations"));
    EXPECT_THAT(refused({"--for", "v", "--where", "reach = 3", "--max", "reach"}), HasSubstr("choose one"));
    EXPECT_THAT(freebody({"solve", "puzzles/01-first-shot", "--for", "speed", "--max", "speed"}).err,
                HasSubstr("level"));
}

TEST_F(Solve, GivesTheSameOnAnyNumberOfThreads) {
    const auto with = [&](const char* threads) {
        return printed({"solve", "shot.freebody", "--for", "theta", "--where", "reach = 12", "--threads", threads});
    };
    EXPECT_EQ(with("1"), with("3"));
}

// x = v t − μ g t²/2 is linear in v and μ, so their errors are those of a linear fit. The scatter is ±1 mm in a
// pattern that is at right angles to t and t², and so leaves both as they are.
TEST_F(Solve, MatchesDataWithStandardErrors) {
    const std::array<double, 5> scatter{1, -4, 6, -4, 1};
    std::string table = "time (ms),place (cm)\n";
    std::array<double, 3> sums{};  // of t², t³ and t⁴
    for (int i = 0; i < 5; ++i) {
        const double t = 0.2 * (i + 1);
        table += std::to_string(1000 * t + 500) + "," +
                 std::to_string(100 * (4 * t - 0.15 * gravity * t * t) + 0.1 * scatter.at(i)) + "\n";
        for (int power = 2; power <= 4; ++power) sums.at(power - 2) += std::pow(t, power);
    }
    write("run.csv", table);
    const std::vector<std::string> match{"--match",   "run.csv", "--x",     "time", "--y",  "place",
                                         "--reading", "box.x",   "--shift", "500",  "--for"};
    const auto with = [&](const char* unknowns) {
        std::vector<std::string> words = match;
        words.emplace_back(unknowns);
        return words;
    };
    const auto rows = solved("slide", with("mu,v"));
    const double variance = 70e-6 / 3;
    const double determinant = sums[0] * sums[2] - sums[1] * sums[1];
    expect_column(rows, "mu", {0.3});
    expect_column(rows, "v", {4});
    expect_column(rows, "error of v", {std::sqrt(variance * sums[2] / determinant)});
    expect_column(rows, "error of mu", {2 / gravity * std::sqrt(variance * sums[0] / determinant)});
    EXPECT_THAT(unsolved("slide", with("m")), HasSubstr("cannot settle"));
    EXPECT_THAT(unsolved("slide", with("mu,F,v")), HasSubstr("cannot settle"));
}

TEST_F(Solve, CannotReachWhatAnAssignmentHides) {
    write("work.freebody", R"({"freebody": 2, "world": {"gravity": 0, "duration": 1},
        "parameters": {"m": {"value": "2 kg", "min": 1, "max": 3}, "F": {"value": "4 N", "min": 1, "max": 9}, "x0": 0},
        "bodies": [{"name": "b", "shape": "box", "mass": "m", "position": ["x0", 0]}],
        "effectors": [{"type": "push", "body": "b", "force": ["F", 0]}],
        "measures": {"v": {"of": "b.vx", "at": 1}, "p": {"of": "b.mass", "at": 1}, "twice": {"of": "2*p"}, "own": {"of": "m"}},
        "assignment": {"hidden": [{"parameter": "m"}], "readings": ["b.vx"], "seed": "x", "student": "Ada"}})");
    EXPECT_THAT(unsolved("work", {"--for", "m", "--where", "v = 1"}, 2), HasSubstr("hidden"));
    EXPECT_THAT(unsolved("work", {"--for", "F", "--where", "F = m"}, 2), HasSubstr("hidden"));
    EXPECT_THAT(unsolved("work", {"--for", "x0", "--where", "v = 1"}, 2), HasSubstr("locked"));
    for (const char* equation : {"F = p", "F = twice", "F = own"})
        unsolved("work", {"--for", "F", "--where", equation}, 2);
    EXPECT_THAT(printed({"solve", "work.freebody", "--for", "F", "--where", "v = 2"}),
                testing::StartsWith("F (N),v (m/s)\n"));
}

}  // namespace
}  // namespace freebody::test
