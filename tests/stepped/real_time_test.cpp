// What people build for fun (bench/scenes) must take little work, whatever its masses, friction and gravity.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"
#include "scene/file/bytes.hpp"
#include "scene/setup.hpp"

namespace freebody::test {
namespace {

std::vector<std::filesystem::path> scene_paths() {
    std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(FREEBODY_BENCH_SCENES), {});
    std::sort(paths.begin(), paths.end());
    return paths;
}

Model model_of(const std::filesystem::path& path) {
    return *compile(read_scene(read_bytes(path.string())).scene).model;
}

Model varied(Model model, Dice& dice) {
    model.world.gravity = dice.between(0.4, 1.6) * model.world.gravity;
    const double grip = dice.between(0.6, 1.4);
    for (Body& body : model.bodies) {
        const double density = dice.between(0.7, 1.4);
        body.mass *= density;
        body.inertia = density * body.inertia;
        if (!body.friction) continue;
        body.friction->static_coefficient *= grip;
        body.friction->kinetic_coefficient *= grip;
    }
    return model;
}

struct Work {
    double effort = 0;  ///< the exact solver's, in the dearest second
    int steps = 0;      ///< in the second that has most
    double energy_error = 0;
    double energy_in_play = 1e-4;
    bool exact = true;
};

Work work_of(const Model& model) {
    Simulation simulation(std::make_shared<const Model>(model));
    Work work;
    for (int second = 1; second <= 3; ++second) {
        const double spent = simulation.effort();
        int steps = 0;
        for (; simulation.step().end < second; ++steps) {
            if (simulation.advance()) throw std::runtime_error("the run failed");
        }
        Snapshot now;
        simulation.sample(second, Detail::links, now);
        const Energy& energy = now.energy;
        work = {std::max(work.effort, simulation.effort() - spent), std::max(work.steps, steps),
                std::max(work.energy_error, std::abs(energy.error)),
                std::max({work.energy_in_play, energy.kinetic, energy.thermal, std::abs(energy.work)}), now.exact};
    }
    return work;
}

class WhatPeopleBuild : public testing::TestWithParam<int> {};

// Real time on a desktop's core is 1e9 of effort, or about 20,000 steps of 50 µs.
TEST_P(WhatPeopleBuild, TakesLessWorkThanRealTimeAndKeepsItsAccounts) {
    const auto paths = scene_paths();
    Dice dice(GetParam());
    const auto& path = paths[dice.below(static_cast<int>(paths.size()))];
    SCOPED_TRACE(path.stem().string());
    const Work work = work_of(varied(model_of(path), dice));
    EXPECT_LT(work.effort, 1e9);
    EXPECT_LT(work.steps, 20'000);
    EXPECT_LT(work.energy_error, 0.02 * work.energy_in_play);
}

INSTANTIATE_TEST_SUITE_P(Seeded, WhatPeopleBuild, testing::Range(1, 1 + seed_count(24)));

TEST(BenchScenes, ThatHaveSixDigitsToKeepStayExact) {
    for (const char* name : {"bridge_hinged", "car_bumps", "cards_15", "catapult", "chain_hinged_16", "chain_ropes_10",
                             "coin_toss", "heap_cans_03", "jenga_15_stand", "pool_break", "tower_05", "trebuchet"}) {
        const Work work = work_of(model_of(std::string(FREEBODY_BENCH_SCENES "/") + name + ".freebody"));
        EXPECT_TRUE(work.exact) << name;
        EXPECT_LT(work.effort, 1e9) << name;
    }
}

TEST(BenchScenes, AChainThatHurriesToKeepUpHasTheDigitsOfOneThatDoesNot) {
    const auto model = std::make_shared<const Model>(model_of(FREEBODY_BENCH_SCENES "/chain_hinged_16.freebody"));
    std::array runs{Simulation(model), Simulation(model, SolverChoice::exact)};
    std::array<Snapshot, 2> now;
    for (int frame = 1; frame <= 72; ++frame) {
        for (const int i : {0, 1}) {
            while (runs[i].step().end <= frame / 60.0) ASSERT_FALSE(runs[i].advance());
            runs[i].sample(frame / 60.0, Detail::forces, now[i]);
        }
        for (std::size_t body = 0; body < model->bodies.size(); ++body) {
            ASSERT_LT(length(now[0].bodies[body].pose.position - now[1].bodies[body].pose.position), 1e-7) << frame;
            ASSERT_LT(length(now[0].bodies[body].velocity - now[1].bodies[body].velocity), 1e-6) << frame;
            const Vec3& acceleration = now[1].accelerations[body];
            ASSERT_LT(length(now[0].accelerations[body] - acceleration), 1e-6 * (100 + length(acceleration))) << frame;
        }
    }
    EXPECT_LT(runs[0].effort(), 0.7 * runs[1].effort());
}

TEST(CrowdLinks, PlanksThatAreHingedDeadLevelSagALittleAndComeToRest) {
    for (const int count : {8, 18, 40}) {
        Model model;
        for (int i = 0; i < count; ++i) {
            const Box plank{{0.29, 0.04, 0.6}};
            model.bodies.push_back(
                {.shape = plank, .pose = {{0.3 * (i + 0.5), 0, 0}}, .inertia = inertia_of(plank, 1, false)});
            model.links.push_back({Hinge{{i, i > 0 ? i - 1 : the_world}, {0.3 * i, 0, 0}}});
        }
        model.links.push_back({Hinge{{count - 1, the_world}, {0.3 * count, 0, 0}}});
        Simulation simulation(std::make_shared<const Model>(model));
        while (simulation.step().end <= 3) ASSERT_FALSE(simulation.advance());
        Snapshot now;
        simulation.sample(3, Detail::links, now);
        // A parabola of span L and sag s is longer by 8s²/3L, and its tension is L/8s of its weight. Under that weight
        // the last joint gives by 10⁻⁴ of a plank's 0.6 m.
        const double sag = std::cbrt(3 * square(0.3 * count) * 6e-5 / 64);
        EXPECT_NEAR(now.bodies[count / 2].pose.position.y, -sag, 0.05 * sag) << count;
        EXPECT_LT(now.energy.kinetic, 0.01 * now.energy.thermal) << count;
        EXPECT_LT(std::abs(now.energy.error), 0.02 * now.energy.thermal) << count;
    }
}

// Its clusters merge in the middle of steps in which there are blows.
TEST(BenchScenes, AHeapThatGathersKeepsItsAccounts) {
    const Work work = work_of(model_of(FREEBODY_BENCH_SCENES "/heap_mixed_10.freebody"));
    EXPECT_LT(work.energy_error, 0.01 * work.energy_in_play);
}

}  // namespace
}  // namespace freebody::test
