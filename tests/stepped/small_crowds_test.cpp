// The crowd solver on what people build: a few dozen bodies, chains and nets, and heavy things on light ones.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "physics/crowd/choice.hpp"
#include "physics/crowd/crowd_solver.hpp"
#include "physics/depenetration.hpp"
#include "physics/random_scene.hpp"
#include "stepped/cores.hpp"

namespace freebody::test {
namespace {

class CrowdPlayer {
public:
    explicit CrowdPlayer(const Model& model)
        : rig(rig_of(std::make_shared<const Model>(model))), solver(rig, start_of(rig).state) {}
    CrowdPlayer(const Model& model, const State& state)
        : rig(rig_of(std::make_shared<const Model>(model))), solver(rig, state), step{state.time, state.time} {}

    Snapshot at(double time) {
        while (step.end <= time) {
            if (solver.advance(rig, step)) throw std::runtime_error("the run failed");
            ++steps;
            touches += step.touches.size();
        }
        Snapshot now;
        solver.sample(rig, time, Detail::forces, now);
        return now;
    }

    /// As a share of its length, at the latest step's end.
    double worst_strain() const {
        Snapshot now;
        solver.sample(rig, step.end, Detail::links, now);
        double worst = 0;
        for (const LinkReading& link : now.links) worst = std::max(worst, std::abs(link.length / link.rest_length - 1));
        return worst;
    }

    Rig rig;
    CrowdSolver solver;
    Step step;
    int steps = 0;
    std::size_t touches = 0;
};

Body crate(double mass, const Vec3& position, const Vec3& size = {0.5, 0.5, 0.5}) {
    return with(solid(Box{size}, mass, position), 0.5, 0);
}

/// The ground is last.
Model column(int count) {
    Model model;
    for (int i = 0; i < count; ++i) model.bodies.push_back(crate(1, {0.01 * (i % 2), 0.25 + 0.5 * i, 0}));
    model.bodies.push_back(passive(Ground{}));
    return model;
}

TEST(CrowdChoice, AFewBodiesAndOrbitsGetTheCarefulSolver) {
    EXPECT_FALSE(suits_crowd_solver(column(5)));
    Model model = column(6);
    EXPECT_TRUE(suits_crowd_solver(model));
    EXPECT_FALSE(is_large_crowd(model));
    model.world = {.gravity = {}, .gravitation = 1};
    EXPECT_FALSE(suits_crowd_solver(model));
}

TEST(SmallCrowd, DominoesToppleInAFewHundredStepsASecond) {
    Model model;
    for (int i = 0; i < 30; ++i)
        model.bodies.push_back(with(solid(Box{{0.008, 0.048, 0.024}}, 0.01, {0.03 * i, 0.024, 0}), 0.3, 0));
    model.bodies[0].velocity = {0.36, 0.06, 0};
    model.bodies[0].spin = {0, 0, -15};
    model.bodies.push_back(passive(Ground{}));
    CrowdPlayer player(model);
    const Snapshot now = player.at(3);
    for (int i = 0; i < 30; ++i) EXPECT_LT(now.bodies[i].pose.position.y, 0.016) << i;
    EXPECT_NEAR(now.energy.error, 0, 0.02 * now.energy.thermal);
    EXPECT_LT(player.steps, 3 * 500);
    EXPECT_TRUE(player.solver.asleep());
    EXPECT_TRUE(player.solver.settled());
}

TEST(SmallCrowd, ATowerStandsAndItsSettlingIsHeat) {
    const Snapshot now = CrowdPlayer(column(15)).at(10);
    EXPECT_LT(length(now.bodies[14].pose.position - Vec3{0, 7.25, 0}), 0.01);
    EXPECT_NEAR(now.energy.error, 0, 0.02 * now.energy.thermal);
}

// Three beams of 1 kg share five of 2 kg that lie across them. The middle one needs 0.5 × (10/3 + 13/3) × 9.8 = 38 N.
TEST(SmallCrowd, ABeamIsPushedOutFromUnderItsShareOfALoad) {
    for (const double force : {30.0, 50.0}) {
        Model model{.bodies = {passive(Ground{})}, .effectors = {from(0.5, push_on(2, {force, 0, 0}))}};
        for (int i = -1; i <= 1; ++i) model.bodies.push_back(crate(1, {0, 0.05, 0.21 * i}, {1.1, 0.1, 0.2}));
        for (int i = -2; i <= 2; ++i) model.bodies.push_back(crate(2, {0.21 * i, 0.15, 0}, {0.2, 0.1, 0.62}));
        EXPECT_EQ(CrowdPlayer(model).at(0.7).bodies[2].pose.position.x > 0.01, force > 38) << force << " N";
    }
}

TEST(SmallCrowd, ACanStopsAtAnotherThatLiesAlongIt) {
    Model model{.bodies = {with(solid(Cylinder{0.15, 0.08}, 1, {0, 0.15, 0}, {1, 0, 0}), 0, 0),
                           passive(Cylinder{0.15, 2}, {1, 0.15, 0}), passive(Ground{})}};
    const Snapshot now = CrowdPlayer(model).at(2);
    EXPECT_NEAR(now.bodies[0].pose.position.x, 0.7, 0.005);
}

TEST(HeavyOnLight, LandsAndRestsOnAColumnOfAnyMassInACrowdOfAnySize) {
    for (const int others : {0, 400}) {
        for (const double mass : {30.0, 1e3, 1e6}) {
            SCOPED_TRACE(std::to_string(mass) + " kg among " + std::to_string(others));
            Model model = column(3);
            model.world.sleep = false;
            model.bodies.push_back(crate(mass, {0.1, 2.75, 0.05}));
            for (int i = 0; i < others; ++i) model.bodies.push_back(crate(1, cell(i, 20) + Vec3{100, 0.25, 0}));
            const Snapshot now = CrowdPlayer(model).at(3);
            EXPECT_NEAR(now.bodies[4].pose.position.y, 1.75, 0.005);
            for (int i = 0; i < 3; ++i)
                EXPECT_LT(length(now.bodies[i].pose.position - model.bodies[i].pose.position), 0.02);
            EXPECT_NEAR(force_on(now, 3, Cause::normal).y / ((mass + 3 + others) * g), -1, 0.01);
        }
    }
}

TEST(HeavyOnLight, RestsOnAJumbledHeapWithoutSinkingIn) {
    Dice dice(3);
    Model model;
    for (int i = 0; i < 54; ++i) {
        model.bodies.push_back(crate(1, 0.5 * cell(i, 3) - Vec3{0, 0.5, 0}, {0.28, 0.28, 0.28}));
        model.bodies.back().pose.rotation = dice.rotation();
    }
    model.bodies.push_back(crate(1000, {0, 3, 0}, {1.3, 0.3, 1.3}));
    for (const Vec3& out : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}})
        model.bodies.push_back(passive(Box{{2, 20, 2}}, 1.75 * out));
    model.bodies.push_back(passive(Ground{}, {0, -0.8, 0}));
    CrowdPlayer player(model);
    const Snapshot now = player.at(6);
    EXPECT_LT(deepest_overlap(player.rig, player.solver.state()), 0.02 * 0.28);
    EXPECT_LT(length(now.bodies[54].velocity), 0.01);
}

