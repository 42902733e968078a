// What a body does not touch cannot change it; and what it does touch is met in time, with the accounts kept.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"
#include "stepped/support.hpp"

namespace freebody::test {
namespace {

struct Play {
    explicit Play(const Model& model, bool totals = false) : simulation(std::make_shared<const Model>(model)) {
        if (totals) simulation.keep_totals();
    }

    Snapshot at(double time, Detail detail = Detail::totals) {
        while (simulation.step().end <= time) {
            if (simulation.advance()) throw std::runtime_error("the run failed");
            ++steps;
            max_clusters = std::max(max_clusters, simulation.clusters());
        }
        Snapshot now;
        simulation.sample(time, detail, now);
        return now;
    }

    Simulation simulation;
    int steps = 0;
    std::size_t max_clusters = 0;
};

Model on_a_floor() { return {.bodies = {with(passive(Ground{}), 0.5, 0)}}; }

/// Half-metre cubes that fall on each other, round a point of the floor.
void add_heap(int count, const Vec3& centre, Model& model) {
    Dice dice(3);
    for (int i = 0; i < count; ++i) {
        model.bodies.push_back(with(solid(Box{{0.5, 0.5, 0.5}}, 1, centre + cell(i, 3) + Vec3{0, 0.6, 0}), 0.5, 0));
        model.bodies.back().pose.rotation = dice.rotation();
    }
}

/// Half-metre cubes that stand on the floor.
void add_idle_boxes(int count, double spacing, const Vec3& centre, Model& model) {
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int i = 0; i < count; ++i)
        model.bodies.push_back(solid(Box{{0.5, 0.5, 0.5}}, 1, centre + spacing * cell(i, side) + Vec3{0, 0.25, 0}));
}

/// A bob of 2 kg on a metre's rod, let go level. Returns its index.
int add_pendulum(const Vec3& pivot, Model& model) {
    const int bob = static_cast<int>(model.bodies.size());
    model.bodies.push_back(solid(Sphere{0.05}, 2, pivot + Vec3{1, 0, 0}));
    model.links.push_back({Rod{{Anchor{the_world, pivot}, Anchor{bob}}}});
    return bob;
}

/// Let go level, its tension is three times the weight's part along the rod.
void expect_exact_swing(const Snapshot& now, int bob, const Vec3& pivot) {
    const double drop = pivot.y - now.bodies[bob].pose.position.y;
    EXPECT_EQ(now.fallbacks[bob], Solver::exact);
    EXPECT_NEAR(square(length(now.bodies[bob].velocity)), 2 * g * drop, 1e-7);
    EXPECT_NEAR(now.links.back().tension, 3 * 2 * g * drop, 1e-6);
}

class BesideBoxes : public testing::TestWithParam<double> {};

TEST_P(BesideBoxes, APendulumHasItsOwnBitsInAtMostTwiceItsSteps) {
    const Vec3 pivot{0, 2, 0};
    Model alone = on_a_floor();
    add_pendulum(pivot, alone);
    Model crowded = on_a_floor();
    add_idle_boxes(1000, GetParam(), {300, 0, 0}, crowded);
    const int bob = add_pendulum(pivot, crowded);
    Play first(alone);
    Play second(crowded);
    const Snapshot now = second.at(20);
    EXPECT_EQ(now.bodies[bob], first.at(20).bodies[1]);
    expect_exact_swing(now, bob, pivot);
    EXPECT_FALSE(now.exact);
    EXPECT_LE(second.steps, 2 * first.steps);
    EXPECT_EQ(second.max_clusters, 2U);
    EXPECT_NEAR(force_on(now, 1, Cause::normal, 0).y, g, 1e-2);
}

INSTANTIATE_TEST_SUITE_P(Spaced, BesideBoxes, testing::Values(0.6, 5.0));

TEST(Clusters, AHeapHasItsOwnBitsBesideAnother) {
    for (const int count : {12, 100}) {
        Model model = on_a_floor();
        add_heap(count, {}, model);
        const Snapshot alone = Play(model).at(1.5);
        add_heap(70, {200, 0, 0}, model);
        Snapshot both = Play(model).at(1.5);
        both.bodies.resize(alone.bodies.size());
        EXPECT_TRUE(both.bodies == alone.bodies) << count;
        EXPECT_FALSE(alone.exact);
    }
}

TEST(Clusters, APendulumSwingsExactlyJustOverFallingDominoes) {
    for (const int count : {10, 40, 100}) {
        Model model = on_a_floor();
        for (int i = 0; i < count; ++i)
            model.bodies.push_back(with(solid(Box{{0.04, 0.24, 0.12}}, 1, {0.15 * i, 0.12, 0}), 0.3, 0));
        model.bodies[1].velocity = {0.72, 0.12, 0};
        model.bodies[1].spin = {0, 0, -6};
        const Vec3 pivot{-0.8, 1.35, 0};
        const int bob = add_pendulum(pivot, model);
        const Snapshot now = Play(model).at(2);
        EXPECT_LT(now.bodies[5].pose.position.y, 0.09) << count;
        expect_exact_swing(now, bob, pivot);
    }
}

/// With no gravity and no friction, momentum is all that there is to keep.
TEST(Clusters, ABulletIsExactUntilItStrikesACrowdAndNeverPassesThrough) {
    for (const double speed : {5.0, 400.0}) {
        Model model{.world = {.gravity = {}}};
        for (int i = 0; i < 125; ++i) model.bodies.push_back(solid(Box{{0.5, 0.5, 0.5}}, 1, 0.55 * cell(i, 5)));
        model.bodies.push_back(solid(Sphere{0.1}, 1, {-21.45, 1.1, 0}, {speed, 0, 0}));
        Play play(model);
        const Snapshot before = play.at(19.9 / speed);
        EXPECT_EQ(before.fallbacks.back(), Solver::exact);
        EXPECT_NEAR(before.bodies.back().pose.position.x, -1.55, 1e-12);
        const Snapshot after = play.at(23 / speed);
        EXPECT_EQ(after.fallbacks.back(), Solver::stepped_for_crowd);
        EXPECT_LT(after.bodies.back().velocity.x, 0.55 * speed);
        double momentum = 0;
        for (const BodyState& body : after.bodies) momentum += body.velocity.x;
        EXPECT_NEAR(momentum, speed, 1e-4 * speed);
        EXPECT_NEAR(after.energy.kinetic + after.energy.thermal, speed * speed / 2, 1e-2 * speed * speed);
    }
}

/// Elastic balls in a room, two on a spring and one pushed, all in a fan's wind.
Model busy_room(int seed) {
    Dice dice(seed);
    Model model;
    add_room(3, model);
    for (int i = 0; i < 12; ++i) {
        const Vec3 place = 1.8 * cell(i, 3) - Vec3{0, 1, 0};
        model.bodies.push_back(with(solid(Sphere{0.2}, 1 + i, place, dice.vector(4)), 0, 1));
        model.bodies.back().drag = 0.5;
        model.bodies.back().area = 0.1;
    }
    model.links.push_back({Spring{{Anchor{16}, Anchor{17}}, 30}});
    model.effectors.push_back({Push{9, {Expr{{{Op::constant, 0, 2}}}}}});
    model.effectors.push_back({Fan{{{}, {3, 3, 3}}}});
    return model;
}

TEST(Clusters, KeepEachBodysAccountsAsTheyMergeAndSplit) {
    std::size_t max_clusters = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        const Model model = busy_room(seed);
        Play play(model, true);
        const Snapshot now = play.at(4);
        max_clusters = std::max(max_clusters, play.max_clusters);
        EXPECT_TRUE(now.exact);
        EXPECT_NEAR(now.energy.error, 0, 1e-5);
        double pushed = 0;
        std::vector<Total> sums(model.bodies.size());
        for (const Total& total : now.totals) {
            sums[total.body].impulse += total.impulse;
            sums[total.body].work += total.work;
            EXPECT_TRUE(total.cause != Cause::link || total.body >= 16);
            pushed += total.cause == Cause::effector && total.source == 0 && total.body == 9 ? total.impulse.x : 0;
        }
        EXPECT_NEAR(pushed, 2 * 4, 1e-9);
        for (std::size_t i = 6; i < model.bodies.size(); ++i) {
            const Body& body = model.bodies[i];
            const Vec3& velocity = now.bodies[i].velocity;
            EXPECT_LT(length(sums[i].impulse - body.mass * (velocity - body.velocity)), 1e-5) << i;
            EXPECT_NEAR(sums[i].work, body.mass * (dot(velocity, velocity) - dot(body.velocity, body.velocity)) / 2,
                        1e-4);
        }
    }
    EXPECT_GE(max_clusters, 6U);
}

