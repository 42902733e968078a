// Long, fine or stiff motion must stay exact, and take few steps.
#include <gtest/gtest.h>

#include <cmath>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"

namespace freebody {
namespace {

struct Worked {
    Snapshot end;
    int steps = 0;
};

Worked work_out(const Model& model, double until) {
    Simulation simulation(std::make_shared<Model>(model), SolverChoice::exact);
    Worked worked;
    for (; simulation.step().end <= until; ++worked.steps) {
        if (simulation.advance()) {
            ADD_FAILURE() << "it stopped at " << simulation.step().end;
            return {{.bodies = std::vector<BodyState>(model.bodies.size())}};
        }
    }
    simulation.sample(until, Detail::forces, worked.end);
    return worked;
}

Model on_a_floor(Body body, double friction) {
    Body floor = body_of(Ground{}, 0, {});
    floor.active = false;
    floor.friction = body.friction = {friction, friction};
    return {.bodies = {body, floor}};
}

TEST(SmoothWork, AWheelRollsSeveralTurnsInAStep) {
    constexpr double radius = 0.3;
    constexpr double turns = 2000.25;
    const Quat heading = rotation_about({0, 1, 0}, 0.7);
    Body wheel = body_of(Cylinder{radius, 0.1}, 1, {{0, radius, 0}, heading});
    wheel.velocity = rotate(heading, {2 * pi * radius, 0, 0});
    wheel.spin = rotate(heading, {0, 0, -2 * pi});
    const Worked worked = work_out(on_a_floor(wheel, 0.5), turns);
    const Pose& pose = worked.end.bodies[0].pose;
    EXPECT_LT(length(pose.position - wheel.pose.position - turns * wheel.velocity), 1e-7);
    EXPECT_LT(length(rotate(pose.rotation, {1, 0, 0}) - Vec3{0, -1, 0}), 1e-6);  // a quarter of a turn, clockwise
    EXPECT_LT(worked.steps, turns / 2);
}

// Sent at v across a slope that pulls with a and brakes with λ a, a block stops v² / 4a(λ² − 1) downhill and
// 2λ v² / a(4λ² − 1) across. Friction turns the slip λ / (λ − 1) times as fast as it slows it, so explicit steps would
// number some hundreds for each factor of e in the speed.
TEST(SmoothWork, ASlipThatBarelySlowsIsNotFollowedInTinySteps) {
    constexpr double speed = 0.01;
    constexpr double pull = 4;
    constexpr double excess = 1.001;
    Body block = body_of(Box{{0.2, 0.02, 0.2}}, 1, {{0, 0.01, 0}});
    block.rotates = false;
    block.velocity = {0, 0, speed};
    Model model = on_a_floor(block, 0.5 * excess);
    model.world.gravity = {pull, -2 * pull, 0};
    const Worked worked = work_out(model, 2);
    const Vec3& end = worked.end.bodies[0].pose.position;
    EXPECT_NEAR(end.x, square(speed) / (4 * pull * (square(excess) - 1)), 1e-9);
    EXPECT_NEAR(end.z, 2 * excess * square(speed) / (pull * (4 * square(excess) - 1)), 1e-10);
    EXPECT_EQ(worked.end.bodies[0].velocity, Vec3{});
    EXPECT_LT(worked.steps, 500);
}

TEST(SmoothWork, EachLinkOfAChainBearsAllThatHangsBelowItWhateverTheRatioOfMasses) {
    constexpr int links = 12;
    for (const double load : {1.0, 5e3, 1e9}) {
        Model model;
        for (int i = 0; i <= links; ++i) {
            model.bodies.push_back(body_of(Box{{0.02, 0.2, 0.02}}, i < links ? 1 : load, {{0, -0.1 - 0.2 * i, 0}}));
            model.links.push_back({Hinge{{i, i > 0 ? i - 1 : the_world}, {0, -0.2 * i, 0}}});
        }
        int seen = 0;
        for (const Force& force : work_out(model, 0.1).end.forces) {
            if (force.cause != Cause::link || force.source != force.body) continue;
            ++seen;
            EXPECT_NEAR(force.force.y / (9.8 * (load + links - force.body)), 1, 1e-10) << load << ", " << force.body;
        }
        EXPECT_EQ(seen, links + 1);
    }
}

}  // namespace
}  // namespace freebody
