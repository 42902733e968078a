// What must hold in any scene, tried on seeded random ones.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "physics/collision/separation.hpp"
#include "physics/random_scene.hpp"
#include "physics/simulation.hpp"
#include "physics/state.hpp"

namespace freebody {
namespace {

constexpr double duration = 2;  // s

/// Visits every 5 ms, and both sides of every event.
void watch(const Model& model, double until, const std::function<void(const Snapshot&)>& visit,
           SolverChoice choice = SolverChoice::automatic) {
    Simulation simulation(std::make_shared<Model>(model), choice);
    Snapshot now;
    const auto look = [&](double time) {
        simulation.sample(time, Detail::forces, now);
        visit(now);
    };
    for (int tick = 0; simulation.step().end <= until && !testing::Test::HasFailure();) {
        ASSERT_FALSE(simulation.advance());
        const Step& step = simulation.step();
        if (step.after_event) look(step.begin);
        for (; 0.005 * tick < step.end && 0.005 * tick <= until; ++tick) look(0.005 * tick);
    }
}

/// Holds a run to the laws: to a millionth while it is exact, and to the stepped solver's looser bounds after that.
class Audit {
public:
    explicit Audit(const Model& model)
        : rig_(rig_of(std::make_shared<Model>(model))), energy_scale_(energy_scale(model)) {}

    void check(const Snapshot& now) {
        SCOPED_TRACE("t = " + std::to_string(now.time));
        const double share = now.exact ? 1e-6 : 2e-2;
        const double energy = now.energy.kinetic + now.energy.potential - now.energy.work;
        energy_scale_ = std::max(energy_scale_, now.energy.kinetic);
        EXPECT_LE(energy, min_energy_ + share * energy_scale_) << "energy was gained";
        EXPECT_NEAR(now.energy.error, 0, share * energy_scale_);
        min_energy_ = std::min(min_energy_, energy);
        check_forces(now);
        check_overlaps(now);
    }

private:
    void check_forces(const Snapshot& now) const {
        for (const int i : rig_.moving) {
            if (!now.exact && is_knot(rig_.model->bodies[i])) continue;  // a stepped solver lends it a little mass
            Vec3 sum;
            double gross = 1;
            for (const Force& force : now.forces) {
                if (force.body != i) continue;
                sum += force.force;
                gross += length(force.force);
            }
            EXPECT_LT(length(sum - now.bodies[i].mass_share * rig_.model->bodies[i].mass * now.accelerations[i]),
                      1e-6 * gross)
                << "body " << i;
        }
    }

    void check_overlaps(const Snapshot& now) const {
        const std::vector<BodyFrame> frames = frames_of(now.bodies);
        for (const int i : rig_.moving) {
            for (int j = 0; j < std::ssize(frames); ++j) {
                if (j == i || rig_.joining_links.contains(pair_of(i, j)) || !rig_.model->bodies[i].collides ||
                    !rig_.model->bodies[j].collides)
                    continue;
                const Placed a = placed(rig_, frames, i);
                const Placed b = placed(rig_, frames, j);
                if (is_track(b) && !std::get<Track>(b.hull.shape).turned &&
                    std::abs(dot(a.frame.position - b.frame.position, b.frame.axes.z)) > 1)
                    continue;  // off its side
                const double allowed = (now.exact ? 2e-6 : 2e-2) * scale_of(a, b).size;
                // A snapshot does not say which side of a sheet a thin body is on.
                const auto from_side = [&](double side) {
                    return separation(a, {b.hull, b.frame, {{}, side}}, 0).distance;
                };
                EXPECT_GT(std::max(from_side(1), from_side(-1)), -allowed) << "bodies " << i << " and " << j;
            }
        }
    }

