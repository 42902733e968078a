// Laws that hold in any scene, on seeded random ones of every shape and link.

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "physics/random_scene.hpp"
#include "stepped/cores.hpp"

namespace freebody::test {
namespace {

class Scenery {
public:
    explicit Scenery(int seed) : generator_(seed) {}

    /// Bodies of 0.1 to 0.4 m, on a grid that keeps them apart, inside the cube from −1.5 to 1.5.
    Model bodies(int count) {
        Model model;
        const int side = count > 27 ? 5 : count > 8 ? 3 : 2;
        for (int i = 0; i < count; ++i) {
            const Vec3 position = 0.6 * (cell(i, side) - Vec3{0, (side - 1) / 2.0, 0});
            Body body = solid(shape(), between(0.3, 3), position, vector(2) - position);
            body.pose.rotation = rotation_by(vector(3));
            body.spin = vector(5);
            const double kinetic = pick(4) == 0 ? 0 : between(0, 0.8);
            body.friction = {kinetic * between(1, 1.5), kinetic};
            body.restitution = std::clamp(between(-0.4, 1.4), 0.0, 1.0);
            model.bodies.push_back(body);
        }
        return model;
    }

    /// Joins most bodies to the one before, so that no links contradict.
    void link(Model& model) {
        for (int b = 1; b < std::ssize(model.bodies); ++b) {
            const int a = b - 1;
            const std::array ends{Anchor{a, vector(0.04)}, Anchor{b, vector(0.04)}};
            const Vec3 middle = (model.bodies[a].pose.position + model.bodies[b].pose.position) / 2;
            switch (pick(7)) {
                case 0:
                    model.links.push_back({Spring{ends, between(5, 500), {}, between(0, 2)}});
                    break;
                case 1:
                    model.links.push_back({Rod{ends}});
                    break;
                case 2:
                    model.links.push_back({Rope{ends}});
                    break;
                case 3:
                    model.links.push_back({Hinge{{a, b}, middle, unit(vector(1))}});
                    break;
                case 4:
                    model.links.push_back({Weld{{a, b}}});
                    break;
                case 5:
                    model.contacts.push_back({.bodies = {a, b}, .sticky = true});
                    break;
                default:
                    break;
            }
        }
    }

private:
    double between(double low, double high) { return low + (high - low) * static_cast<double>(generator_()) / 0x1p32; }
    int pick(unsigned count) { return static_cast<int>(generator_() % count); }
    Vec3 vector(double max) { return {between(-max, max), between(-max, max), between(-max, max)}; }

    Shape shape() {
        const Vec3 size = Vec3{0.22, 0.22, 0.22} + vector(0.1);
        switch (pick(4)) {
            case 0:
                return Sphere{size.x / 2};
            case 1:
                return Cylinder{size.x / 2, size.y};
            case 2:
                return Ramp{size.x, size.y, size.z};
            default:
                return Box{size};
        }
    }

