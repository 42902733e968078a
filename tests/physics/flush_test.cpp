// A touch that the loads do not press bears no force, so opening it by a hair changes nothing.
#include <gtest/gtest.h>

#include <string>

#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"

namespace freebody {
namespace {

Expr growing(double rate) { return {{{Op::constant, 0, rate}, {Op::slot}, {Op::multiply}}}; }

/// Boxes, balls and logs in a row along x, between two walls, each `gap` from the next. Each is pushed along the walls
/// and upwards, harder and harder.
Model row_between_walls(std::uint64_t seed, double gap) {
    Dice dice(seed);
    Model model;
    const auto add = [&](const Shape& shape, double width, double height, double& x) {
        Body body = body_of(shape, dice.between(0.2, 5), {{x + width / 2, height / 2, 0}});
        const double grip = dice.between(0.1, 1.2);
        body.friction = {grip, grip * dice.between(0.7, 1)};
        model.bodies.push_back(body);
        x += width + gap;
    };
    model.bodies.push_back({.shape = Ground{}, .mass = 0, .active = false});
    double x = 0;
    const auto add_wall = [&] {
        add(Box{{0.1, 20, 40}}, 0.1, 20, x);
        model.bodies.back().active = false;
    };
    add_wall();
    for (int left = 1 + dice.below(3); left > 0; --left) {
        const int kind = dice.below(4);
        const double width = dice.between(0.1, 0.3);
        if (kind == 0) {
            add(Sphere{0.1}, 0.2, 0.2, x);
        } else if (kind == 1) {
            add(Cylinder{0.1, width}, width, 0.2, x);
            model.bodies.back().pose.rotation = rotation_by({0, pi / 2, 0});
        } else {
            add(Box{{width, 0.25, dice.between(0.3, 0.5)}}, width, 0.25, x);
        }
        const double weight = 9.8 * model.bodies.back().mass;
        Push push{static_cast<int>(model.bodies.size()) - 1};
        push.force[1] = growing(weight * dice.between(-1, 3));
        push.force[2] = growing(weight * dice.between(-2, 2));
        model.effectors.push_back({push});
    }
    add_wall();
    return model;
}

Snapshot state_at(const Model& model, double time) {
    Simulation simulation(std::make_shared<Model>(model));
    while (simulation.step().end < time && !simulation.advance()) {
    }
    Snapshot now;
    simulation.sample(time, Detail::forces, now);
    return now;
}

TEST(FlushBodies, MoveAsTheyDoWithHairGaps) {
    for (int seed = 0; seed < seed_count(24); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Model model = row_between_walls(seed, 0);
        const Snapshot flush = state_at(model, 0.6);
        const Snapshot open = state_at(row_between_walls(seed, 1e-4), 0.6);
        EXPECT_TRUE(flush.exact && open.exact);
        for (std::size_t i = 0; i < model.bodies.size(); ++i) {
            EXPECT_LT(length(across(flush.bodies[i].pose.position - open.bodies[i].pose.position, {1, 0, 0})), 1e-6);
            EXPECT_LT(length(flush.bodies[i].velocity - open.bodies[i].velocity), 1e-6);
            EXPECT_NEAR(flush.bodies[i].pose.position.x, model.bodies[i].pose.position.x, 1e-6);
        }
        for (const Force& force : flush.forces) {
            const bool between_neighbours =
                force.source > 0 && force.body > 0 && (force.cause == Cause::normal || force.cause == Cause::friction);
            EXPECT_LT(between_neighbours ? length(force.force) : 0, 1e-6);
        }
    }
}

}  // namespace
}  // namespace freebody
