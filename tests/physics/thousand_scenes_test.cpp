// A thousand seeded random scenes, of every family, with the solver left to choose itself.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"

namespace freebody {
namespace {

constexpr double run_time = 2;      // s
constexpr int max_steps = 100'000;  // a count, so that no clock decides
constexpr int families = 6;

/// Gives whether it stayed with the exact solver.
bool expect_sound(const Model& model) {
    double scale = energy_scale(model);
    Simulation simulation(std::make_shared<Model>(model));
    Snapshot now;
    double min = infinity;
    bool stayed = true;
    for (int steps = 0; simulation.step().end < run_time; ++steps) {
        if (steps == max_steps || simulation.advance()) {
            ADD_FAILURE() << "it stopped at t = " << now.time << ", after " << steps << " steps";
            return false;
        }
        simulation.sample(std::min(simulation.step().end, run_time), Detail::forces, now);
        const double energy = now.energy.kinetic + now.energy.potential - now.energy.work;
        scale = std::max(scale, now.energy.kinetic);
        const bool finite = std::all_of(now.bodies.begin(), now.bodies.end(), [](const BodyState& body) {
            return is_finite(body.pose.position) && is_finite(body.velocity) && is_finite(body.spin);
        });
        if (!finite || !(energy <= min + (now.exact ? 1e-6 : 2e-2) * scale)) {
            ADD_FAILURE() << "at t = " << now.time << " it has gained " << (energy - min) / scale << " of its energy";
            return false;
        }
        min = std::min(min, energy);
        stayed = stayed && now.exact;
    }
    return stayed;
}

class AThousandScenes : public testing::TestWithParam<int> {};

TEST_P(AThousandScenes, EachFinishInBoundedStepsWithNoNanAndNoEnergyGained) {
    int exact = 0;
    for (int scene = 100 * GetParam(); scene < 100 * (GetParam() + 1); ++scene) {
        SCOPED_TRACE(scene);
        exact += expect_sound(random_model(static_cast<Family>(scene % families), 10'000 + scene)) ? 1 : 0;
    }
    EXPECT_GE(exact, 99) << "of 100 stayed with the exact solver";
}

INSTANTIATE_TEST_SUITE_P(ByHundreds, AThousandScenes, testing::Range(0, 10));

}  // namespace
}  // namespace freebody