TEST(Clusters, ACopyGoesOnWithTheSameBitsWhateverIsRead) {
    Model model = busy_room(5);
    add_heap(80, {100, 0, 0}, model);
    Play read(model);
    for (int i = 1; i <= 10; ++i) read.at(0.1 * i);
    Play copy = read;
    const Snapshot plain = Play(model).at(2);
    EXPECT_TRUE(read.at(2).bodies == plain.bodies);
    EXPECT_TRUE(copy.at(2).bodies == plain.bodies);
}

TEST(Clusters, ABodyFromAfarRaisesATanksLevel) {
    Model model = on_a_floor();
    add_idle_boxes(100, 0.6, {100, 0, 0}, model);
    model.bodies.push_back(solid(Box{{0.2, 0.2, 0.2}}, 40, {0, 8, 0}));
    model.effectors.push_back({Tank{.position = {0, 0.5, 0}, .level = 0.5}});
    Play play(model);
    EXPECT_EQ(play.at(0.5).effectors[0].level, 0.5);
    EXPECT_EQ(play.simulation.clusters(), 3U);
    const Snapshot now = play.at(3);
    EXPECT_NEAR(now.effectors[0].level, 0.5 + 0.008, 1e-9);
    EXPECT_EQ(now.fallbacks.back(), Solver::exact);
}