    Rig rig_;
    double energy_scale_;  ///< J
    double min_energy_ = infinity;
};

void for_each_model(Family family, int quick, const std::function<void(const Model&)>& test) {
    for (int seed = 0; seed < seed_count(quick) && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        test(random_model(family, seed));
    }
}

class AnyScene : public testing::TestWithParam<Family> {};

TEST_P(AnyScene, GainsNoEnergySinksNowhereAndObeysNewton) {
    int exact = 0;
    int all = 0;
    for_each_model(GetParam(), 30, [&](const Model& model) {
        Audit audit(model);
        bool stayed = true;
        watch(model, duration, [&](const Snapshot& now) {
            audit.check(now);
            stayed = stayed && now.exact;
        });
        exact += stayed ? 1 : 0;
        ++all;
    });
    // Otherwise the tight bounds would have tested little.
    EXPECT_GE(exact, 0.85 * all);
}

/// The state at a time, if the exact solver got there.
std::vector<BodyState> bodies_at(const Model& model, double time) {
    Simulation simulation(std::make_shared<Model>(model), SolverChoice::exact);
    while (simulation.step().end <= time) {
        if (simulation.advance()) return {};
    }
    Snapshot now;
    simulation.sample(time, Detail::motion, now);
    return now.bodies;
}

/// The greatest difference in position (m) or rotation (rad), once `second` is moved back by `by`.
double difference(const std::vector<BodyState>& first, const std::vector<BodyState>& second, const Pose& by = {}) {
    if (first.size() != second.size() || first.empty()) return infinity;
    double max = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        const Pose expected = by * first[i].pose;
        max = std::max({max, length(expected.position - second[i].pose.position),
                        length(turn_of(inverse(expected.rotation) * second[i].pose.rotation))});
    }
    return max;
}

double time_to_compare(Family family) {
    return family == Family::boxed_in ? 0.05 : family == Family::squared ? 0.4 : 1;
}

void expect_same_elsewhere(const Model& model, double time, const std::vector<BodyState>& plain, Dice& dice) {
    const Pose by{dice.vector(20), dice.rotation()};
    EXPECT_LT(difference(plain, bodies_at(moved(model, by), time), by), 1e-6) << "moved and turned";
    std::vector<BodyState> backwards = bodies_at(reversed(model), time);
    std::reverse(backwards.begin(), backwards.end());
    EXPECT_LT(difference(plain, backwards), 1e-6) << "reordered";
}

class ConvexScene : public AnyScene {};

// On a track it does not hold for all shapes: see the known misses in docs/validation.md.
TEST_P(ConvexScene, IsTheSameMovedTurnedAndReordered) {
    const double time = time_to_compare(GetParam());
    Dice dice(7);
    int compared = 0;
    int all = 0;
    for_each_model(GetParam(), 30, [&](const Model& model) {
        ++all;
        const std::vector<BodyState> plain = bodies_at(model, time);
        // A scene is chaotic if a tiny nudge to each body grows a thousandfold.
        Model nudged = model;
        for (Body& body : nudged.bodies) {
            if (body.active) body.velocity += dice.vector(1e-7);
        }
        if (difference(plain, bodies_at(nudged, time)) > 1e-4) return;
        ++compared;
        expect_same_elsewhere(model, time, plain, dice);
    });
    EXPECT_GE(compared, all / 2);
}

TEST(TrackedScene, IsNearlyAlwaysTheSameMovedAndTurned) {
    Dice dice(7);
    int compared = 0;
    int missed = 0;
    for_each_model(Family::tracked, 30, [&](const Model& model) {
        const std::vector<BodyState> plain = bodies_at(model, 1);
        Model nudged = model;
        for (Body& body : nudged.bodies) {
            if (body.active) body.velocity += dice.vector(1e-7);
        }
        if (difference(plain, bodies_at(nudged, 1)) > 1e-4) return;
        const Pose by{dice.vector(20), dice.rotation()};
        ++compared;
        missed += difference(plain, bodies_at(moved(model, by), 1), by) < 1e-6 ? 0 : 1;
    });
    EXPECT_GE(compared, 15);
    EXPECT_LE(missed, compared / 10) << "of " << compared;
}

TEST(DelicateScene, IsTheSameMovedTurnedAndReordered) {
    struct Delicate {
        Family family;
        int seed;
        const char* what;
    };
    Dice dice(11);
    for (const Delicate& each :
         {Delicate{Family::dropped, 371, "a wedge's corner slides along another's edge, on the floor"},
          Delicate{Family::hung, 465, "bodies are deep in each other when their joint ends"},
          Delicate{Family::squared, 104, "a can's rim slides off a table's edge"},
          Delicate{Family::squared, 420, "a can tips, with its rim tangent to a box's edges"},
          Delicate{Family::squared, 412, "a log rolls off the end of a can"},
          Delicate{Family::squared, 544, "a can starts with its rim on the crest of a log"},
          Delicate{Family::squared, 202, "a can is struck while a box lies flat on it"},
          Delicate{Family::squared, 576, "a stack is struck, and rocks flat as several forces jump at once"},
          Delicate{Family::boxed_in, 31, "fast spins follow an edge that slides off another"}}) {
        SCOPED_TRACE(each.what);
        const Model model = random_model(each.family, each.seed);
        const double time = time_to_compare(each.family);
        const std::vector<BodyState> plain = bodies_at(model, time);
        for (int i = 0; i < 3; ++i) expect_same_elsewhere(model, time, plain, dice);
    }
}

std::string family_name(const testing::TestParamInfo<Family>& info) {
    constexpr std::array names{"Dropped", "Adrift",  "Hung",   "Squared", "BoxedIn", "Tracked",
                               "Fitted",  "Slender", "Turned", "Drawn",   "Flat"};
    return names[static_cast<int>(info.param)];
}

INSTANTIATE_TEST_SUITE_P(Random, AnyScene,
                         testing::Values(Family::dropped, Family::adrift, Family::hung, Family::squared,
                                         Family::boxed_in, Family::tracked, Family::fitted, Family::slender,
                                         Family::turned, Family::drawn, Family::flat),
                         family_name);

INSTANTIATE_TEST_SUITE_P(Random, ConvexScene,
                         testing::Values(Family::dropped, Family::adrift, Family::hung, Family::squared,
                                         Family::boxed_in),
                         family_name);

class FittedScene : public AnyScene {};

INSTANTIATE_TEST_SUITE_P(Random, FittedScene,
                         testing::Values(Family::fitted, Family::slender, Family::turned, Family::drawn, Family::flat),
                         family_name);

TEST_P(FittedScene, KeepsTheLawsOnTheSteppedSolver) {
    for_each_model(GetParam(), 30, [](const Model& model) {
        Audit audit(model);
        watch(
            model, duration, [&](const Snapshot& now) { audit.check(now); }, SolverChoice::stepped);
    });
}

TEST(DelicateScene, KeepsItsLedgerAsALogWobblesOnAHump) {
    const Model model = random_model(Family::tracked, 53);
    Audit audit(model);
    watch(model, duration, [&](const Snapshot& now) { audit.check(now); });
}

TEST(DelicateScene, NothingGoesThroughALathesRimOrFallsFlatThroughItsFace) {
    for (const int seed : {78, 150, 213, 237, 382}) {
        SCOPED_TRACE(seed);
        const Model model = random_model(Family::turned, seed);
        Audit audit(model);
        watch(model, duration, [&](const Snapshot& now) { audit.check(now); });
    }
}

// In one a flat face lies along an arc's round side. In the other, an edge tilts off the rim that it lay on.
TEST(DelicateScene, OutlinesKeepTheLawsAsTheyRockOnEachOther) {
    for (const int seed : {86, 197}) {
        SCOPED_TRACE(seed);
        const Model model = random_model(Family::drawn, seed);
        Audit audit(model);
        watch(model, duration, [&](const Snapshot& now) { audit.check(now); });
    }
}

TEST(BallsOnATrack, AreTheSameMovedTurnedAndReordered) {
    Dice dice(7);
    for_each_model(Family::tracked, 30, [&](Model model) {
        for (Body& body : model.bodies) {
            if (!body.active) continue;
            body.shape = Sphere{min_dimension(body.shape) / 4};
            body.inertia = inertia_of(body.shape, body.mass, false);
        }
        expect_same_elsewhere(model, 1, bodies_at(model, 1), dice);
    });
}

struct Momenta {
    Vec3 linear;
    Vec3 angular;
};

Momenta momenta_of(const Model& model, const std::vector<BodyState>& bodies) {
    Momenta sum;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Mat3 axes = to_matrix(bodies[i].pose.rotation);
        const Vec3 linear = model.bodies[i].mass * bodies[i].velocity;
        sum.linear += linear;
        sum.angular += cross(bodies[i].pose.position, linear) +
                       axes * (model.bodies[i].inertia * transposed_times(axes, bodies[i].spin));
    }
    return sum;
}

