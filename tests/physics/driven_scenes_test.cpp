// Seeded random bodies between a driven ram and a wall. Either they get out of its way, or the run names the jam.
#include <gtest/gtest.h>

#include <algorithm>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"

namespace freebody {
namespace {

constexpr int ram = 2;

Body fixed_body(const Shape& shape, const Pose& pose, double friction) {
    Body body = body_of(shape, 1, pose);
    body.active = false;
    body.friction = Friction{friction, friction};
    return body;
}

/// The ram is long and tall, and reaches the wall 1 m off.
Model rammed(std::uint64_t seed, double speed) {
    Dice dice(seed);
    const double friction = dice.chance(0.3) ? 0 : dice.between(0.1, 0.8);
    Model model;
    model.bodies = {fixed_body(Ground{}, {}, friction), fixed_body(Box{{0.5, 3, 4}}, {{1.25, 1.5, 0}}, friction),
                    fixed_body(Box{{0.5, 3, 4}}, {{-0.25, 1.501, 0}}, friction)};
    model.bodies[ram].drive = Drive{.travel = {constant(speed)}};
    // Several bodies with no friction make toggles, which truly can gear a speed up without limit.
    const int count = friction == 0 ? 1 : 1 + dice.below(3);
    for (int i = 0; i < count; ++i) {
        const Shape shape = dice.shape();
        const Quat rotation = dice.chance(0.5) ? dice.rotation() : Quat{};
        const Vec3 position{0.5, 0.6 * i + reach_of(shape, rotation, {0, -1, 0}), dice.between(-0.1, 0.1)};
        model.bodies.push_back(body_of(shape, dice.between(0.2, 5), {position, rotation}));
    }
    return model;
}

void expect_no_ejection(std::uint64_t seed, SolverChoice solver) {
    SCOPED_TRACE(seed);
    const double speed = Dice(seed + 1).between(0.5, 2);
    const Model model = rammed(seed, speed);
    // A fall from the highest start gives 6 m/s. A wedge that is squeezed out gains up to tens of times the ram's
    // speed.
    const double top_speed = 6 + 50 * speed;
    Simulation simulation(std::make_shared<Model>(model), solver);
    Snapshot now;
    double too_fast_at = infinity;
    while (simulation.step().end < 1 / speed) {
        if (const std::optional<Failure> failure = simulation.advance()) {
            EXPECT_EQ(failure->trouble, Trouble::jammed);
            EXPECT_EQ(failure->drivers, std::vector{ram});
            // A body that turns into a dead point does speed up without bound, but only in the last instants.
            EXPECT_LT(failure->time - too_fast_at, 0.002);
            return;
        }
        simulation.sample(simulation.step().end, Detail::motion, now);
        for (const BodyState& body : now.bodies) {
            if (!(length(body.velocity) < top_speed)) too_fast_at = std::min(too_fast_at, now.time);
        }
    }
    EXPECT_EQ(too_fast_at, infinity);
    // With no jam, each has got out round an end of the ram, and not through it.
    for (std::size_t i = ram + 1; i < now.bodies.size(); ++i) {
        const Vec3& at = now.bodies[i].pose.position;
        EXPECT_TRUE(std::abs(at.z) > 2 || at.y > 3) << "body " << i;
    }
}

TEST(DrivenScenes, NoBodyLeavesFarFasterThanItsDriverCouldSendIt) {
    for (int seed = 0; seed < seed_count(20); ++seed) expect_no_ejection(seed, SolverChoice::automatic);
}

TEST(DrivenScenes, NorOnTheSteppedSolver) {
    for (int seed = 0; seed < seed_count(40); ++seed) expect_no_ejection(seed, SolverChoice::stepped);
}

}  // namespace
}  // namespace freebody
