// A few bodies at a time, against the textbook's formulas, at the tolerances that docs/stepped.md states.

#include <gtest/gtest.h>

#include <cmath>

#include "stepped/support.hpp"

namespace freebody::test {
namespace {

const Box block{{0.4, 0.2, 0.3}};

/// Gravity is tilted in place of the ground, so x is downhill.
Model on_slope(double degrees, const Body& body) {
    Model model{.bodies = {body, passive(Ground{})}};
    model.world.gravity = g * Vec3{std::sin(degrees * pi / 180), -std::cos(degrees * pi / 180), 0};
    return model;
}

Body rough_block(double holding, double kinetic, double speed) {
    Body body = solid(block, 2, {0, 0.1, 0}, {speed, 0, 0});
    body.friction = {holding, kinetic};
    return body;
}

TEST(Flight, IsAParabolaBetweenStepsToo) {
    const Snapshot now = Player({.bodies = {solid(Sphere{0.1}, 1, {}, {3, 4, 0})}}).at(1.2345);
    EXPECT_NEAR(now.bodies[0].pose.position.y, 4 * 1.2345 - g * square(1.2345) / 2, 1e-12);
    EXPECT_NEAR(now.energy.error, 0, 1e-12);
    EXPECT_FALSE(now.exact);
}

TEST(Flight, ATumblingBoxKeepsItsEnergyAndAngularMomentum) {
    Model model{.world = {.gravity = {}}, .bodies = {solid(Box{{1, 2, 3}}, 1, {})}};
    model.bodies[0].spin = {0.1, 2, 0.1};
    const Snapshot now = Player(model).at(60);
    EXPECT_NEAR(now.energy.error, 0, 1e-5 * now.energy.kinetic);
    Player player(model);
    player.at(60);
    const BodyState& body = player.solver.state().bodies[0];
    const Mat3& inertia = model.bodies[0].inertia;
    const Vec3 momentum = rotate(body.pose.rotation, inertia * rotate(inverse(body.pose.rotation), body.spin));
    EXPECT_LT(length(momentum - inertia * model.bodies[0].spin), 1e-10);
}

TEST(Flight, ASatelliteKeepsKeplersPeriodInFewSteps) {
    Model model{.world = {.gravity = {}, .gravitation = 6.6743e-11},
                .bodies = {passive(Sphere{6.371e6}), solid(Box{}, 500, {7e6, 0, 0}, {0, 9000, 0})}};
    model.bodies[0].mass = 5.972e24;
    const double mu = 6.6743e-11 * 5.972e24;
    const double axis = 1 / (2 / 7e6 - square(9000) / mu);
    Player player(model);
    const Snapshot now = player.at(2 * pi * std::sqrt(axis * axis * axis / mu));
    EXPECT_LT(length(now.bodies[1].pose.position - Vec3{7e6, 0, 0}), 1e-4 * axis);
    EXPECT_LT(player.steps, 10'000);
}

TEST(Friction, ABlockSlidesWithTheKineticCoefficient) {
    const Snapshot now = Player(on_slope(30, rough_block(0.3, 0.2, 0))).at(2);
    const double friction = 0.2 * g * std::cos(pi / 6);
    EXPECT_NEAR(now.bodies[0].pose.position.x, 2 * (g / 2 - friction), 1e-5);
    EXPECT_NEAR(force_on(now, 1, Cause::friction, 0).x, 2 * friction, 1e-4);
    EXPECT_NEAR(now.energy.thermal, 2 * friction * now.bodies[0].pose.position.x, 1e-4);
}

TEST(Friction, ABlockThatStaticFrictionHoldsDoesNotCreep) {
    Model model = on_slope(25, rough_block(0.5, 0.3, 0));
    model.world.sleep = false;
    EXPECT_NEAR(Player(model).at(20).bodies[0].pose.position.x, 0, 1e-6);
}

TEST(Friction, StaticFrictionCatchesABlockAtTheTopOfItsClimb) {
    for (const double speed : {1.0, 1.001, 1.002, 1.003, 1.004}) {
        const double climb = square(speed) / (2 * g * (std::sin(pi / 9) + 0.1 * std::cos(pi / 9)));
        EXPECT_NEAR(Player(on_slope(20, rough_block(0.5, 0.1, -speed))).at(1).bodies[0].pose.position.x, -climb, 1e-5);
    }
}

TEST(Friction, RoundBodiesRoll) {
    for (const auto& [shape, inertia] : {std::pair<Shape, double>{Sphere{0.1}, 0.4}, {Cylinder{0.1, 0.2}, 0.5}}) {
        const Snapshot now = Player(on_slope(30, with(solid(shape, 1, {0, 0.1, 0}), 0.8, 0))).at(1);
        const double distance = g / 4 / (1 + inertia);
        EXPECT_NEAR(now.bodies[0].pose.position.x, distance, 1e-5);
        EXPECT_NEAR(now.bodies[0].angle, -distance / 0.1, 1e-4);
    }
}

TEST(Contact, ABlockSlidesOverTheSeamsOfATiledFloor) {
    Model model{.bodies = {solid(block, 1, {0, 0.1, 0}, {3, 0, 0})}};
    for (int i = 0; i < 8; ++i) model.bodies.push_back(passive(Box{}, {1.0 * i, -0.5, 0}));
    EXPECT_NEAR(Player(model).at(2).bodies[0].velocity.x, 3, 1e-4);
}

TEST(Contact, AGramCarriesATonne) {
    Model model{.bodies = {with(passive(Ground{}), 0.5, 0), solid(Box{}, 1e-3, {0, 0.5, 0}),
                           solid(Box{{0.8, 0.8, 0.8}}, 1000, {0.05, 1.5, 0})}};
    const Snapshot now = Player(model).at(2);
    EXPECT_NEAR(now.bodies[2].pose.position.y, 1.4, 1e-4);
    EXPECT_NEAR(force_on(now, 0, Cause::normal).y, -1000.001 * g, 1);
}

TEST(Contact, BodiesLeftOverlappingArePartedWithoutBeingThrown) {
    const Rig rig = rig_of(std::make_shared<const Model>(
        Model{.world = {.gravity = {}}, .bodies = {solid(Box{}, 1, {}), solid(Cylinder{}, 1, {0.2, 0.1, 0.1})}}));
    SteppedSolver solver(rig, state_as_written(rig));
    for (Step step; step.end < 3;) ASSERT_FALSE(solver.advance(rig, step));
    EXPECT_LT(deepest_overlap(rig, solver.state()), 1e-4);
    EXPECT_EQ(solver.state().bodies[1].velocity, Vec3{});
}

TEST(Impact, AnElasticBallKeepsItsHeight) {
    Player player({.bodies = {passive(Ground{}), with(solid(Sphere{0.05}, 1, {0, 1.05, 0}), 0, 1)}});
    const Snapshot now = player.at(100 * 2 * std::sqrt(2 / g));
    EXPECT_NEAR(now.bodies[1].pose.position.y, 1.05, 1e-5);
    EXPECT_EQ(now.collisions, 100);
    ASSERT_EQ(player.touches.size(), 200);
    EXPECT_NEAR(player.touches[0].first, std::sqrt(2 / g), 1e-5);
    EXPECT_TRUE(player.touches[0].second.meets);
    EXPECT_FALSE(player.touches[1].second.meets);
}

TEST(Impact, ADyingBounceEndsAtRestAsHeat) {
    Player player({.bodies = {passive(Ground{}), with(solid(Sphere{0.05}, 1, {0, 1.05, 0}), 0, 0.8)}});
    player.at(2);
    EXPECT_FALSE(player.solver.settled());
    EXPECT_NEAR(player.at(6).energy.thermal, g, 1e-4 * g);
    EXPECT_TRUE(player.solver.settled());
    EXPECT_EQ(player.solver.state().touching, (std::vector<BodyPair>{{0, 1}}));
}

TEST(Impact, ARowOfElasticBallsPassesOnItsMomentum) {
    for (const int count : {5, 100}) {
        Model model{.world = {.gravity = {}}};
        for (int i = 0; i < count; ++i) model.bodies.push_back(with(solid(Sphere{0.1}, 1, {0.2 * i, 0, 0}), 0, 1));
        model.bodies[0].velocity.x = 1;
        const Snapshot now = Player(model).at(0.5);
        EXPECT_NEAR(now.bodies.back().velocity.x, 1, 1e-9);
        EXPECT_EQ(now.collisions, count - 1);
    }
}

TEST(Impact, NoSpeedCarriesABodyThroughAThinWall) {
    for (const Shape& shape : {Shape{Sphere{0.005}}, Shape{Box{{0.01, 0.01, 0.01}}}}) {
        Model model{
            .world = {.gravity = {}},
            .bodies = {passive(Box{{0.001, 2, 2}}, {10, 0, 0}), with(solid(shape, 0.004, {}, {1000, 0, 0}), 0, 0.5)}};
        EXPECT_NEAR(Player(model).at(0.1).bodies[1].pose.position.x, 9.9945 - 500 * (0.1 - 9.9945 / 1000), 1e-4);
    }
}

TEST(Impact, StickyBodiesGoOnAsOne) {
    Model model{.world = {.gravity = {}},
                .bodies = {with(solid(Sphere{0.1}, 1, {-1, 0, 0}, {4, 0, 0}), 0, 1), solid(Box{}, 3, {})},
                .contacts = {{.bodies = {0, 1}, .sticky = true}},
                .effectors = {{Push{1, {constant(4)}}, {.from = 1}}}};
    Player player(model);
    const Snapshot now = player.at(2);
    EXPECT_NEAR(now.bodies[0].velocity.x, 2, 1e-6);
    EXPECT_NEAR(now.energy.thermal, 6, 1e-5);
    EXPECT_NEAR(force_on(now, 0, Cause::normal, 1).x, 1, 1e-5);
    EXPECT_EQ(now.collisions, 1);
    EXPECT_EQ(player.touches.size(), 1);
}

TEST(Links, APendulumKeepsItsPeriodAndEnergy) {
    Model model{.bodies = {solid(Sphere{0.02}, 1, {1, 0, 0})}, .links = {{Rod{{Anchor{}, Anchor{0}}}}}};
    const double period = 4 * std::comp_ellint_1(std::sqrt(0.5)) / std::sqrt(g);
    const Snapshot now = Player(model).at(10.25 * period);
    EXPECT_NEAR(now.bodies[0].pose.position.x, 0, 1e-4 * 10.25 * period * std::sqrt(2 * g));
    EXPECT_NEAR(now.links[0].tension, 3 * g, 1e-3 * g);
    EXPECT_NEAR(now.energy.error, 0, 2e-4 * g);
    EXPECT_EQ(now.energy.thermal, 0);
}

TEST(Links, ASwingingRopePullsWithoutJerks) {
    Player player({.bodies = {solid(Sphere{0.02}, 1, {0.8, -0.6, 0})}, .links = {{Rope{{Anchor{}, Anchor{0}}}}}});
    for (int i = 0; i < 4000; ++i) {
        const Snapshot now = player.at(i * 5e-4);
        ASSERT_NEAR(now.links[0].tension, g * (-3 * now.bodies[0].pose.position.y - 1.2), 1e-3 * g);
    }
}

TEST(Links, ARopeTurnsAHeavyWheelAndItsEndStopsThere) {
    Model model{.bodies = {solid(Cylinder{0.15, 0.04}, 2, {0, 3, 0}), solid(Sphere{0.05}, 2, {-0.15, 1, 0}),
                           solid(Sphere{0.05}, 3, {0.15, 1, 0})},
                .links = {{Hinge{.at = {0, 3, 0}}}, {Rope{{Anchor{1}, Anchor{2}}, {}, {{{0}, true}}}}}};
    model.bodies[0].collides = false;
    Player player(model);
    const Snapshot now = player.at(1);
    EXPECT_NEAR(now.bodies[2].pose.position.y, 1 - g / 12, 1e-5);
    EXPECT_NEAR(now.links[1].tension, 2 * (g + g / 6), 1e-4);
    const Snapshot later = player.at(4);
    EXPECT_NEAR(later.bodies[1].pose.position.y, 3, 1e-3);
    EXPECT_NEAR(later.energy.thermal, 2 * g, 1e-2);
}

TEST(Links, AnEndThatReachesAPulleyStopsThere) {
    Model model{
        .bodies = {solid(Sphere{0.05}, 2, {-0.5, 1, 0}), solid(Sphere{0.05}, 3, {0.5, 1, 0})},
        .links = {{Rope{{Anchor{0}, Anchor{1}}, {}, {{{the_world, {-0.5, 2, 0}}}, {{the_world, {0.5, 2, 0}}}}}}}};
    const Snapshot now = Player(model).at(3);
    EXPECT_NEAR(now.bodies[0].pose.position.y, 2, 1e-5);
    EXPECT_NEAR(now.links[0].tension, 3 * g, 1e-4);
    EXPECT_NEAR(now.energy.thermal, g, 1e-3);
}

TEST(Links, ADoorSwingsOnTwoHingesAsOnOne) {
    Model model{.bodies = {solid(Box{{1, 0.04, 2}}, 20, {0.5, 0, 0})}, .links = {{Hinge{.at = {0, 0, 0.8}}}}};
    const double on_one = Player(model).at(3).bodies[0].angle;
    model.links.push_back({Hinge{.at = {0, 0, -0.8}}});
    const Snapshot now = Player(model).at(3);
    EXPECT_NEAR(now.bodies[0].angle, on_one, 1e-3);
    EXPECT_LT(length(force_on(now, 0, Cause::link, 0)), 10 * 20 * g);
}

TEST(Links, StepsLandWhereALinkComesAndGoes) {
    Model model{.bodies = {solid(Sphere{0.1}, 1, {})}, .links = {{Weld{}, {0.1234, 0.5678}}}};
    const Snapshot now = Player(model).at(1);
    EXPECT_NEAR(now.bodies[0].pose.position.y, -g / 2 * (square(0.1234) + square(1 - 0.5678)), 1e-7);
    EXPECT_NEAR(now.energy.thermal, square(g * 0.1234) / 2, 1e-7);
}

TEST(Forces, AStiffSpringStaysStable) {
    Model model{.world = {.gravity = {}},
                .bodies = {solid(Sphere{0.1}, 1, {1.001, 0, 0})},
                .links = {{Spring{{Anchor{}, Anchor{0}}, 1e10, 1}}}};
    const Snapshot now = Player(model).at(1e-3);
    EXPECT_NEAR(now.bodies[0].pose.position.x, 1 + 1e-3 * std::cos(100), 1e-6);
    EXPECT_NEAR(now.energy.error, 0, 1e-4 * 5000);
}

TEST(Forces, AStiffPadReturnsWhatItTakes) {
    Model model{.bodies = {solid(Sphere{0.1}, 1, {0, 1.1, 0})}, .effectors = {{Pad{.stiffness = 1e7}}}};
    const Snapshot now = Player(model).at(0.9);
    EXPECT_GT(now.bodies[0].pose.position.y, 1);
    EXPECT_NEAR(now.energy.error, 0, 1e-4 * g);
}

TEST(Forces, StrongDragReachesTheTerminalSpeed) {
    Model model{.world = {.air = {.resistance = true}}, .bodies = {solid(Sphere{2}, 1e-3, {}, {0, -100, 0})}};
    const Snapshot now = Player(model).at(1);
    EXPECT_NEAR(now.bodies[0].velocity.y, -std::sqrt(2 * 1e-3 * g / (1.2 * 0.47 * 4 * pi)), 1e-7);
    EXPECT_NEAR(now.energy.error, 0, 2e-2 * 5);
}

TEST(Forces, AFastFormulaIsFollowed) {
    const Expr wave{{{Op::slot}, {Op::constant, 0, 120 * pi}, {Op::multiply}, {Op::sin}}};
    Model model{.world = {.gravity = {}}, .bodies = {solid(Box{}, 1, {})}, .effectors = {{Push{0, {wave}}}}};
    EXPECT_NEAR(Player(model).at(1).bodies[0].pose.position.x, 1 / (120 * pi), 1e-3 / (120 * pi));
}

Failure failure_of(const Model& model) {
    Player player(model);
    while (player.step.end < 5 && player.advance()) continue;
    return player.failure.value();
}

TEST(Failure, NamesTheBodyWhoseForceGrowsWithoutBound) {
    const Expr pole{{{Op::constant, 0, 1}, {Op::constant, 0, 0.77}, {Op::slot}, {Op::subtract}, {Op::divide}}};
    const Expr root{{{Op::constant, 0, 0.77}, {Op::slot}, {Op::subtract}, {Op::sqrt}}};
    for (const Expr& formula : {pole, root}) {
        const Failure failure = failure_of(
            {.bodies = {solid(Box{}, 1, {-5, 0, 0}), solid(Box{}, 1, {})}, .effectors = {{Push{1, {formula}}}}});
        EXPECT_EQ(failure.trouble, Trouble::blow_up);
        EXPECT_NEAR(failure.time, 0.77, 1e-4);
        EXPECT_EQ(failure.bodies, std::vector{1});
    }
}

TEST(Failure, EndsAFallIntoAPointMass) {
    Model model{.world = {.gravity = {}, .gravitation = 1}, .bodies = {passive(Box{}), solid(Sphere{}, 1, {1, 0, 0})}};
    model.bodies[0].mass = 1;
    model.bodies[0].collides = false;
    const Failure failure = failure_of(model);
    EXPECT_NEAR(failure.time, pi / std::sqrt(8), 1e-4);
    EXPECT_EQ(failure.bodies, std::vector{1});
}

TEST(Failure, NamesALinkThatCannotBeSatisfied) {
    const Failure failure = failure_of(
        {.bodies = {solid(Box{}, 1, {1, 0, 0})}, .links = {{Weld{}}, {Rod{{Anchor{}, Anchor{0}}, 2}, {.from = 0.5}}}});
    EXPECT_EQ(failure.trouble, Trouble::links_contradict);
    EXPECT_EQ(failure.time, 0.5);
    EXPECT_EQ(failure.links, std::vector{1});
    EXPECT_EQ(failure.bodies, std::vector{0});
}

}  // namespace
}  // namespace freebody::test