TEST(Clusters, ATouchInOneLetsGoOfABodyInAnother) {
    Model model = on_a_floor();
    add_idle_boxes(100, 0.6, {100, 0, 0}, model);
    model.bodies.push_back(solid(Sphere{0.1}, 1, {0, 5, 0}));
    model.bodies.push_back(solid(Sphere{0.1}, 1, {-30, 50, 0}));
    model.triggers.emplace_back(TouchTrigger{0, 101});
    model.links.push_back({Weld{{102, the_world}}, {.until_trigger = 0}});
    // The first ball lands after a second.
    EXPECT_NEAR(Play(model).at(2).bodies[102].pose.position.y, 50 - g / 2, 1e-8);
}

TEST(Clusters, ASleepingCrowdWakesForAThrowAndForALinkThatEnds) {
    Model model = on_a_floor();
    add_idle_boxes(100, 0.6, {}, model);
    model.bodies.push_back(solid(Box{{0.5, 0.5, 0.5}}, 1, {0, 1.5, 0.3}));
    model.links.push_back({Weld{{101, the_world}}, {.until = 30}});
    Play play(model);
    play.at(20);
    EXPECT_LT(play.steps, 200);
    play.simulation.interrupt(20, {1, {0, 4.9, 0}});
    EXPECT_NEAR(play.at(20.5).bodies[1].pose.position.y, 0.25 + 4.9 * 4.9 / (2 * g), 1e-2);
    EXPECT_NEAR(play.at(30.2).bodies[101].pose.position.y, 1.5 - g * 0.02, 1e-2);
}

TEST(Clusters, EachOfAHundredBallsThatNeverMeetBouncesAsIfAlone) {
    Model model{.bodies = {with(passive(Ground{}), 0.5, 0.9)}};
    for (int i = 0; i < 100; ++i)
        model.bodies.push_back(with(solid(Sphere{0.1}, 1, cell(i, 10) + Vec3{0, 2.1 + 0.01 * i, 0}), 0.5, 0.9));
    // The first falls 2 m, and then rises for 0.9 of that time to 0.81 of that height.
    const Snapshot now = Play(model).at(1.9 * std::sqrt(2 * 2 / g));
    EXPECT_NEAR(now.bodies[1].pose.position.y, 0.1 + 0.81 * 2, 1e-9);
    EXPECT_TRUE(now.exact);
}

TEST(Clusters, ACradleOfThirtyBallsPassesABlowToTheLast) {
    Model model{.world = {.gravity = {}}};
    for (int i = 0; i < 30; ++i) model.bodies.push_back(with(solid(Sphere{0.1}, 1, {0.2 * i, 0, 0}), 0, 1));
    model.bodies[0].pose.position.x = -1;
    model.bodies[0].velocity.x = 2;
    const Snapshot now = Play(model).at(1);
    for (int i = 0; i < 30; ++i) EXPECT_NEAR(now.bodies[i].velocity.x, i == 29 ? 2 : 0, 1e-9) << i;
}

TEST(Clusters, AFailureNamesTheScenesOwnBodiesAndLinks) {
    Model model = on_a_floor();
    add_idle_boxes(100, 0.6, {100, 0, 0}, model);
    add_pendulum({-50, 2, 0}, model);
    model.bodies.push_back(solid(Sphere{0.1}, 1, {0, 5, 0}));
    for (const double x : {-1.0, 1.0})
        model.links.push_back({Rod{{Anchor{the_world, {x, 5, 0}}, Anchor{102}}, 0.5}, {.from = 0.1}});
    Simulation simulation(std::make_shared<const Model>(model));
    std::optional<Failure> failure;
    while (!failure && simulation.step().end < 1) failure = simulation.advance();
    ASSERT_TRUE(failure);
    EXPECT_THAT(failure.value_or(Failure{}).links, testing::ElementsAre(1, 2));
    EXPECT_THAT(failure.value_or(Failure{}).bodies, testing::Contains(102));
}

}  // namespace
}  // namespace freebody::test
