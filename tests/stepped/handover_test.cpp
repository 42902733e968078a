// Scenes that the exact solver hands to the stepped one, and takes back.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"
#include "stepped/support.hpp"

namespace freebody::test {
namespace {

struct Tolerances {
    double energy = 0;   ///< of that in play
    double overlap = 0;  ///< m
};

constexpr Tolerances careful{1e-3, 1e-4};

/// The crowd solver's contacts are soft: see docs/stepped.md.
constexpr Tolerances soft_for(double size) { return {2e-2, 0.05 * size}; }

/// Plays a model on the solvers that the simulation chooses, and checks each step against the one before.
class Relay {
public:
    /// `energy` is the J in play.
    Relay(const Model& model, double energy, double duration, const Tolerances& tolerances = careful)
        : rig_(rig_of(std::make_shared<const Model>(model))),
          simulation_(rig_.model),
          slack_(tolerances.energy * energy),
          overlap_(tolerances.overlap) {
        while (simulation_.step().end < duration && !testing::Test::HasFailure()) take_step();
    }

    std::vector<Solver> solvers;  ///< in the order that they ran
    Snapshot last;

private:
    void take_step() {
        const double time = simulation_.step().end;
        SCOPED_TRACE("t = " + std::to_string(time));
        ASSERT_FALSE(simulation_.advance());
        const Step& step = simulation_.step();
        EXPECT_EQ(step.begin, time);
        EXPECT_GT(step.end, time);
        const bool changed = solvers.empty() || solvers.back() != step.solver;
        if (changed) solvers.push_back(step.solver);

        Snapshot first;
        simulation_.sample(step.begin, Detail::links, first);
        if (time > 0) check_join(first);
        check_touches(step, first.collisions - last.collisions);
        simulation_.sample(step.end, Detail::links, last);
        EXPECT_EQ(last.collisions, first.collisions);
        for (const Snapshot* now : {&first, &last}) {
            EXPECT_EQ(now->exact, solvers == std::vector{Solver::exact});
            const double energy = now->energy.kinetic + now->energy.potential - now->energy.work;
            min_energy_ = std::min(min_energy_, energy);
            EXPECT_LE(energy, min_energy_ + slack_);
            EXPECT_NEAR(now->energy.error, 0, slack_);
        }
        if (changed || ++steps_ % 16 == 0) {
            EXPECT_LT(deepest_overlap(rig_, {.bodies = last.bodies, .links = state_as_written(rig_).links}), overlap_);
        }
    }

    void check_join(const Snapshot& first) const {
        for (const int i : rig_.moving) {
            EXPECT_LT(length(first.bodies[i].pose.position - last.bodies[i].pose.position), 1e-4) << "body " << i;
        }
    }

    /// A pair that starts at rest may begin by parting, but none meets or parts twice running.
    void check_touches(const Step& step, std::int64_t collisions) {
        std::int64_t meetings = 0;
        std::int64_t stepped_meetings = 0;
        const auto is_stepped = [&](int body) { return simulation_.solvers()[body] != Solver::exact; };
        for (const Touch& touch : step.touches) {
            const auto [known, fresh] = touching_.try_emplace({touch.first, touch.second}, !touch.meets);
            EXPECT_NE(known->second, touch.meets) << "bodies " << touch.first << " and " << touch.second;
            known->second = touch.meets;
            meetings += touch.meets ? 1 : 0;
            stepped_meetings += touch.meets && (is_stepped(touch.first) || is_stepped(touch.second)) ? 1 : 0;
        }
        // The exact solver can tell a meeting that is too gentle to be an impact.
        EXPECT_GE(collisions, stepped_meetings);
        EXPECT_TRUE(collisions == 0 || step.after_event || meetings > 0);
    }