TEST(RandomScene, KeepsItsMomentumWithNoOutsideForce) {
    int collided = 0;
    for_each_model(Family::adrift, 60, [&](const Model& model) {
        std::vector<BodyState> written;
        written.reserve(model.bodies.size());
        for (const Body& body : model.bodies) written.push_back({body.pose, body.velocity, body.spin});
        const Momenta start = momenta_of(model, written);
        std::int64_t collisions = 0;
        watch(model, duration, [&](const Snapshot& now) {
            const Momenta sum = momenta_of(model, now.bodies);
            EXPECT_LT(length(sum.linear - start.linear), 1e-9);
            EXPECT_LT(length(sum.angular - start.angular), now.exact ? 1e-6 : 1e-2);
            collisions = now.collisions;
        });
        collided += collisions > 0 ? 1 : 0;
    });
    EXPECT_GT(collided, seed_count(60) / 3);
}

TEST(RandomScene, NeverPassesThroughThinWalls) {
    for_each_model(Family::boxed_in, 30, [](const Model& model) {
        watch(model, 0.5, [&](const Snapshot& now) {
            for (std::size_t i = 0; model.bodies[i].active; ++i) {
                const Vec3& p = now.bodies[i].pose.position;
                EXPECT_LT(std::max({std::abs(p.x), std::abs(p.y), std::abs(p.z)}), 2) << "t = " << now.time;
            }
        });
    });
}

// Sampling must leave no mark, and a copy must be a true checkpoint.
TEST_P(AnyScene, GivesTheSameBitsHoweverItIsWatched) {
    for_each_model(GetParam(), 8, [](const Model& model) {
        Simulation unwatched(std::make_shared<Model>(model));
        Simulation watched = unwatched;
        Snapshot first;
        Snapshot second;
        for (int steps = 0; unwatched.step().end < 1; ++steps) {
            ASSERT_FALSE(unwatched.advance());
            ASSERT_FALSE(watched.advance());
            ASSERT_EQ(watched.step().end, unwatched.step().end);
            watched.sample((2 * watched.step().begin + watched.step().end) / 3, Detail::forces, second);
            if (steps % 7 == 0) watched = Simulation(watched);
        }
        unwatched.sample(1, Detail::forces, first);
        watched.sample(1, Detail::forces, second);
        EXPECT_TRUE(first.bodies == second.bodies);
        EXPECT_TRUE(first.accelerations == second.accelerations);
        EXPECT_EQ(first.energy.thermal, second.energy.thermal);
    });
}

}  // namespace
}  // namespace freebody
