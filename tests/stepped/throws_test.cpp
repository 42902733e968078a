// Throws from outside the scene, on both solvers.

#include <gtest/gtest.h>

#include <cmath>

#include "physics/simulation.hpp"
#include "stepped/support.hpp"

namespace freebody::test {
namespace {

class Throws : public testing::TestWithParam<SolverChoice> {
protected:
    Simulation start() const { return Simulation(std::make_shared<Model>(model_), GetParam()); }
    static double tolerance() { return GetParam() == SolverChoice::exact ? 1e-8 : 1e-3; }

    static Snapshot at(Simulation& simulation, double time) {
        while (simulation.step().end < time) {
            if (simulation.advance()) throw std::runtime_error("the run failed");
        }
        Snapshot now;
        simulation.sample(time, Detail::forces, now);
        return now;
    }

    Model model_;
};

TEST_P(Throws, CutTheStepAndBookTheWork) {
    model_.bodies = {solid(Sphere{0.1}, 2, {0, 10, 0})};
    Simulation simulation = start();
    const Snapshot before = at(simulation, 0.3456);
    simulation.interrupt(0.3456, {0, {3, 4, 0}});
    EXPECT_EQ(simulation.step().end, 0.3456);
    EXPECT_EQ(at(simulation, 0.3456).bodies, before.bodies);
    ASSERT_FALSE(simulation.advance());
    EXPECT_EQ(simulation.step().begin, 0.3456);
    EXPECT_TRUE(simulation.step().after_event);

    const Snapshot after = at(simulation, 1.3456);
    EXPECT_NEAR(after.bodies[0].pose.position.x, 3, 1e-9);
    EXPECT_NEAR(after.bodies[0].pose.position.y, 10 - g * square(0.3456) / 2 + 4 - g / 2, 1e-9);
    EXPECT_NEAR(after.energy.work, 25 - square(g * 0.3456), 1e-9);
    EXPECT_NEAR(after.energy.error, 0, 1e-9);
}

TEST_P(Throws, WakeABlockThatThenSlidesToRest) {
    model_.bodies = {with(solid(Box{{0.4, 0.1, 0.4}}, 1, {0, 0.05, 0}), 0.5, 0), passive(Ground{})};
    Simulation simulation = start();
    at(simulation, 2.0001);
    simulation.interrupt(2.0001, {0, {2, -1, 0}});
    // The floor stops the fall, and its friction takes half as much from the slide.
    const Snapshot after = at(simulation, 3);
    EXPECT_NEAR(after.bodies[0].pose.position.x, square(1.5) / g, tolerance());
    EXPECT_NEAR(after.energy.thermal, 2.5, tolerance());
}

TEST_P(Throws, MeetLinksAsImpactsAndReplayExactly) {
    model_.bodies = {solid(Sphere{0.05}, 1, {0, -1, 0})};
    model_.links = {{Rod{{Anchor{}, Anchor{0}}}}};
    const auto play = [&] {
        Simulation simulation = start();
        simulation.interrupt(0, {0, {1, -2, 0}});
        const Snapshot swinging = at(simulation, 0.25);
        EXPECT_NEAR(swinging.energy.thermal, 2, tolerance());
        for (int frame = 15; frame < 60; ++frame) {
            at(simulation, frame / 60.0);
            simulation.interrupt(frame / 60.0, {0, {std::sin(frame / 5.0), 0, 0}});
        }
        return at(simulation, 2);
    };
    const Snapshot first = play();
    EXPECT_NEAR(length(first.bodies[0].pose.position), 1, tolerance());
    EXPECT_NEAR(first.energy.error, 0, tolerance());
    EXPECT_EQ(first.bodies, play().bodies);
}

INSTANTIATE_TEST_SUITE_P(, Throws, testing::Values(SolverChoice::exact, SolverChoice::stepped));

}  // namespace
}  // namespace freebody::test