// Nothing fixed is behind the light ones, so they keep their own inertia.
TEST(HeavyOnLight, SweepsLooseBodiesAlongAndKeepsTheMomentum) {
    Model model{.world = {.gravity = {}}, .bodies = {solid(Box{}, 100, {-1.5, 0, 0}, {2, 0, 0})}};
    for (int i = 0; i < 5; ++i) model.bodies.push_back(solid(Box{}, 1, {1.0 * i, 0, 0}));
    const Snapshot now = CrowdPlayer(model).at(1);
    double momentum = 0;
    for (int i = 0; i < 6; ++i) momentum += model.bodies[i].mass * now.bodies[i].velocity.x;
    EXPECT_NEAR(momentum, 200, 0.01);
}

/// A metre of links that hangs from the origin along a direction.
Model hinged_chain(int count, const Vec3& along) {
    Model model;
    for (int i = 0; i < count; ++i) {
        model.bodies.push_back(solid(Box{{0.95 / count, 0.01, 0.01}}, 0.05, (i + 0.5) / count * along));
        model.bodies.back().pose.rotation = rotation_by({0, 0, std::atan2(along.y, along.x)});
        model.links.push_back({Hinge{{i, i == 0 ? the_world : i - 1}, 1.0 * i / count * along}});
    }
    return model;
}

TEST(CrowdLinks, AChainThatWhipsKeepsItsLengthAndItsAccounts) {
    CrowdPlayer player(hinged_chain(20, {1, 0, 0}));
    const double in_play = 20 * 0.05 * g / 2;
    for (int frame = 1; frame <= 30; ++frame) {
        EXPECT_NEAR(player.at(0.1 * frame).energy.error, 0, 0.02 * in_play);
        Vec3 end;
        for (const BodyState& link : player.solver.state().bodies) {
            EXPECT_LT(length(to_world(link.pose, {-0.025, 0, 0}) - end), 0.01 * 0.05);
            end = to_world(link.pose, {0.025, 0, 0});
        }
    }
    EXPECT_LT(player.steps, 3 * 1000);
}

