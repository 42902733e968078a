// Inputs, checkpoints and the chronicle of a run.

#include "lab/run.hpp"

#include <gmock/gmock.h>
#include <malloc.h>

#include <cmath>
#include <random>
#include <string>

#include "scene/setup.hpp"

namespace freebody {
namespace {

constexpr std::size_t megabyte = 1 << 20;

std::shared_ptr<const Model> model_of(const std::string& members) {
    return compile(read_scene(R"({"freebody": 2, )" + members + "}").scene).model;
}

/// It falls 4.9 m, so it lands at t = 1 s, then at 2, 2.5, 2.75, … and is at rest from 3 s.
const std::string bouncing_ball = R"({"name": "floor", "shape": "ground"},
    {"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 5, 0], "restitution": 0.5})";

std::shared_ptr<const Model> ball() { return model_of(R"("bodies": [)" + bouncing_ball + "]"); }

std::shared_ptr<const Model> ball_and_pendulum() {
    return model_of(R"("bodies": [)" + bouncing_ball + R"(,
        {"name": "bob", "shape": "sphere", "radius": 0.1, "position": [4, 3, 0]}],
        "links": [{"type": "rod", "ends": [[3, 3, 0], "bob"]}])");
}

/// Rough boxes that lie in a row, each touching the next, beside a pendulum that keeps the solver stepping.
std::shared_ptr<const Model> row_of_boxes(int count) {
    std::string bodies = R"({"name": "floor", "shape": "ground", "friction": 0.5},
        {"name": "bob", "shape": "sphere", "radius": 0.1, "position": [-4, 3, 0]})";
    for (int i = 0; i < count; ++i) {
        bodies += R"(, {"name": "b)" + std::to_string(i) + R"(", "shape": "box", "friction": 0.5, "position": [)" +
                  std::to_string(i) + ", 0.5, 0]}";
    }
    return model_of(R"("bodies": [)" + bodies + R"(], "links": [{"type": "rod", "ends": [[-5, 3, 0], "bob"]}])");
}

std::vector<BodyState> first_play(const Script& script, double time) {
    freebody::Run run(script);
    EXPECT_TRUE(run.play_to(time));
    return run.snapshot().bodies;
}

TEST(Inputs, ThrowABodyAtTheirTimeAndCountAsWork) {
    freebody::Run run(Script{ball(), SolverChoice::automatic, {{0.5, Throw{1, {3, 2, 0}}}}});
    ASSERT_TRUE(run.play_to(0.5));
    EXPECT_EQ(run.snapshot().bodies[1].velocity, (Vec3{3, 2, 0}));
    ASSERT_TRUE(run.play_to(1));
    EXPECT_NEAR(run.snapshot().bodies[1].pose.position.x, 1.5, 1e-9);
    EXPECT_NEAR(run.snapshot().bodies[1].pose.position.y, 5 - 1.225 + 1 - 1.225, 1e-9);
    EXPECT_NEAR(run.snapshot().energy.work, (13 - 4.9 * 4.9) / 2, 1e-9);
    EXPECT_NEAR(run.snapshot().energy.error, 0, 1e-9);
}

TEST(Inputs, LeaveThePastAlone) {
    const auto model = ball_and_pendulum();
    for (const SolverChoice solver : {SolverChoice::automatic, SolverChoice::stepped}) {
        EXPECT_EQ(first_play({model, solver, {{1.3, Throw{2, {0, 1, 0}}}}}, 1.2999),
                  first_play({model, solver}, 1.2999));
    }
}

TEST(Scrubbing, GivesTheBitsOfAFirstPlayWhateverInputsCameAndWent) {
    for (const SolverChoice solver : {SolverChoice::automatic, SolverChoice::stepped}) {
        std::mt19937 random(7);
        const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
        Script script{ball_and_pendulum(), solver};
        freebody::Run run(script, megabyte);
        for (int round = 0; round < 40; ++round) {
            const double time = round % 7 == 0 ? run.time() : round % 11 == 0 ? 0 : 2.9 * share();
            if (round % 3 == 0) {
                std::erase_if(script.inputs, [&](const Input& input) { return input.time > time; });
                if (round % 4 != 3) script.inputs.push_back({time, Throw{1 + round % 2, {share(), 3 * share(), 0}}});
                run.set_inputs(script.inputs);
            }
            while (!run.play_to(time, 5)) ASSERT_FALSE(run.failure());
            ASSERT_EQ(run.snapshot().bodies, first_play(script, time)) << "round " << round;
        }
    }
}

TEST(Scrubbing, GoesEitherWayInAFewStepsOfALongRun) {
    freebody::Run run(Script{ball_and_pendulum()}, 16 * megabyte);
    int steps = 0;
    while (!run.play_to(30, 1)) ++steps;
    ASSERT_GT(steps, 1000);
    for (const double time : {25.0, 1.0, 29.0}) EXPECT_TRUE(run.play_to(time, steps / 30)) << time;
}

TEST(Checkpoints, StayWithinTheirBudget) {
    const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    if (in_use() == 0) GTEST_SKIP() << "a sanitizer has replaced the allocator that is asked";
    for (const auto& [boxes, solver] :
         {std::pair{0, SolverChoice::exact}, std::pair{8, SolverChoice::exact}, std::pair{40, SolverChoice::stepped}}) {
        const Script script{row_of_boxes(boxes), solver};
        const auto growth = [&](std::size_t budget) {
            freebody::Run run(script, budget);
            EXPECT_TRUE(run.step());
            const std::size_t before = in_use();
            std::size_t max = before;
            for (int i = 0; i < 300 && run.step(); ++i) max = std::max(max, in_use());
            return max - before;
        };
        const std::size_t bare = growth(0);
        const std::size_t kept = growth(2 * megabyte);
        EXPECT_GT(kept, bare) << boxes;
        EXPECT_LE(kept, bare + 2 * megabyte) << boxes;
    }
}

TEST(Chronicle, ListsEachBounceOnceAndOnlyTheStartOfTheirEndlessTail) {
    freebody::Run run(Script{ball()}, megabyte);
    for (const double time : {5.0, 0.5, 5.0}) ASSERT_TRUE(run.play_to(time));
    const Chronicle& chronicle = run.chronicle();
    ASSERT_GT(chronicle.events().size(), 8);
    EXPECT_LT(chronicle.events().size(), 20);
    for (int i = 0; i < 8; ++i) {
        EXPECT_NEAR(chronicle.events()[i].time, 3 - 2 * std::pow(0.5, i), 1e-8);
        EXPECT_TRUE(chronicle.events()[i].touch->meets);
    }
    EXPECT_NEAR(*chronicle.event_after(chronicle.events()[0].time), 2, 1e-8);
    EXPECT_NEAR(*chronicle.event_before(chronicle.events()[1].time), 1, 1e-8);
    EXPECT_FALSE(chronicle.event_before(0.9));
    EXPECT_FALSE(chronicle.event_after(3.1));
}

TEST(Chronicle, ForgetsWhatAThrowUndoesAndDoesNotCountTheThrow) {
    freebody::Run run(Script{ball()}, megabyte);
    ASSERT_TRUE(run.play_to(5));
    run.set_inputs({{1.5, Throw{1, {0, 0, 0}}}, {1.75, Throw{1, {0, 20, 0}}}});
    ASSERT_TRUE(run.play_to(5));
    ASSERT_EQ(run.chronicle().events().size(), 1);
    EXPECT_NEAR(run.chronicle().events()[0].time, 1, 1e-8);
}

TEST(Chronicle, ThinsOutAMillionEvents) {
    Chronicle chronicle;
    for (int i = 0; i < 1'000'000; ++i) chronicle.note({i * 1.0, i + 1.0, Solver::exact, true}, false);
    EXPECT_LE(chronicle.events().size(), 10'000);
    EXPECT_EQ(chronicle.events().front().time, 1);
    EXPECT_GT(chronicle.events().back().time, 990'000);
}

}  // namespace
}  // namespace freebody