    Rig rig_;
    Simulation simulation_;
    double slack_;    ///< J
    double overlap_;  ///< m
    double min_energy_ = infinity;
    int steps_ = 0;
    std::map<BodyPair, bool> touching_;
};

void expect_lent_and_returned(const Relay& relay) {
    ASSERT_GE(relay.solvers.size(), 2U);
    EXPECT_EQ(relay.solvers.back(), Solver::exact);
}

/// A leaning row creeps on many contacts, which is more than the exact solver can follow in real time.
TEST(HandOver, DominoesFallAndStayDownThroughEachChangeOfSolver) {
    Model model{.bodies = {with(passive(Ground{}), 0.6, 0)}};
    for (int i = 0; i < 8; ++i) {
        model.bodies.push_back(with(solid(Box{{0.008, 0.048, 0.024}}, 1, {0.03 * i, 0.024, 0}), 0.2, 0));
    }
    model.bodies[1].velocity = {0.36, 0.06, 0};
    model.bodies[1].spin = {0, 0, -15};
    const Relay relay(model, 8 * g * 0.024, 3, soft_for(0.02));
    EXPECT_GE(relay.solvers.size(), 3U);
    for (int i = 1; i <= 8; ++i) EXPECT_LT(relay.last.bodies[i].pose.position.y, 0.016);
}

TEST(HandOver, CubesThatScatterAreTakenBack) {
    Model model{.bodies = {with(passive(Ground{}), 0.3, 0.2)}};
    for (int i = 0; i < 12; ++i) {
        const Vec3 place = 0.105 * cell(i, 2) + Vec3{0.003 * i, 0.06, 0};
        Body cube = solid(Box{{0.1, 0.1, 0.1}}, 1, place, {8 * place.y, 0, 10 * place.z});
        cube.spin = {0.3 * i, 1, -0.2 * i};
        model.bodies.push_back(with(cube, 0.3, 0.2));
    }
    const Relay relay(model, energy_in_play(model), 4, soft_for(0.1));
    expect_lent_and_returned(relay);
    EXPECT_NEAR(relay.last.energy.kinetic, 0, 1e-6);
}

// Each time that it is taken back, what has sunk is lifted out.
TEST(HandOver, ATowerThatIsTakenBackKeepsItsLedger) {
    Model model{.bodies = {with(passive(Ground{}), 0.5, 0)}};
    for (int i = 0; i < 15; ++i)
        model.bodies.push_back(with(solid(Box{{0.2, 0.2, 0.2}}, 1, {0, 0.1 + 0.2 * i, 0}), 0.5, 0));
    model.bodies.push_back(with(solid(Sphere{0.05}, 0.5, {-0.5, 0.3, 0}, {3, 0, 0}), 0.5, 0));
    Simulation simulation(std::make_shared<const Model>(model));
    int returns = 0;
    for (Solver last = Solver::exact; simulation.step().end < 5; last = simulation.step().solver) {
        ASSERT_FALSE(simulation.advance());
        returns += last != Solver::exact && simulation.step().solver == Solver::exact ? 1 : 0;
    }
    Snapshot end;
    simulation.sample(5, Detail::links, end);
    EXPECT_GT(returns, 0);
    EXPECT_NEAR(end.energy.error, 0, 0.005 * 0.5 * 9 / 2);
}

/// Sliding on its leading end with μ > 4/3, a uniform rod has no consistent motion but a jolt.
TEST(HandOver, PainlevesRodJoltsAndIsTakenBack) {
    const double tilt = std::atan(2.0);
    Body rod = solid(Box{{1, 0.002, 0.002}}, 1, {0, std::sin(tilt) / 2 + std::cos(tilt) / 1000, 0}, {-3, 0, 0});
    rod.pose.rotation = rotation_by({0, 0, tilt});
    const Relay relay({.bodies = {with(passive(Ground{}), 2, 0), with(rod, 2, 0)}}, 4.5 + g / 2, 4);
    expect_lent_and_returned(relay);
    EXPECT_NEAR(relay.last.energy.kinetic, 0, 1e-6);
}

TEST(HandOver, ARattlingStackEndsOnTheExactSolver) {
    const Model model = random_model(Family::squared, 63);
    EXPECT_EQ(Relay(model, energy_in_play(model), 2).solvers.back(), Solver::exact);
}

TEST(HandOver, ACrowdThatPilesUpGoesToASteppedSolverAndSettles) {
    Model model{.bodies = {with(passive(Ground{}), 0.5, 0.2)}};
    for (int i = 0; i < 27; ++i) {
        const Vec3 place = 0.3 * cell(i, 3) + Vec3{0.002 * i, 0.5, 0};
        model.bodies.push_back(with(solid(Box{{0.2, 0.2, 0.2}}, 1, place), 0.5, 0.2));
    }
    const Relay relay(model, 27 * g * 0.8, 3, soft_for(0.2));
    EXPECT_EQ(relay.solvers.front(), Solver::exact);
    EXPECT_FALSE(relay.last.exact);
    EXPECT_NEAR(relay.last.energy.kinetic, 0, 1e-3);
}

TEST(HandOver, AStiffDamperIsNotTakenBack) {
    const Model model{.bodies = {solid(Sphere{0.1}, 1, {})},
                      .links = {{Spring{{Anchor{the_world, {0, 1, 0}}, Anchor{0}}, 1000, 1, 1e9}}}};
    const double creep = g * 1 / 1e9;
    const Relay relay(model, g * creep, 1);
    EXPECT_EQ(relay.solvers, (std::vector{Solver::exact, Solver::stepped_for_events}));
    EXPECT_NEAR(relay.last.bodies[0].pose.position.y, -creep, 1e-3 * creep);
}

}  // namespace
}  // namespace freebody::test
