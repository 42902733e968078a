// The core for large crowds, through the engine's front door.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "physics/cores.hpp"
#include "physics/crowd/choice.hpp"
#include "physics/depenetration.hpp"
#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"
#include "stepped/support.hpp"

namespace freebody::test {
namespace {

Simulation crowd_of(const Model& model) {
    EXPECT_TRUE(is_large_crowd(model));
    return Simulation(std::make_shared<const Model>(model));
}

Snapshot play(Simulation& simulation, double time, Detail detail = Detail::forces) {
    while (simulation.step().end <= time) {
        if (simulation.advance()) throw std::runtime_error("the run failed");
    }
    Snapshot now;
    simulation.sample(time, detail, now);
    return now;
}

Snapshot played(const Model& model, double time) {
    Simulation simulation = crowd_of(model);
    return play(simulation, time);
}

Body cube(const Vec3& position, double edge = 0.5) {
    return with(solid(Box{edge * Vec3{1, 1, 1}}, 1000 * edge * edge * edge, position), 0.5, 0);
}

/// A few bodies, with enough idle ones far off to make a crowd.
Model among_others(Model model) {
    for (int i = 0; i < 130; ++i) {
        model.bodies.push_back(solid(Sphere{}, 1, {100.0 + 2 * i, 0, 0}));
        model.bodies.back().collides = false;
    }
    return model;
}

/// The top cube is the last.
Model pyramid(int base) {
    Model model{.bodies = {passive(Ground{})}};
    for (int row = 0; row < base; ++row) {
        for (int i = 0; i < base - row; ++i)
            model.bodies.push_back(cube({i - (base - row - 1) / 2.0, 0.5 + row, 0}, 1));
    }
    return model;
}

/// Every shape, thrown about a room 6 m across, with some links, some bounce and some glue.
Model jumble(int count) {
    Dice dice(7);
    Model model;
    for (int i = 0; i < count; ++i) {
        const Vec3 size = Vec3{0.3, 0.3, 0.3} + dice.vector(0.06);
        const std::array<Shape, 6> shapes{Box{size}, Sphere{size.x / 2},           Cylinder{size.x / 2, size.y},
                                          Box{size}, Ramp{size.x, size.y, size.z}, Sphere{size.y / 2}};
        Body body =
            solid(shapes[dice.below(6)], dice.between(1, 4), 0.64 * cell(i, 9) - Vec3{0, 2.5, 0}, dice.vector(2));
        body.pose.rotation = dice.rotation();
        body.spin = dice.vector(4);
        model.bodies.push_back(with(body, dice.between(0, 0.8), dice.chance(0.5) ? dice.between(0, 0.9) : 0));
        if (i % 40 == 1) model.links.push_back({Rod{{Anchor{i - 1}, Anchor{i}}}});
        if (i % 40 == 11) model.links.push_back({Spring{{Anchor{i - 1}, Anchor{i}}, 50}});
        if (i % 40 == 21) model.contacts.push_back({.bodies = {i - 1, i}, .sticky = true});
    }
    add_room(3, model);
    return model;
}

TEST(LargeCrowd, GivesTheSameBitsAtAnyWidthOnAnyThreadsAndFromACopy) {
    const int threads = solver_threads();
    const Model model = jumble(600);
    Simulation original = crowd_of(model);
    play(original, 0.4);
    Simulation copy = original;
    const Snapshot expected = play(original, 1);
    EXPECT_EQ(play(copy, 1).bodies, expected.bodies);
    for (const auto& [lanes, max] : {std::pair(4, 1), std::pair(4, 2), std::pair(8, 1)}) {
        set_solver_lanes(lanes);
        set_solver_threads(max);
        const Snapshot now = played(model, 1);
        EXPECT_TRUE(now.bodies == expected.bodies) << lanes << " lanes, " << max << " threads";
        EXPECT_EQ(now.energy.thermal, expected.energy.thermal);
        EXPECT_EQ(now.collisions, expected.collisions);
    }
    set_solver_threads(threads);
}

TEST(LargeCrowd, OfEveryShapeKeepsItsAccountsAndNothingSinksInOrEscapes) {
    const Model model = jumble(300);
    const Rig rig = rig_of(std::make_shared<const Model>(model));
    State state = state_as_written(rig);
    Simulation simulation = crowd_of(model);
    for (int frame = 1; frame <= 30; ++frame) {
        const Snapshot now = play(simulation, 0.1 * frame, Detail::links);
        EXPECT_NEAR(now.energy.error, 0, 0.02 * energy_in_play(model)) << now.time;
        state.bodies = now.bodies;
        for (const Overlap& overlap : find_overlaps(rig, state)) EXPECT_LT(overlap.depth, 0.03) << now.time;
    }
    for (const int body : rig.moving) {
        for (int axis = 0; axis < 3; ++axis) EXPECT_LT(std::abs(state.bodies[body].pose.position[axis]), 3);
    }
}

TEST(LargeCrowd, APyramidStandsAndTheGroundCarriesIt) {
    Model model = pyramid(20);
    model.world.sleep = false;
    const Snapshot now = played(model, 5);
    EXPECT_LT(length(now.bodies.back().pose.position - model.bodies.back().pose.position), 0.01);
    EXPECT_NEAR(force_on(now, 0, Cause::normal).y / (210 * 1000 * g), -1, 1e-3);
}

// The tray has more contacts than there are colours, and each cube has no other.
TEST(LargeCrowd, ALooseTrayCarriesAllThatIsOnIt) {
    Model model{.world = {.sleep = false}, .bodies = {passive(Ground{}), solid(Box{{14, 1, 14}}, 25'000, {0, 0.5, 0})}};
    for (int i = 0; i < 144; ++i) model.bodies.push_back(cube(cell(i, 12) + Vec3{0, 1.25, 0}));
    const Snapshot now = played(model, 2);
    for (int i = 2; i < 146; ++i) EXPECT_NEAR(now.bodies[i].pose.position.y, 1.25, 0.01) << "body " << i;
    EXPECT_NEAR(force_on(now, 0, Cause::normal).y / ((25'000 + 144 * 125) * g), -1, 0.01);
}

// Each cube's centre is over the face below it, so each blow and each weight passes through that face.
TEST(LargeCrowd, StaggeredTowersOfTwentyLandAndStand) {
    Model model{.world = {.sleep = false}, .bodies = {passive(Ground{})}};
    for (int i = 0; i < 140; ++i) {
        const int level = i / 7;
        model.bodies.push_back(cube({3.0 * (i % 7) + 0.2 * (level % 2), 0.5 + 0.75 * level, 0.2 * (level % 2)}));
    }
    EXPECT_NEAR(played(model, 6).bodies.back().pose.position.y, 9.75, 0.02);
}

TEST(LargeCrowd, FlightIsExactAndASlideAndARollFollowTheirFormulas) {
    const double sine = 0.5;
    const double cosine = std::sqrt(0.75);
    Model model{
        .world = {.gravity = {g * sine, -g * cosine, 0}},
        .bodies = {passive(Ground{}), with(cube({0, 0.25, 0}), 0.2, 0), with(cube({0, 0.25, 2}), 0.7, 0),
                   with(solid(Sphere{0.25}, 1, {0, 0.25, 4}), 0.5, 0), solid(Sphere{}, 1, {0, 5, 6}, {0, 20, 0})}};
    const Snapshot now = played(among_others(model), 2);
    EXPECT_NEAR(now.bodies[1].pose.position.x / (2 * g * (sine - 0.2 * cosine)), 1, 5e-3);
    EXPECT_NEAR(now.bodies[2].pose.position.x, 0, 1e-3);
    EXPECT_NEAR(now.bodies[3].pose.position.x / (2 * g * sine * 5 / 7), 1, 5e-3);
    EXPECT_NEAR(now.bodies[4].pose.position.y, 45 - 2 * g * cosine, 1e-9);
}

TEST(LargeCrowd, ABlockSentUpASlopeStaysWhereItStops) {
    Model model{.world = {.gravity = {-0.34 * g, -0.94 * g, 0}}, .bodies = {passive(Ground{}), cube({0, 0.25, 0})}};
    model.bodies[1].friction = {0.5, 0.3};
    for (const double speed : {3.0, 3.03, 4.0}) {
        model.bodies[1].velocity.x = speed;
        EXPECT_NEAR(played(among_others(model), 3).bodies[1].pose.position.x,
                    square(speed) / (2 * g * (0.34 + 0.3 * 0.94)), 0.01);
    }
}

TEST(LargeCrowd, ALightBoxCarriesAHeavyOneAndBeyondThatTheOtherCoreIsUsedIfThereAreLinks) {
    Model model{.bodies = {passive(Ground{}), cube({0, 0.25, 0}), cube({0, 0.75, 0})}};
    model.bodies[2] = solid(model.bodies[2].shape, 125'000, {0, 0.75, 0});
    EXPECT_NEAR(played(among_others(model), 3).bodies[2].pose.position.y, 0.75, 0.025);
    model.bodies[2].mass = 2e6;
    model.links.push_back({Rod{{Anchor{1}, Anchor{2}}}});
    EXPECT_FALSE(is_large_crowd(among_others(model)));
}

TEST(LargeCrowd, ABallBouncesByNewtonsLaw) {
    const Model model{.bodies = {passive(Ground{}), with(solid(Sphere{0.1}, 1, {0, 2.1, 0}), 0, 0.8)}};
    const Snapshot now = played(among_others(model), 1.8 * std::sqrt(4 / g));
    EXPECT_NEAR(now.bodies[1].pose.position.y, 0.1 + 0.64 * 2, 0.01);
    EXPECT_EQ(now.collisions, 1);
}

TEST(LargeCrowd, APendulumKeepsItsPeriod) {
    Model model{.bodies = {solid(Sphere{0.05}, 1, {std::sin(0.1), -std::cos(0.1), 0})}};
    model.links.push_back({Rope{{Anchor{}, Anchor{0}}}});
    const double period = 2 * pi / std::sqrt(g) * (1 + 0.01 / 16);
    const Snapshot now = played(among_others(model), 2.25 * period);
    EXPECT_NEAR(now.bodies[0].pose.position.x, 0, 1e-3);
    EXPECT_NEAR(now.links[0].tension, g * (3 - 2 * std::cos(0.1)), 0.01);
}

TEST(LargeCrowd, StickyBodiesJoinWhereTheyMeet) {
    Model model{.world = {.gravity = {}},
                .bodies = {solid(Sphere{}, 1, {-3, 0, 0}, {8, 0, 0}), solid(Sphere{}, 3, {})},
                .contacts = {{.bodies = {0, 1}, .sticky = true}}};
    const Snapshot now = played(among_others(model), 1);
    EXPECT_NEAR(now.bodies[1].velocity.x, 2, 1e-4);
    EXPECT_NEAR(now.bodies[1].pose.position.x - now.bodies[0].pose.position.x, 1, 2e-3);
}

TEST(LargeCrowd, ABulletDoesNotPassThroughAThinPlate) {
    Model model{.world = {.gravity = {}}};
    for (int i = 0; i < 144; ++i) model.bodies.push_back(solid(Box{{0.002, 0.5, 0.5}}, 1, cell(i, 12)));
    model.bodies.push_back(solid(Sphere{0.005}, 0.01, {-20, 0, 0.5}, {1000, 0, 0}));
    EXPECT_NEAR(played(model, 0.03).bodies.back().velocity.x, 10 / 1.01, 1e-2);
}

TEST(LargeCrowd, ABeltCarriesABox) {
    Model model{.bodies = {passive(Box{{40, 1, 4}}, {0, -0.5, 0}), cube({0, 0.25, 0})}};
    model.bodies[0].drive = Drive{.travel = {constant(2)}};
    const Snapshot now = played(among_others(model), 1);
    EXPECT_NEAR(now.bodies[1].velocity.x, 2, 1e-3);
    EXPECT_NEAR(now.energy.work / (125 * 2 * 2), 1, 0.01);
}

bool is_asleep(const Snapshot& now, int bodies) {
    const auto is_still = [](const BodyState& body) { return body.velocity == Vec3{} && body.spin == Vec3{}; };
    return std::all_of(now.bodies.begin(), now.bodies.begin() + bodies, is_still);
}

TEST(LargeCrowdAsleep, KeepsItsForcesAndWakesWhenThrown) {
    Simulation simulation = crowd_of(pyramid(16));
    const Snapshot resting = play(simulation, 3);
    EXPECT_TRUE(is_asleep(resting, 137));
    EXPECT_NEAR(force_on(resting, 136, Cause::normal).y, 1000 * g, 10);
    simulation.interrupt(3, {136, {0, 4, 0}});
    EXPECT_NEAR(play(simulation, 3.4).bodies[136].velocity.y, 4 - 0.4 * g, 0.02);
}

TEST(LargeCrowdAsleep, WakesWhenHit) {
    Model model = pyramid(16);
    model.bodies.push_back(solid(Sphere{0.3}, 1000, {0, 15.5, -30.8}, {0, 1.5 * g, 10}));
    Simulation simulation = crowd_of(model);
    EXPECT_TRUE(is_asleep(play(simulation, 2.9), 137));
    // They go on together at half the speed, less a little for friction.
    EXPECT_NEAR(play(simulation, 3.1).bodies[136].velocity.z, 4, 1.2);
}

TEST(LargeCrowdAsleep, WakesWhenItsSupportGoes) {
    Model model = pyramid(16);
    model.bodies[0] = solid(Box{{20, 1, 2}}, 1e5, {0, -0.5, 0});
    model.links.push_back({Weld{{0, the_world}}, {.until = 4}});
    Simulation simulation = crowd_of(model);
    EXPECT_TRUE(is_asleep(play(simulation, 3.9), 137));
    EXPECT_NEAR(play(simulation, 5).bodies[136].velocity.y, -g, 0.5);
}

}  // namespace
}  // namespace freebody::test