// The chain has a thousandth of the mass and stays straight, so this is a simple pendulum of 1 m.
TEST(CrowdLinks, AHeavyBallSwingsOnALightChain) {
    const Vec3 along{std::sin(0.2), -std::cos(0.2), 0};
    Model model = hinged_chain(10, along);
    model.bodies.push_back(solid(Sphere{0.01}, 500, along));
    model.links.push_back({Hinge{{10, 9}, along}});
    const double period = 2 * pi / std::sqrt(g) * (1 + 0.04 / 16);
    const Snapshot now = CrowdPlayer(model).at(1.25 * period);
    EXPECT_LT(length(now.bodies[10].pose.position - Vec3{0, -1, 0}), 2e-3);
}

// Both ropes hold the same point, so only the least squares say how they share.
TEST(CrowdLinks, RedundantRopesShareTheirLoadAndASlackOneHasNone) {
    Model model{.bodies = {solid(Sphere{0.1}, 2, {0, -1, 0})}};
    model.links = {{Rope{{Anchor{}, Anchor{0}}}},
                   {Rope{{Anchor{the_world, {0, 1, 0}}, Anchor{0}}}},
                   {Rope{{Anchor{the_world, {0, -2, 0}}, Anchor{0}}}}};
    const Snapshot now = CrowdPlayer(model).at(0.1);
    EXPECT_NEAR(now.links[0].tension, g, 1e-3 * g);
    EXPECT_NEAR(now.links[1].tension, g, 1e-3 * g);
    EXPECT_EQ(now.links[2].tension, 0);
}

/// A square of knots half a metre apart, whose first row is held, and whose others follow along a direction.
Model net(int side, const Vec3& along, const Vec3& at = {}) {
    Model model{.world = {.sleep = false}};
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const Vec3 place = Vec3{0.5 * (i % side), 0, 0} + 0.5 * row * along;
        model.bodies.push_back(row == 0 ? passive(Sphere{0.1}, place) : solid(Sphere{0.1}, 1, place));
        if (row > 0) model.links.push_back({Rod{{Anchor{i, at}, Anchor{i - side, at}}}});
        if (row > 0 && i % side > 0) model.links.push_back({Rod{{Anchor{i, at}, Anchor{i - 1, at}}}});
    }
    return model;
}

TEST(CrowdLinks, AWideNetSwingsWithItsRodsWithinHalfAPercent) {
    // Rods that are tied off centre take another way through the solver.
    for (const auto& [off_centre, duration] : {std::pair(0.0, 5.0), std::pair(0.01, 2.0)}) {
        CrowdPlayer player(net(20, {0, 0, 1}, {0, off_centre, 0}));
        for (int frame = 1; frame <= 30 * duration; ++frame) {
            player.at(frame / 30.0);
            ASSERT_LT(player.worst_strain(), 0.005) << "frame " << frame << ", " << off_centre << " m off center";
        }
        EXPECT_LT(player.steps, 300 * duration);
    }
}

TEST(CrowdLinks, EachRodOfAHangingNetCarriesWhatIsBelowIt) {
    const Snapshot now = CrowdPlayer(net(20, {0, -1, 0})).at(5);
    EXPECT_NEAR(now.links[0].tension, 19 * g, 0.01 * 19 * g);
}

TEST(CrowdHandOver, AStackThatIsRenumberedKeepsItsForcesAndMeetsNothing) {
    Model model = column(12);
    model.world.sleep = false;
    CrowdPlayer old(model);
    old.at(3);
    State state = old.solver.handover();
    EXPECT_EQ(state.touching.size(), 12U);
    state.touching.clear();
    std::reverse(model.bodies.begin(), model.bodies.end());
    std::reverse(state.bodies.begin(), state.bodies.end());
    // A far lighter body changes the unit in which forces are kept.
    model.bodies.push_back(solid(Sphere{}, 1e-4, {50, 50, 0}));
    state.bodies.push_back({.pose = {{50, 50, 0}}});
    std::vector<int> new_index(13);
    std::iota(new_index.rbegin(), new_index.rend(), 0);

    CrowdPlayer next(model, state);
    next.solver.inherit(old.solver, new_index);
    for (int frame = 1; frame <= 30; ++frame) {
        const Snapshot now = next.at(state.time + frame / 120.0);
        ASSERT_NEAR(force_on(now, 12, Cause::normal, 0).y, 12 * g, 0.01 * 12 * g);
        ASSERT_NEAR(now.bodies[1].pose.position.y, state.bodies[1].pose.position.y, 1e-4);
    }
    EXPECT_EQ(next.touches, 0U);
}

TEST(CrowdHandOver, PairsThatAlreadyRestDoNotMeet) {
    const Model model = column(6);
    CrowdPlayer old(model);
    old.at(1);
    for (const State& state : {old.solver.state(), old.solver.handover()}) {
        CrowdPlayer next(model, state);
        next.at(2);
        EXPECT_EQ(next.touches, 0U);
    }
}

}  // namespace
}  // namespace freebody::test
