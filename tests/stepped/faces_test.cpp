// A face bears pressure, not feet; and what rolls can come to rest.

#include <cmath>

#include "stepped/cores.hpp"

namespace freebody::test {
namespace {

using Faces = OnBothCores;
using Rolling = OnBothCores;

constexpr double roughness = 0.3;

Model on_ground(Body body, const Vec3& velocity = {}, const Vec3& spin = {}) {
    if (!body.friction) body.friction = {roughness, roughness};
    body.restitution = body.restitution.value_or(0);
    body.velocity = velocity;
    body.spin = spin;
    return {.bodies = {body, passive(Ground{})}};
}

/// The mean distance from the centre of a rectangle.
double mean_arm(double a, double b) {
    const double diagonal = std::hypot(a, b);
    return diagonal / 6 + (a * a / b * std::asinh(b / a) + b * b / a * std::asinh(a / b)) / 12;
}

Vec3 friction_torque(const Snapshot& now) {
    Vec3 torque;
    for (const Force& force : now.forces) {
        if (force.body == 0 && force.cause == Cause::friction) torque += force.torque;
    }
    return torque;
}

TEST_P(Faces, ADiscSpinsDownUnderEvenPressureHoweverThinItIs) {
    for (const double thickness : {0.05, 0.002}) {
        const Snapshot now = at(on_ground(disc_of(0.1, thickness), {}, {0, 20, 0}), 0.3);
        EXPECT_NEAR(now.bodies[0].spin.y, 20 - 0.3 * 4 * roughness * g / (3 * 0.1), 10 * share());
        EXPECT_NEAR(now.energy.error, 0, share());
    }
}

TEST_P(Faces, ARectangleIsBrakedAtItsMeanArm) {
    for (const double width : {0.2, 0.1, 0.03}) {
        const Snapshot now = at(on_ground(solid(Box{{0.2, 0.02, width}}, 1, {0, 0.01, 0}), {}, {0, 20, 0}), 0.1);
        const double torque = roughness * g * mean_arm(0.2, width);
        EXPECT_NEAR(friction_torque(now).y, -torque, share() * torque);
    }
}

TEST_P(Faces, ADiscThatSlidesAndSpinsFollowsTheIntegralOverItsFace) {
    constexpr double radius = 0.1;
    // Of its speed and its spin, by the midpoint rule in polar coordinates.
    const auto rates = [](const Vec3& state) {
        constexpr int count = 24;
        Vec3 sum;
        for (int i = 0; i < count * count; ++i) {
            const int ring = i / count;
            const double r = radius * (ring + 0.5) / count;
            const double angle = pi * (i % count + 0.5) / count;
            const double slip = std::hypot(state.x + state.y * r * std::cos(angle), state.y * r * std::sin(angle));
            sum += 2 * r / (radius * count * count * slip) *
                   Vec3{state.x + state.y * r * std::cos(angle),
                        r * (state.y * r + state.x * std::cos(angle)) * 2 / square(radius), 0};
        }
        return -roughness * g * sum;
    };
    for (const double speed : {2.0, 0.8}) {
        Vec3 state{speed, 15, 0};
        for (int i = 0; i < 30; ++i) state += 0.01 * rates(state + 0.005 * rates(state));
        const Snapshot now = at(on_ground(disc_of(radius, 0.0005), {speed, 0, 0}, {0, 15, 0}), 0.3);
        EXPECT_NEAR(now.bodies[0].velocity.x, state.x, share() * speed);
        EXPECT_NEAR(now.bodies[0].spin.y, state.y, share() * 15);
    }
}

TEST_P(Faces, ATwistIsHeldUpToTheStaticLimitAndThenMeetsTheKineticOne) {
    Body box = solid(Box{{0.2, 0.05, 0.2}}, 1, {0, 0.025, 0});
    box.friction = {0.5, roughness};
    const double limit = 0.5 * g * mean_arm(0.2, 0.2);
    Model model = on_ground(box);
    model.effectors = {from(0.2, push_on(0, {}, {}, {0, (1 - 2 * share()) * limit, 0}))};
    EXPECT_NEAR(at(model, 0.5).bodies[0].spin.y, 0, share());

    const double torque = (1 + 2 * share()) * limit;
    model.effectors = {from(0.2, push_on(0, {}, {}, {0, torque, 0}))};
    Simulation simulation = start(model);
    const double rate = (torque - roughness / 0.5 * limit) / (2 * square(0.2) / 12);
    const double spin = play_to(simulation, 0.4).bodies[0].spin.y;
    EXPECT_NEAR(play_to(simulation, 0.5).bodies[0].spin.y - spin, 0.1 * rate, 0.1 * rate * share());
}

// It turns about a point 1/√2 of the way along, where the moments of the friction on either side balance.
TEST_P(Faces, ARodPushedAtItsEndSlipsAtRootTwoLessOne) {
    const double margin = GetParam() ? 0.1 : 0.01;
    for (const double over : {-margin, margin}) {
        Model model = on_ground(solid(Box{{1, 0.004, 0.01}}, 1, {0, 0.002, 0}));
        const double force = (1 + over) * (std::sqrt(2) - 1) * roughness * g;
        model.effectors = {from(0.1, push_on(0, {0, 0, force}, {0.5, -0.002, 0}))};
        EXPECT_EQ(std::abs(at(model, 0.4).bodies[0].spin.y) > 1e-3, over > 0);
    }
}

TEST_P(Faces, ASpinningDiscThatLandsFlatLosesSpinAtTheSameArm) {
    Body disc = disc_of(0.1, 0.02);
    disc.pose.position.y += 0.005;
    const Snapshot now = at(on_ground(disc, {0, -1, 0}, {0, 20, 0}), 0.1);
    EXPECT_NEAR(now.bodies[0].spin.y, 20 - (1 + 0.1 * g) * 4 * roughness / (3 * 0.1), 10 * share());
}

Body resisted(Body body) {
    body.friction = {0.6, 0.6};
    body.rolling = 0.05;
    return body;
}

const Body marble = resisted(solid(Sphere{0.1}, 1, {0, 0.1, 0}));
const Body can = resisted(solid(Cylinder{0.1, 0.3}, 1, {0, 0.1, 0}));

TEST_P(Rolling, BringsABallAndACanToRestAsHeat) {
    for (const auto& [body, inertia] : {std::pair{marble, 1.4}, {can, 1.5}}) {
        Simulation simulation = start(on_ground(body, {0.5, 0, 0}, {0, 0, -5}));
        const double slowing = 0.05 * g / inertia;
        // The torque against rolling, less that of the force that slows the centre.
        EXPECT_NEAR(friction_torque(play_to(simulation, 0.5)).z, 0.1 * (0.05 * g - slowing), 0.02 * share());
        const Snapshot now = play_to(simulation, 2);
        EXPECT_NEAR(now.bodies[0].pose.position.x, 0.125 / slowing, 0.3 * share());
        EXPECT_NEAR(length(now.bodies[0].velocity), 0, 1e-4);
        EXPECT_NEAR(now.energy.thermal, 0.125 * inertia, 0.2 * share());
    }
}

TEST_P(Rolling, HoldsABallOnAnySlopeBelowItsCoefficient) {
    for (const double slope : {0.045, 0.1}) {
        Model model = on_ground(marble);
        model.world.gravity = {0.6 * slope * g, -g, 0.8 * slope * g};
        EXPECT_NEAR(length(at(model, 1).bodies[0].velocity), std::max(0.0, slope - 0.05) * g / 1.4, 0.1 * share());
    }
}

TEST_P(Rolling, LeavesABallsSpinAboutTheNormalAndACansTippingAlone) {
    EXPECT_NEAR(at(on_ground(marble, {}, {0, 5, 0}), 0.5).bodies[0].spin.y, 5, 1e-4);
    Model model = on_ground(resisted(solid(Cylinder{0.1, 0.02}, 1, {0, 0.1, 0})));
    model.effectors = {push_on(0, {}, {}, {1.3 * g * 0.01, 0, 0})};
    const double resisted_tip = at(model, 0.1).bodies[0].spin.x;
    model.bodies[0].rolling = 0;
    EXPECT_GT(resisted_tip, 0.1);
    EXPECT_NEAR(resisted_tip, at(model, 0.1).bodies[0].spin.x, 0.2 * share());
}

TEST_P(Rolling, ActsInABounce) {
    Body dropped = with(marble, 0, 0.5);
    dropped.pose.position.y += 0.02;
    Model model = on_ground(dropped, {0, -2, 0}, {0, 0, 10});
    model.world.gravity = {};
    EXPECT_NEAR(at(model, 0.1).bodies[0].spin.z, 10 - 0.05 * 0.1 * 3 / (0.4 * 0.01), 4 * share());
}

INSTANTIATE_TEST_SUITE_P(, Faces, testing::Bool(), core_name);
INSTANTIATE_TEST_SUITE_P(, Rolling, testing::Bool(), core_name);

}  // namespace
}  // namespace freebody::test
