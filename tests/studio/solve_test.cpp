// The Solve panel, and the buttons that lead to it.

#include "analysis/solve.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <cmath>
#include <thread>

#include "analysis/analysis.hpp"
#include "analysis/analysis_notes.hpp"
#include "physics/cores.hpp"
#include "studio/scenes.hpp"
#include "workspace/panel.hpp"
#include "workspace/task.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

class SolvePanel : public testing::Test {
protected:
    void set(const std::string& panel, const std::string& id, const std::string& text = "") {
        EXPECT_TRUE(set_field(studio, panel, id, text)) << id << ": " << field(id, panel).error;
        studio.finish_tasks();
    }

    Field field(const std::string& id, const std::string& panel = "solve") const {
        const Panel built = panel_of(studio.workspace(), panel);
        const Field* found = find_field(built, id);
        return found != nullptr ? *found : Field{.error = "there is no such field"};
    }

    void solve(const std::string& result, const std::string& value) {
        set("solve", "result 1", result);
        set("solve", "value 1", value);
        set("solve", "run");
    }

    const Body& ball() const { return studio.workspace().setup().model->bodies[0]; }

    Studio studio = studio_of(R"("world": {"duration": 20},
        "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": {"speed": 10, "angle": 20}}])");
};

TEST_F(SolvePanel, TheSceneTakesTheNearestSolutionAndOffersTheOther) {
    studio.workspace().select({{EntityType::body, 0}});
    set("properties", "velocity.parameter", "solve velocity.angle");
    EXPECT_TRUE(studio.workspace().shows("solve"));
    solve("ball.x when ball.y < 0", "100/g/2 * 1 m");  // sin 2θ = ½
    EXPECT_NEAR(std::atan2(ball().velocity.y, ball().velocity.x), pi / 12, 1e-8);
    EXPECT_TRUE(field("solution 1").on);
    set("solve", "solution 2");
    EXPECT_NEAR(std::atan2(ball().velocity.y, ball().velocity.x), 5 * pi / 12, 1e-8);
    studio.workspace().undo();
    EXPECT_TRUE(field("solution 1").on);
}

TEST_F(SolvePanel, ItFindsTheSameBitsOnAnyNumberOfCores) {
    studio.workspace().select({{EntityType::body, 0}});
    set("properties", "velocity.parameter", "solve velocity.angle");
    std::vector<std::vector<Numbers>> found;
    for (const int threads : {1, 64}) {
        set_solver_threads(threads);
        solve("ball.x when ball.y < 0", "7 m");
        found.push_back(studio.workspace().part<SolveState>().outcome->findings().solutions);
        studio.workspace().undo();
    }
    EXPECT_EQ(found[0].size(), 2);
    EXPECT_EQ(found[0], found[1]);
}

TEST(OnCores, HelpersWorkUntilTheCallerIsDoneEvenIfItThrows) {
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<int> ended = 0;
    const auto work = [&](const HasTime& has_time) {
        if (std::this_thread::get_id() == caller) throw BadInput("no value");
        while (has_time()) std::this_thread::yield();
        ++ended;
    };
    EXPECT_THROW(on_cores(
                     3, [] { return true; }, work),
                 BadInput);
    EXPECT_EQ(ended, std::min(3, solver_threads()) - 1);
}

// v²/2a = 62.5 m takes all 5 s, so no gentler brake has a result.
TEST_F(SolvePanel, ASolutionMayLieAtTheLastValueThatHasAResult) {
    studio = studio_of(R"("world": {"gravity": 0}, "parameters": {"F": {"value": -3, "min": -9, "max": 9}},
        "bodies": [{"name": "car", "shape": "point", "velocity": [25, 0]}],
        "effectors": [{"type": "push", "body": "car", "force": ["F", 0]}])");
    solve("car.x when car.vx <= 0", "62.5");
    EXPECT_NEAR(studio.workspace().setup().parameters[0].value, -5, 1e-6);
}

