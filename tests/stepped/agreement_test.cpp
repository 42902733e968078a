// The exact and the stepped solver follow one contact law, so they agree wherever the motion is not chaotic.

#include "physics/random_scene.hpp"
#include "stepped/cores.hpp"

namespace freebody::test {
namespace {

Vec3 level_vector(Dice& dice, double size) { return across(dice.vector(size), {0, 1, 0}); }

Model on_gentle_slope(Dice& dice, const Body& body) {
    Model model{.bodies = {with(body, dice.between(0.15, 0.5), 0), passive(Ground{})}};
    model.world.gravity += level_vector(dice, 0.8);
    model.bodies[0].velocity = level_vector(dice, 2);
    return model;
}

Model sliding_and_spinning(Dice& dice) {
    const Vec3 size{dice.between(0.1, 0.4), dice.between(0.01, 0.05), dice.between(0.1, 0.4)};
    const Body body = dice.chance(0.5) ? disc_of(size.x / 2, size.y) : solid(Box{size}, 2, {0, size.y / 2, 0});
    Model model = on_gentle_slope(dice, body);
    model.bodies[0].spin.y = dice.between(-20, 20);
    return model;
}

Model skidding_and_rolling(Dice& dice) {
    const double radius = dice.between(0.05, 0.15);
    const bool round = dice.chance(0.5);
    Model model =
        on_gentle_slope(dice, solid(round ? Shape(Sphere{radius}) : Cylinder{radius, 0.5}, 3, {0, radius, 0}));
    Body& body = model.bodies[0];
    body.spin = dice.vector(10);
    if (!round) body.spin = {0, body.spin.y / 3, body.spin.z};
    body.rolling = dice.between(0, 0.1);
    return model;
}

Model pushed_off_centre(Dice& dice) {
    const Vec3 size{dice.between(0.2, 0.6), 0.05, dice.between(0.1, 0.3)};
    const double friction = dice.between(0.2, 0.6);
    const Vec3 force = dice.between(0.3, 1.3) * friction * g * unit(level_vector(dice, 1));
    const Vec3 where = level_vector(dice, 0.5);
    return {.bodies = {with(solid(Box{size}, 1, {0, 0.025, 0}), friction, 0), passive(Ground{})},
            .effectors = {from(0.1, push_on(0, force, {where.x * size.x, 0, where.z * size.z}))}};
}

/// A row that touches a wall at its side. Its first box is pushed along the row, or one is lifted out.
Model flush_row(Dice& dice) {
    Model model;
    const int count = 2 + dice.below(2);
    const double friction = dice.between(0.2, 0.6);
    double weight = 0;
    for (int i = 0; i < count; ++i) {
        model.bodies.push_back(with(solid(Box{{0.3, 0.1, 0.2}}, dice.between(1, 5), {0.3 * i, 0.05, 0}), friction, 0));
        weight += g * model.bodies.back().mass;
    }
    const double effort = dice.between(1.1, 1.5);
    model.effectors = {from(0.1, dice.chance(0.5) ? push_on(0, {effort * friction * weight, 0, 0})
                                                  : push_on(1, {0, effort * g * model.bodies[1].mass, 0}))};
    model.bodies.push_back(passive(Box{{20, 4, 0.2}}, {0, 0, 0.2}));
    model.bodies.push_back(passive(Ground{}));
    return model;
}

void expect_agreement(Model (*scene)(Dice&)) {
    for (int seed = 0; seed < seed_count(6); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        const auto model = std::make_shared<const Model>(scene(dice));
        Simulation exact(model, SolverChoice::exact);
        Simulation stepped(model, SolverChoice::stepped);
        for (const double time : {0.2, 0.5}) {
            const Snapshot right = play_to(exact, time);
            const Snapshot near = play_to(stepped, time);
            const Snapshot later = play_to(exact, time + 0.005);
            ASSERT_TRUE(right.exact);
            // The scales are 1 m, 2 m/s, 20 rad/s, and a body's weight.
            constexpr double share = 2e-3;
            for (int i = 0; model->bodies[i].active; ++i) {
                EXPECT_LT(length(near.bodies[i].pose.position - right.bodies[i].pose.position), share);
                EXPECT_LT(length(near.bodies[i].velocity - right.bodies[i].velocity), 2 * share);
                EXPECT_LT(length(near.bodies[i].spin - right.bodies[i].spin), 20 * share);
                for (const Cause cause : {Cause::normal, Cause::friction}) {
                    // Friction jumps as a slip stops, and a step does not place that exactly.
                    const Vec3 force = force_on(right, i, cause);
                    const double jump = length(force_on(later, i, cause) - force);
                    EXPECT_LT(length(force_on(near, i, cause) - force), 1e-2 * g * model->bodies[i].mass + jump);
                }
            }
        }
    }
}

TEST(SteppedAgreesWithExact, OnFacesThatSlideAndSpin) { expect_agreement(sliding_and_spinning); }
TEST(SteppedAgreesWithExact, OnBallsAndCansThatSkidAndRoll) { expect_agreement(skidding_and_rolling); }
TEST(SteppedAgreesWithExact, OnBoxesPushedOffCentre) { expect_agreement(pushed_off_centre); }
TEST(SteppedAgreesWithExact, OnFlushRowsBesideAWall) { expect_agreement(flush_row); }

}  // namespace
}  // namespace freebody::test
