// Stacks, piles and gases, and sleeping.

#include <gtest/gtest.h>

#include <cmath>

#include "stepped/support.hpp"

namespace freebody::test {
namespace {

/// A ground, and then cubes of 1 kg, each a little askew.
Model tower(int count, double edge) {
    Model model{.bodies = {passive(Ground{})}};
    for (int i = 0; i < count; ++i) {
        const Vec3 position = edge * Vec3{0.02 * std::sin(i), i + 0.5, 0.02 * std::cos(3 * i)};
        model.bodies.push_back(with(solid(Box{edge * Vec3{1, 1, 1}}, 1, position), 0.5, 0));
        model.bodies.back().pose.rotation = rotation_about({0, 1, 0}, 0.1 * std::sin(7 * i));
    }
    return model;
}

TEST(Stack, ThirtyCubesStandAtAnySizeAndTheGroundCarriesThem) {
    for (const double edge : {0.001, 1.0}) {
        const Model model = tower(30, edge);
        const Snapshot now = Player(model).at(20 * std::sqrt(edge));
        EXPECT_LT(length(now.bodies[30].pose.position - model.bodies[30].pose.position), 1e-3 * edge);
        EXPECT_NEAR(force_on(now, 0, Cause::normal, 1).y, -30 * g, 1e-3 * 30 * g);
        EXPECT_EQ(now.collisions, 0);
    }
}

TEST(Stack, DominoesAMillimetreThickAllFall) {
    Model model{.bodies = {with(passive(Ground{}), 0.8, 0)}};
    for (int i = 0; i < 8; ++i)
        model.bodies.push_back(solid(Box{{0.001, 0.006, 0.003}}, 2e-5, {0.00375 * i, 0.003, 0}));
    model.bodies[1].spin.z = -30;
    model.bodies[1].velocity = {0.09, 0.015, 0};
    EXPECT_NEAR(Player(model).at(0.5).bodies.back().pose.position.y, 0.0005, 1e-6);
}

TEST(Coin, ThatWhirlsNearlyFlatTurnsWhatItLosesIntoHeat) {
    const double tilt = pi / 9;
    Body coin = solid(Cylinder{0.012, 0.002}, 0.006, {0, 0.012 * std::sin(tilt) + 0.001 * std::cos(tilt), 0});
    coin.pose.rotation = rotation_by({pi / 2 - tilt, 0, 0});
    coin.spin.y = 15;
    const Snapshot now = Player({.bodies = {passive(Ground{}), with(coin, 0.5, 0)}}).at(3);
    EXPECT_NEAR(now.energy.error, 0, 0.02 * now.energy.thermal);
}

TEST(Crowd, APileOfFiveHundredSettlesInItsRoom) {
    Model model;
    for (int i = 0; i < 500; ++i) {
        const Vec3 place = cell(i, 16);
        const Vec3 position = 0.75 * place + Vec3{0.2 * place.y, -6.5, 0.2 * place.y};
        model.bodies.push_back(with(solid(Box{{0.5, 0.5, 0.5}}, 125, position), 0.5, 0));
    }
    add_room(7, model);
    const Snapshot now = Player(model).at(2);
    for (int i = 0; i < 500; ++i) {
        EXPECT_NEAR(now.bodies[i].pose.position.y, i < 256 ? -6.75 : -6.25, 1e-3);
        EXPECT_EQ(now.bodies[i].velocity, Vec3{});
    }
    EXPECT_NEAR(force_on(now, 502, Cause::normal).y, -500 * 125 * g, 1e-3 * 500 * 125 * g);
    EXPECT_NEAR(now.energy.error, 0, 1e-3 * now.energy.thermal);
}

TEST(Crowd, AGasOfElasticBallsKeepsItsEnergy) {
    Model model;
    for (int i = 0; i < 125; ++i) {
        const Vec3 velocity = 3 * Vec3{std::sin(i), std::sin(2.3 * i), std::cos(5.1 * i)};
        model.bodies.push_back(with(solid(Sphere{0.05}, 1, 0.2 * cell(i, 5) - Vec3{0, 0.4, 0}, velocity), 0, 1));
    }
    add_room(0.5, model);
    const Snapshot now = Player(model).at(3);
    EXPECT_GT(now.collisions, 3000);
    EXPECT_LT(now.energy.thermal + std::abs(now.energy.error), 1e-5 * now.energy.kinetic);
}

TEST(Crowd, ABulletDoesNotPassThroughOneOfItsBodies) {
    Model model{.world = {.gravity = {}}};
    for (int i = 0; i < 100; ++i) model.bodies.push_back(solid(Box{{0.002, 0.5, 0.5}}, 1, cell(i, 10)));
    model.bodies.push_back(solid(Sphere{0.005}, 0.01, {-20, 0, 0.5}, {1000, 0, 0}));
    EXPECT_NEAR(Player(model).at(0.03).bodies.back().velocity.x, 10 / 1.01, 1e-2);
}

TEST(Sleep, StopsAStackButKeepsItsForces) {
    Player player(tower(3, 1));
    player.at(2);
    const int steps = player.steps;
    const Snapshot now = player.at(12);
    EXPECT_NEAR(player.steps - steps, 600, 1);
    EXPECT_NEAR(force_on(now, 2, Cause::normal, 1).y, 2 * g, 1e-4);
    EXPECT_LT(length(now.accelerations[2]), 1e-4);
}

TEST(Sleep, DoesNotStopASlowPuck) {
    Model model{.bodies = {passive(Ground{}), solid(Box{}, 1, {0, 0.5, 0}, {1e-4, 0, 0})}};
    EXPECT_NEAR(Player(model).at(5).bodies[1].pose.position.x, 5e-4, 1e-9);
}

/// Something happens at 2 s to a stack that has had time to fall asleep.
void expect_sleep_changes_nothing(Model model) {
    Player sleeper(model);
    model.world.sleep = false;
    Player waker(model);
    const Snapshot slept = sleeper.at(2.5);
    const Snapshot woke = waker.at(2.5);
    EXPECT_LT(sleeper.steps, waker.steps);
    EXPECT_GT(length(woke.bodies[2].pose.position - model.bodies[2].pose.position), 0.05);
    EXPECT_LT(length(slept.bodies[2].pose.position - woke.bodies[2].pose.position), 1e-3);
}

TEST(Sleep, EndsWhenHit) {
    Model model = tower(2, 1);
    model.bodies.push_back(solid(Sphere{0.2}, 1, {-10, 1.5, 0}, {4.65, g, 0}));
    expect_sleep_changes_nothing(model);
}

TEST(Sleep, EndsWhenPushed) {
    Model model = tower(2, 1);
    model.effectors.push_back({Push{1, {constant(15)}}, {.from = 2}});
    expect_sleep_changes_nothing(model);
}

TEST(Sleep, EndsWhenItsSupportGoes) {
    Model model = tower(2, 1);
    model.bodies[0].pose.position.y = -10;
    model.links.push_back({Weld{{1, the_world}}, {.until = 2}});
    expect_sleep_changes_nothing(model);
}

}  // namespace
}  // namespace freebody::test
