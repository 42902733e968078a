// Springs, dampers, pads and drag that no affordable step could follow.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "physics/random_scene.hpp"
#include "stepped/support.hpp"

namespace freebody::test {
namespace {

const Sphere ball{0.1};

/// A kilogram, a metre below the point that it hangs from.
Model hanging(double stiffness, double damping, const Vec3& velocity = {}) {
    return {.bodies = {solid(ball, 1, {}, velocity)},
            .links = {{Spring{{Anchor{the_world, {0, 1, 0}}, Anchor{0}}, stiffness, 1, damping}}}};
}

TEST(Stiffness, AStiffDamperCreeps) {
    for (const double damping : {1e4, 1e7, 1e9}) {
        const double stretch = -g / 1000 * std::expm1(-1000 * 3 / damping);
        Player player(hanging(1000, damping));
        const Snapshot now = player.at(3);
        EXPECT_NEAR(now.bodies[0].pose.position.y, -stretch, 1e-3 * stretch);
        EXPECT_NEAR(now.links[0].tension, g, 1e-4);
        EXPECT_NEAR(force_on(now, 0, Cause::link, 0).y, g, 1e-4);
        EXPECT_NEAR(now.energy.thermal, g * stretch - 500 * square(stretch), 1e-3 * g * stretch);
        EXPECT_LT(player.steps, 60'000);
    }
}

TEST(Stiffness, AStiffSpringStretchesByHookesLaw) {
    for (const double stiffness : {1e7, 1e9, 1e12}) {
        Player player(hanging(stiffness, 0));
        const Snapshot now = player.at(3);
        EXPECT_NEAR(now.links[0].length - 1, g / stiffness, 1e-3 * g / stiffness);
        EXPECT_NEAR(now.links[0].tension, g, 1e-4);
        EXPECT_NEAR(now.accelerations[0].y, 0, 1e-4);
        EXPECT_LT(player.steps, 60'000);
    }
}

TEST(Stiffness, AStiffSpringOrDamperSwingsLikeARod) {
    for (const auto& [stiffness, damping] : {std::pair{1e12, 0.0}, {1e30, 0.0}, {0.0, 1e9}, {1e12, 1e9}}) {
        Player player(hanging(stiffness, damping, {3, 0, 0}));
        for (const double time : {0.3, 1.1, 5.0}) {
            const Snapshot now = player.at(time);
            const double height = now.bodies[0].pose.position.y;
            const double speed_squared = 9 - 2 * g * height;
            EXPECT_NEAR(2 * now.energy.kinetic, speed_squared, 1e-4);
            EXPECT_NEAR(now.links[0].tension, speed_squared + g * (1 - height), 1e-2);
            EXPECT_NEAR(now.energy.thermal, 0, 1e-4);
            EXPECT_NEAR(now.energy.error, 0, 1e-4);
        }
    }
}

TEST(Stiffness, AStiffSpringOfNoLengthIsAPivot) {
    const Model model{.bodies = {solid(ball, 1, {1, 0, 0})},
                      .links = {{Spring{{Anchor{}, Anchor{0, {-1, 0, 0}}}, 1e15, 0}}}};
    const Snapshot now = Player(model).at(0.5);
    EXPECT_LT(now.links[0].length, 1e-8);
    EXPECT_LT(now.bodies[0].pose.position.y, -0.5);
    EXPECT_NEAR(now.energy.kinetic, -g * now.bodies[0].pose.position.y, 1e-4);
}

TEST(Stiffness, VibrationBecomesHeatAndMomentumIsKept) {
    const Model model{.world = {.gravity = {}},
                      .bodies = {solid(ball, 1, {}, {4, 0, 0}), solid(ball, 3, {1.001, 0, 0})},
                      .links = {{Spring{{Anchor{0}, Anchor{1}}, 1e12, 1}}}};
    const Snapshot now = Player(model).at(1);
    for (const BodyState& body : now.bodies) EXPECT_NEAR(body.velocity.x, 1, 1e-9);
    EXPECT_NEAR(now.links[0].length, 1, 1e-9);
    EXPECT_NEAR(now.energy.thermal, 1e12 * square(0.001) / 2 + 8 - 2, 1e-3);
}

TEST(Stiffness, ABodyHeldBetweenStretchedSpringsStaysThere) {
    const Model model{.bodies = {solid(Box{{0.2, 0.2, 0.2}}, 1, {}, {0, 0, 1})},
                      .links = {{Spring{{Anchor{the_world, {-1, 0, 0}}, Anchor{0, {-0.1, 0, 0}}}, 1e12, 0.8}},
                                {Spring{{Anchor{the_world, {1, 0, 0}}, Anchor{0, {0.1, 0, 0}}}, 1e12, 0.8}}}};
    const Snapshot now = Player(model).at(1);
    EXPECT_LT(length(now.bodies[0].pose.position), 1e-4);
    EXPECT_NEAR(now.links[1].tension, 1e11, 1e5);
    EXPECT_LT(now.energy.kinetic, 0.5);
}

TEST(Stiffness, AStiffSpringComesAndGoes) {
    Model model = hanging(1e15, 0);
    std::get<Spring>(model.links[0].kind).length.reset();
    model.links[0].life = {0.5, 1};
    Player player(model);
    EXPECT_NEAR(player.at(0.9).links[0].tension, g, 1e-4);
    const Snapshot now = player.at(1.5);
    EXPECT_NEAR(now.bodies[0].pose.position.y, -g / 4, 1e-6);
    EXPECT_NEAR(now.energy.thermal, square(g / 2) / 2, 1e-6);
    EXPECT_NEAR(now.energy.error, 0, 1e-6);
}

TEST(Stiffness, AChainOfStiffSpringsLandsAndGainsNothing) {
    Model model{.bodies = {with(passive(Ground{}), 0.5, 0.5)}};
    for (int i = 1; i <= 5; ++i) {
        model.bodies.push_back(solid(Box{{0.2, 0.2, 0.2}}, i, {0.4 * i, 0.3 * i, 0.05 * (i % 2)}));
        if (i > 1) model.links.push_back({Spring{{Anchor{i - 1, {0.1, 0, 0}}, Anchor{i, {-0.1, 0, 0}}}, 1e13}});
    }
    const Snapshot now = Player(model).at(2, [](const Snapshot& each) { ASSERT_NEAR(each.energy.error, 0, 0.1); });
    EXPECT_GT(now.energy.thermal, 100);
    for (const LinkReading& link : now.links) EXPECT_NEAR(link.length, link.rest_length, 1e-6);
}

/// A random scene with its rods and springs made into springs of 10⁹ to 10¹⁵ N/m, half of them damped.
Model stiffened(int seed) {
    Model model = random_model(seed % 2 == 0 ? Family::hung : Family::adrift, seed);
    Dice dice(seed);
    for (Link& link : model.links) {
        if (const auto* rod = std::get_if<Rod>(&link.kind)) link.kind = Spring{rod->ends};
        if (auto* spring = std::get_if<Spring>(&link.kind)) {
            *spring = {spring->ends, std::pow(10, 9 + dice.below(7)), std::nullopt, dice.chance(0.5) ? 1e8 : 0};
        }
    }
    return model;
}

TEST(Stiffness, RandomScenesGainNoEnergy) {
    for (int seed = 0; seed < seed_count(30); ++seed) {
        const Model model = stiffened(seed);
        double min = infinity;
        double worst = 0;
        Player(model).at(1, [&](const Snapshot& now) {
            const double energy = now.energy.kinetic + now.energy.potential - now.energy.work;
            min = std::min(min, energy);
            worst = std::max({worst, energy - min, std::abs(now.energy.error)});
        });
        EXPECT_LT(worst, 1e-3 * energy_in_play(model)) << "seed " << seed;
    }
}

TEST(Stiffness, AnAbsurdPadBouncesABallBackToItsHeight) {
    Player player({.bodies = {solid(ball, 1, {0, 1.1, 0})}, .effectors = {{Pad{.stiffness = 1e15}}}});
    const Snapshot now = player.at(2 * std::sqrt(2 / g));
    EXPECT_NEAR(now.bodies[0].pose.position.y, 1.1, 1e-3);
    EXPECT_NEAR(now.energy.error, 0, 1e-4 * g);
}

TEST(Stiffness, AbsurdDragEndsTheRunInBoundedTime) {
    Model model{.world = {.air = {.resistance = true}}, .bodies = {solid(ball, 1, {})}};
    model.bodies[0].drag = 1e12;
    Player player(model);
    while (player.advance()) ASSERT_LT(player.steps, 2'000'000);
    EXPECT_EQ(player.failure.value().trouble, Trouble::blow_up);
    EXPECT_EQ(player.failure.value().bodies, std::vector{0});
}

}  // namespace
}  // namespace freebody::test
