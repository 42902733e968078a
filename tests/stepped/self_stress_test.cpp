// Nothing squeezes without a cause: forces keep no memory, and vanish with the loads.

#include <cmath>

#include "stepped/cores.hpp"

namespace freebody::test {
namespace {

class Squeeze : public OnBothCores {
protected:
    /// s. A large crowd's contacts are damped springs, which take about three steps to let go.
    static double letting_go() { return GetParam() ? 3.0 / 60 : 0; }
};

Body crate(double mass, double x, double friction = 0.6) {
    return with(solid(Box{{0.2, 0.2, 0.2}}, mass, {x, 0.1, 0}), friction, 0);
}

Body wall(double x) { return passive(Box{{0.2, 8, 8}}, {x, 0, 0}); }

/// A ball of 1 kg in a V whose half-angle is 20°.
Model groove(double friction) {
    Model model{.bodies = {with(solid(Sphere{0.05}, 1, {}), friction, 0)}};
    for (const double side : {-1.0, 1.0}) {
        Body slope = passive(Ground{}, -0.05 * Vec3{-side * std::cos(pi / 9), std::sin(pi / 9), 0});
        slope.pose.rotation = rotation_by({0, 0, side * 7 * pi / 18});
        model.bodies.push_back(slope);
    }
    return model;
}

TEST_P(Squeeze, ABoxAsWideAsItsSlotFallsOnceItIsNoLongerPressed) {
    Model model{.bodies = {crate(1, 0, 1), wall(-0.2), wall(0.2)}};
    EXPECT_NEAR(at(model, 0.3).bodies[0].velocity.y, -0.3 * g, 3 * share());
    model.effectors = {push_on(0, {50, 0, 0})};
    model.effectors[0].life.until = 0.2;
    Simulation simulation = start(model);
    const double early = play_to(simulation, 0.2 + letting_go()).bodies[0].velocity.y;
    EXPECT_NEAR(play_to(simulation, 0.5 + letting_go()).bodies[0].velocity.y - early, -0.3 * g, 3 * share());
}

TEST_P(Squeeze, ABallIsLiftedOutOfARoughGroove) {
    const Expr rising{{{Op::slot}, {Op::constant, 0, g}, {Op::multiply}}};
    for (const double friction : {0.4, 1.0}) {
        Model model = groove(friction);
        model.effectors = {{Push{0, {constant(0), rising, constant(0)}}}};
        EXPECT_NEAR(at(model, 1.5).bodies[0].velocity.y, g / 8, share());
        model.effectors = {from(0.5, push_on(0, {0, 1.04 * g, 0}))};
        EXPECT_NEAR(at(model, 1).bodies[0].velocity.y, 0.02 * g, share());
    }
}

TEST_P(Squeeze, ARopeLiftsABallOutOfARoughGroove) {
    Model model = groove(1);
    model.bodies.push_back(solid(Sphere{0.05}, 1.2, {1, 1, 0}));
    model.bodies.back().collides = false;
    model.links = {{Rope{{Anchor{0}, Anchor{3}}, {}, {{{the_world, {0, 3, 0}}}, {{the_world, {1, 3, 0}}}}}}};
    model.effectors = {push_on(3, {0, 1.2 * g, 0})};
    model.effectors[0].life.until = 0.5;
    Simulation simulation = start(model);
    const double early = play_to(simulation, 0.5 + letting_go()).bodies[0].velocity.y;
    EXPECT_NEAR(play_to(simulation, 1 + letting_go()).bodies[0].velocity.y - early, 0.5 * g * 0.2 / 2.2, 0.5 * share());
}

TEST_P(Squeeze, ABookIsLiftedFromBetweenTwoOthers) {
    Model model{.bodies = {crate(5, -0.2), crate(0.5, 0), crate(5, 0.2), passive(Ground{})}};
    model.effectors = {from(0.25, push_on(1, {0, 6, 0}))};
    EXPECT_NEAR(at(model, 0.5).bodies[1].velocity.y, 0.25 * (12 - g), share());
}

TEST_P(Squeeze, WhatABoxOnlyTouchesGivesItNoForce) {
    Model model{.bodies = {crate(1, 0), crate(10, -0.2), wall(0.2), passive(Ground{})}};
    for (const double push : {0.0, 4.0}) {
        model.effectors = {from(0.1, push_on(0, {0, 0, push}))};
        const Snapshot now = at(model, 0.4);
        EXPECT_NEAR(force_on(now, 0, Cause::normal, 3).y, g, g * share());
        EXPECT_NEAR(force_on(now, 0, Cause::friction, 3).z, -push, g * share());
        for (const int other : {1, 2}) EXPECT_NEAR(length(force_on(now, 0, Cause::normal, other)), 0, g * share());
    }
}

TEST_P(Squeeze, ABoxSlidesAlongAWallAsIfThatWereNotThere) {
    Model model{.bodies = {crate(2, 0, 0.5), wall(0.2), passive(Ground{})}, .effectors = {push_on(0, {0, 0, 12})}};
    EXPECT_NEAR(at(model, 1).bodies[0].velocity.z, 6 - 0.5 * g, share());
}

TEST_P(Squeeze, ABookThatIsReallyPinchedHoldsUpToItsLimit) {
    Model model{.bodies = {crate(1, 0, 0.5), wall(-0.2), solid(Box{{0.2, 8, 1}}, 1, {0.2, 0, 0})},
                .links = {{Rail{2}}},
                .effectors = {push_on(2, {-30, 0, 0}), from(0.25, push_on(0, {0, -19, 0})),
                              from(0.5, push_on(0, {0, -11, 0}))}};
    Simulation simulation = start(model);
    EXPECT_NEAR(play_to(simulation, 0.49).bodies[0].velocity.y, 0, 0.1 * share());
    EXPECT_NEAR(play_to(simulation, 0.75).bodies[0].velocity.y, -0.25 * g, 2 * share());
}

// With the same coefficient at both ends, it stands while the tangent of its lean is below 2μ / (1 − μ²).
TEST_P(Squeeze, ALadderHoldsUntilNoSharingOfItsFrictionCan) {
    for (const double over : {-2 * share(), 2 * share()}) {
        const double lean = std::atan((1 + over) * 2 * 0.4 / (1 - 0.16));
        const double half = 1e-3;
        Body ladder = solid(Box{{2 * half, 2, 0.4}}, 10,
                            {std::sin(lean) + half * std::cos(lean), std::cos(lean) + half * std::sin(lean), 0});
        ladder.pose.rotation = rotation_by({0, 0, lean});
        const Snapshot now = at({.bodies = {with(ladder, 0.4, 0), wall(-0.1), passive(Ground{})}}, 0.5);
        EXPECT_EQ(length(now.bodies[0].velocity) > 1e-3, over > 0);
    }
}

TEST_P(Squeeze, ARoverThatTurnsOnTheSpotStandsOnAllFourWheels) {
    Model model{.bodies = {solid(Box{{0.8, 0.1, 0.3}}, 20, {0, 0.15, 0}), with(passive(Ground{}), 0.8, 0)}};
    for (const Vec3& hub : {Vec3{0.3, 0.1, 0.2}, {0.3, 0.1, -0.2}, {-0.3, 0.1, 0.2}, {-0.3, 0.1, -0.2}}) {
        const int wheel = static_cast<int>(model.bodies.size());
        model.bodies.push_back(solid(Cylinder{0.1, 0.05}, 1, hub));
        model.links.push_back({Hinge{{wheel, 0}, hub, {0, 0, 1}, 0, Motor{constant(-25 * hub.z), true}}});
    }
    const Snapshot now = at(model, 1);
    for (int wheel = 2; wheel < 6; ++wheel) EXPECT_NEAR(force_on(now, wheel, Cause::normal).y, 6 * g, 6 * g * share());
    EXPECT_NEAR(now.energy.error, 0, share() * now.energy.work);
}

INSTANTIATE_TEST_SUITE_P(, Squeeze, testing::Bool(), core_name);

}  // namespace
}  // namespace freebody::test