/// Where a ball that is thrown up at `v` starts to meet that condition, in a run of 1 s.
std::pair<double, bool> edge_of(const std::string& condition) {
    Solving solving(
        read_scene(R"({"freebody": 2, "world": {"duration": 1}, "parameters": {"v": {"value": 10, "min": 1, "max": 50}},
    "bodies": [{"name": "ball", "shape": "point", "velocity": ["v", "v"]}], "measures": {"it": {"of": "t", "when": ")" +
                   condition + "\"}}}")
            .scene,
        {"v"}, Onset{"it"});
    for (std::vector<Numbers> points; !(points = solving.next_points()).empty();) {
        for (const Numbers& point : points) {
            const std::unique_ptr<TrialRun> run = solving.start(point);
            std::optional<search::Trial> trial;
            while (!trial) trial = run->step();
            solving.add(point, *trial);
        }
    }
    return {solving.findings().solutions.at(0).at(0), solving.edge_is_of_duration()};
}

TEST(Edges, OneThatOnlyTheRunsEndMakesIsFoundAgainWithLongerRuns) {
    EXPECT_NEAR(edge_of("ball.y > 40").first, 28, 1e-6);  // √(2gh), and not the 44.9 m/s that gets there in 1 s
    EXPECT_FALSE(edge_of("ball.y > 40").second);
    EXPECT_NEAR(edge_of("ball.x > 40").first, 40, 1e-6);
    EXPECT_TRUE(edge_of("ball.x > 40").second);
}

TEST_F(SolvePanel, ItLooksBeyondTheRangeThatASliderWasGiven) {
    studio.workspace().select({{EntityType::body, 0}});
    set("properties", "mass.solve");
    solve("ball.ke at 0", "2 kJ");
    EXPECT_NEAR(ball().mass, 40, 1e-7);
}

TEST_F(SolvePanel, WithNoSolutionTheSceneStaysAndItSaysHowNearItCame) {
    studio.workspace().select({{EntityType::body, 0}});
    set("properties", "velocity.parameter", "solve velocity.angle");
    const Scene before = studio.workspace().scene();
    solve("ball.x when ball.y < 0", "11 m");
    EXPECT_EQ(studio.workspace().scene(), before);
    EXPECT_THAT(field("result").value, HasSubstr("10.2041 m"));

    set("solve", "result 1", "ball.x");
    EXPECT_FALSE(set_field(studio, "solve", "run", ""));
}

TEST_F(SolvePanel, AnEditOrStopEndsTheSearchAndTheQuestionIsKept) {
    studio.workspace().select({{EntityType::body, 0}});
    set("properties", "mass.solve");
    set("solve", "result 1", "ball.ke at 0");
    set("solve", "value 1", "80");
    for (const auto& [panel, id, text] : {std::array{"solve", "run", ""}, std::array{"properties", "radius", "0.2"}}) {
        ASSERT_TRUE(set_field(studio, "solve", "run", ""));
        ASSERT_TRUE(is_solving(studio.workspace()));
        set(panel, id, text);
        EXPECT_EQ(ball().mass, 1);
    }
    Value notes;
    write_analysis_notes(studio.workspace(), notes);
    studio = settled_studio(studio.workspace().scene());
    read_analysis_notes(studio.workspace(), notes, "");
    set("solve", "run");
    EXPECT_NEAR(ball().mass, 1.6, 1e-8);
}

TEST_F(SolvePanel, ItMatchesImportedData) {
    studio = studio_of(R"("parameters": {"g0": {"value": "9.8 m/s^2", "min": 5, "max": 15}}, "world": {"gravity": "g0"},
        "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1}], "graphs": [{"y": ["ball.y"]}])");
    import_data(studio.workspace(), "moon.csv", "t (s),y (cm)\n1,-81\n2,-324\n3,-729\n");
    set("data", "over", "ball.y");
    set("data", "match");
    set("solve", "run");
    EXPECT_NEAR(studio.workspace().setup().model->world.gravity.y, -1.62, 1e-8);
}

TEST_F(SolvePanel, ALevelDoesNotOfferIt) {
    studio = settled_studio(load_scene("puzzles/01-first-shot").scene);
    EXPECT_FALSE(is_available(studio.workspace(), panel_called(studio.workspace(), "solve")));
}

}  // namespace
}  // namespace freebody::test
