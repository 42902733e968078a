// A fixture that plays one model on each of the stepped solver's two cores.
#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "physics/crowd/choice.hpp"
#include "physics/simulation.hpp"
#include "stepped/support.hpp"

namespace freebody::test {

inline Snapshot play_to(Simulation& simulation, double time, Detail detail = Detail::forces) {
    while (simulation.step().end <= time) {
        if (simulation.advance()) throw std::runtime_error("the run failed");
    }
    Snapshot now;
    simulation.sample(time, detail, now);
    return now;
}

inline Expr constant(double value) { return {{{Op::constant, 0, value}}}; }

/// A steady force, at a point in the body's axes.
inline Effector push_on(int body, const Vec3& force, const Vec3& at = {}, const Vec3& torque = {}) {
    const auto formulas = [](const Vec3& v) { return std::array{constant(v.x), constant(v.y), constant(v.z)}; };
    return {Push{body, formulas(force), formulas(torque), formulas(at)}};
}

inline Effector from(double time, Effector effector) {
    effector.life.from = time;
    return effector;
}

/// A cylinder that stands on the ground, on its end.
inline Body disc_of(double radius, double thickness) {
    Body disc = solid(Cylinder{radius, thickness}, 1, {0, thickness / 2, 0});
    disc.pose.rotation = rotation_by({pi / 2, 0, 0});
    return disc;
}

/// The parameter says whether the model is put among enough idle bodies to make a large crowd.
class OnBothCores : public testing::TestWithParam<bool> {
protected:
    /// Of an answer's scale.
    static double share() { return GetParam() ? 3e-2 : 2e-3; }

    static Simulation start(Model model) {
        for (int i = 0; GetParam() && i < 130; ++i) {
            model.bodies.push_back(solid(Sphere{}, 1, {100.0 + 2 * i, 0, 0}));
            model.bodies.back().collides = false;
        }
        EXPECT_EQ(is_large_crowd(model), GetParam());
        return Simulation(std::make_shared<const Model>(std::move(model)), SolverChoice::stepped);
    }

    static Snapshot at(const Model& model, double time) {
        Simulation simulation = start(model);
        return play_to(simulation, time);
    }
};

inline std::string core_name(const testing::TestParamInfo<bool>& info) { return info.param ? "LargeCrowd" : "Stepped"; }

}  // namespace freebody::test