    std::mt19937 generator_;
};

Model scene(int seed, int count) {
    Scenery scenery(seed);
    Model model = scenery.bodies(count);
    if (seed % 2 == 1) scenery.link(model);
    return model;
}

struct Bounds {
    double energy = 0;   ///< of the energy in play
    double overlap = 0;  ///< m
};

/// Drops a scene into a room with thin walls.
void expect_sound(Model model, double duration, const Bounds& bounds) {
    constexpr double half = 1.5;
    double in_play = 0;
    for (const Body& body : model.bodies) {
        in_play += body.mass * (dot(body.velocity, body.velocity) / 2 + g * (body.pose.position.y + half));
    }
    add_room(half, model);
    Player player(model);
    double min = infinity;
    double gain = 0;
    double error = 0;
    double overlap = 0;
    double farthest = 0;
    player.at(duration, [&](const Snapshot& now) {
        min = std::min(min, now.energy.kinetic + now.energy.potential);
        gain = std::max(gain, now.energy.kinetic + now.energy.potential - min);
        error = std::max(error, std::abs(now.energy.error));
        if (player.steps % 8 == 0) overlap = std::max(overlap, deepest_overlap(player.rig, player.solver.state()));
        for (const int body : player.rig.moving) {
            for (int axis = 0; axis < 3; ++axis)
                farthest = std::max(farthest, std::abs(now.bodies[body].pose.position[axis]));
        }
    });
    EXPECT_LT(gain, bounds.energy * in_play);
    EXPECT_LT(error, bounds.energy * in_play);
    EXPECT_LT(overlap, bounds.overlap);
    EXPECT_LT(farthest, half);
}

TEST(RandomScenes, GainNoEnergyAndNothingSinksInOrEscapes) {
    for (int seed = 0; seed < seed_count(16); ++seed) {
        SCOPED_TRACE(seed);
        expect_sound(scene(seed, 2 + seed % 11), 2, {1e-3, 1e-3});
    }
}

TEST(RandomScenes, CrowdsGainNoEnergyAndNothingSinksInOrEscapes) {
    for (int seed = 0; seed < seed_count(2); ++seed) {
        SCOPED_TRACE(seed);
        expect_sound(scene(seed, 70), 1.2, {1e-2, 1e-2});
    }
}

TEST(RandomScenes, SmallCrowdsKeepTheirAccountsAndNothingSinksInOrEscapes) {
    for (int seed = 0; seed < seed_count(60); ++seed) {
        SCOPED_TRACE(seed);
        Model model = scene(seed, 6 + seed % 23);
        add_room(1.5, model);
        const Rig rig = rig_of(std::make_shared<const Model>(model));
        Simulation simulation(rig.model, SolverChoice::stepped);
        State state = state_as_written(rig);
        double error = 0;
        double overlap = 0;
        for (int frame = 1; frame <= 30; ++frame) {
            const Snapshot now = play_to(simulation, 0.1 * frame, Detail::links);
            state.bodies = now.bodies;
            error = std::max(error, std::abs(now.energy.error));
            overlap = std::max(overlap, deepest_overlap(rig, state));
        }
        EXPECT_LT(error, 0.02 * energy_in_play(model));
        EXPECT_LT(overlap, 0.03);
        for (const int body : rig.moving) {
            for (int axis = 0; axis < 3; ++axis) EXPECT_LT(std::abs(state.bodies[body].pose.position[axis]), 1.5);
        }
    }
}

TEST(RandomScenes, KeepMomentumAndAngularMomentum) {
    for (int seed = 0; seed < seed_count(16); ++seed) {
        SCOPED_TRACE(seed);
        Model model = scene(seed, 2 + seed % 11);
        model.world.gravity = {};
        const auto momenta = [&](const std::vector<BodyState>& bodies) {
            std::array<Vec3, 2> sums;
            for (std::size_t i = 0; i < bodies.size(); ++i) {
                const auto& [position, rotation] = bodies[i].pose;
                const Vec3 momentum = model.bodies[i].mass * bodies[i].velocity;
                sums[0] += momentum;
                sums[1] += cross(position, momentum) +
                           rotate(rotation, model.bodies[i].inertia * rotate(inverse(rotation), bodies[i].spin));
            }
            return sums;
        };
        double scale = 0;
        for (const Body& body : model.bodies) scale += body.mass * length(body.velocity);
        Player player(model);
        const std::array<Vec3, 2> before = momenta(player.solver.state().bodies);
        player.at(1.5);
        const std::array<Vec3, 2> after = momenta(player.solver.state().bodies);
        EXPECT_LT(length(after[0] - before[0]), 1e-11 * scale);
        EXPECT_LT(length(after[1] - before[1]), 1e-4 * scale);  // at an arm of 1 m
    }
}

TEST(RandomScenes, ForcesAccountForEachStepsChangeOfVelocity) {
    for (int seed = 0; seed < seed_count(8); ++seed) {
        SCOPED_TRACE(seed);
        Model model = scene(seed, 2 + seed % 7);
        add_room(1.5, model);
        Player player(model);
        double worst = 0;
        for (Snapshot first, last; player.step.end < 1.2;) {
            ASSERT_TRUE(player.advance());
            player.solver.sample(player.rig, player.step.begin, Detail::forces, first);
            player.solver.sample(player.rig, player.step.end, Detail::forces, last);
            std::vector<Vec3> sums(model.bodies.size());
            std::vector<double> sizes(model.bodies.size());
            for (const Snapshot* end : {&first, &last}) {
                for (const Force& force : end->forces) {
                    sums[force.body] += force.force / 2;
                    sizes[force.body] += length(force.force) / 2;
                }
            }
            for (const int i : player.rig.moving) {
                const double mass = model.bodies[i].mass;
                const Vec3 gain = last.bodies[i].velocity - first.bodies[i].velocity;
                worst = std::max(worst, length(sums[i] - mass * gain / (last.time - first.time)) / sizes[i]);
                ASSERT_LT(length(sums[i] - mass * (first.accelerations[i] + last.accelerations[i]) / 2),
                          1e-12 * sizes[i]);
            }
        }
        EXPECT_LT(worst, 1e-2);  // a damper is read at the final velocity, but acted at a forecast of it
    }
}

TEST(RandomScenes, ACopyGoesOnToTheSameBitsHoweverItIsSampled) {
    for (int seed = 0; seed < seed_count(4); ++seed) {
        Model model = scene(seed, 8);
        add_room(1.5, model);
        Player player(model);
        player.at(0.6);
        Player copy = player;
        const Snapshot watched = Player(model).at(1, [](const Snapshot&) {});
        EXPECT_EQ(player.at(1).bodies, watched.bodies);
        EXPECT_EQ(copy.at(1).bodies, watched.bodies);
    }
}

}  // namespace
}  // namespace freebody::test
