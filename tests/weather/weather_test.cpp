// The sky, what falls from it, and the fountain.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "lab/measures.hpp"
#include "scene/read_out.hpp"
#include "weather/fish.hpp"
#include "weather/forecaster.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;
using SharedSetup = std::shared_ptr<const Setup>;

SharedSetup setup_of(const std::string& members) {
    return std::make_shared<const Setup>(compile(read_scene(R"({"freebody": 2, )" + members + "}").scene));
}

SharedSetup island() { return std::make_shared<const Setup>(compile(load_scene("island").scene)); }

/// Of a scene in which nothing moves.
const WeatherState& look(Forecaster& forecaster, const SharedSetup& setup, double time,
                         const std::vector<TimedChange>& changes = {}) {
    Snapshot now = start_of(setup->model);
    now.time = time;
    return forecaster.look(now, changes);
}

double reading(const Setup& setup, Run& run, const std::string& name, double time) {
    EXPECT_TRUE(run.play_to(time));
    std::vector<double> slots;
    return read(parse_column(setup, name), *setup.model, run.snapshot(), slots);
}

Input key(double time, SkyKey which) { return {time, SkyChange{which}}; }

/// A post 60 m tall on a plain, so that all that falls has long reached its terminal speed near the ground.
const std::string plain = R"("bodies": [{"name": "plain", "shape": "ground"},
    {"name": "post", "shape": "box", "size": [0.01, 60, 0.01], "on": "plain", "active": false}])";

// Gunn and Kinzer (1949).
TEST(Drops, ReachTheMeasuredTerminalSpeedsInTheShowerAndInTheEngine) {
    const std::array speeds{4.03, 6.49, 8.06, 8.83, 9.09};
    const SharedSetup setup = setup_of(plain + R"(, "weather": {"season": "fall"})");
    Forecaster forecaster(setup);
    std::array<int, 5> seen{};
    for (int second = 0; second < 20; second += 2) {
        for (const Particle& particle : look(forecaster, setup, second).falling) {
            const double millimetres = std::round(1e3 * particle.size);
            if (particle.position.y > 20 || std::abs(1e3 * particle.size - millimetres) > 0.02) continue;
            const auto which = static_cast<std::size_t>(millimetres) - 1;
            EXPECT_NEAR(-particle.velocity.y, speeds.at(which), 0.03 * speeds.at(which));
            ++seen.at(which);
        }
    }
    EXPECT_THAT(seen, testing::Each(testing::Gt(3)));
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const Specimen drop = drop_of(1e-3 * static_cast<double>(i + 1));
        const Body body{.shape = Sphere{drop.size / 2}, .mass = drop.mass, .drag = drop.drag, .area = drop.area};
        freebody::Run run(std::make_shared<const Model>(Model{{.air = {.resistance = true}}, {body}}));
        ASSERT_TRUE(run.play_to(12));
        EXPECT_NEAR(-run.snapshot().bodies[0].velocity.y, speeds[i], 0.03 * speeds[i]);
    }
}

TEST(Flakes, FallAtAboutAMetreASecondAndGoWithTheWind) {
    const SharedSetup setup =
        setup_of(plain + R"(, "world": {"air": {"wind": [3, 0, -1]}}, "weather": {"season": "winter"})");
    Forecaster forecaster(setup);
    const auto mean_velocity = [](const WeatherState& weather_state) {
        Vec3 sum;
        for (const Particle& particle : weather_state.falling) sum += particle.velocity;
        EXPECT_GT(weather_state.falling.size(), 2000);
        return sum / static_cast<double>(weather_state.falling.size());
    };
    EXPECT_LT(length(mean_velocity(look(forecaster, setup, 0)) - Vec3{3, -1, -1}), 0.1);
    EXPECT_LT(length(mean_velocity(look(forecaster, setup, 5, {{2, {Vec3{-8, 0, 0}}}})) - Vec3{-8, -1, 0}), 0.1);
}

TEST(Rain, LandsOnBodiesSceneryAndLiquidsAndNotThroughThem) {
    const SharedSetup setup = setup_of(R"("world": {"gravity": 9.8}, "weather": {"rain": true, "snow": true},
        "bodies": [{"name": "floor", "shape": "ground"},
                   {"name": "roof", "shape": "box", "size": [4, 0.2, 4], "position": [-5, 2.9, 0], "active": false},
                   {"name": "lid", "shape": "box", "size": [3, 0.2, 3], "position": [0, 2.4, 5]}],
        "scenery": [{"name": "awning", "mesh": "box", "position": [5, 2, 0], "scale": [4, 0.2, 4]}],
        "effectors": [{"type": "fluid", "position": [0, 0.5, -5], "size": [4, 1, 4], "round": true}])");
    struct Shelter {
        Vec3 top;
        int splashes = 0;
    };
    std::array<Shelter, 4> shelters{{{{-5, 3, 0}}, {{0, 2.5, 5}}, {{5, 2.1, 0}}, {{0, 1, -5}}}};
    const auto is_over = [](const Vec3& point, const Shelter& shelter) {
        return length(across(point - shelter.top, {0, 1, 0})) < 1.1;
    };
    Forecaster forecaster(setup);
    for (int frame = 0; frame < 100; ++frame) {
        const WeatherState& weather_state = look(forecaster, setup, 0.21 * frame);
        for (Shelter& shelter : shelters) {
            for (const Particle& particle : weather_state.falling) {
                if (particle.kind != Falling::drop && &shelter == &shelters[1])
                    continue;  // a flake can flutter in under it
                EXPECT_FALSE(is_over(particle.position, shelter) && particle.position.y < shelter.top.y - 1e-6);
            }
            for (const Splash& splash : weather_state.splashes) {
                if (!is_over(splash.position, shelter) || (&shelter == &shelters[1] && splash.position.y == 0))
                    continue;
                EXPECT_NEAR(splash.position.y, shelter.top.y, 0.02);
                EXPECT_EQ(splash.on_liquid, &shelter == &shelters[3]);
                ++shelter.splashes;
            }
        }
    }
    for (const Shelter& shelter : shelters) EXPECT_GT(shelter.splashes, 10);
}

TEST(Leaves, FlutterDownFromFoliageInFallAndLieInBoundedNumbers) {
    const SharedSetup setup = setup_of(R"("weather": {"season": "fall", "rain": false},
        "meshes": {"crown": {"obj": "v -1 5 -1\nv 1 5 -1\nv 0 6 1\nf 1 3 2\n"}},
        "bodies": [{"name": "floor", "shape": "ground"}], "scenery": [{"name": "tree", "mesh": "crown", "role": "foliage"}])");
    Forecaster forecaster(setup);
    const WeatherState first = look(forecaster, setup, 0);
    EXPECT_GT(first.falling.size(), 10);
    EXPECT_GT(first.lying.size(), 100);
    EXPECT_TRUE(std::any_of(first.falling.begin(), first.falling.end(),
                            [](const Particle& leaf) { return std::hypot(leaf.velocity.x, leaf.velocity.z) > 0.5; }));
    int stayed = 0;
    for (const Particle& leaf : look(forecaster, setup, 10).lying) {
        EXPECT_EQ(leaf.kind, Falling::leaf);
        EXPECT_EQ(leaf.position.y, 0);
        for (const Particle& before : first.lying)
            stayed += before.id == leaf.id && before.position == leaf.position ? 1 : 0;
    }
    EXPECT_GT(stayed, 50);
    EXPECT_LT(look(forecaster, setup, 3600).lying.size(), 2 * first.lying.size());
    EXPECT_EQ(look(forecaster, setup, 0, {{0, {SkyKey::spring}}}).falling.at(0).kind, Falling::petal);
    EXPECT_TRUE(look(forecaster, setup, 0, {{0, {SkyKey::summer}}}).lying.empty());
}

// Against a drag k v², a drop thrown up at v rises ln(1 + k v²/g) / 2k: for 5 mm at 8 m/s, 2.42 m and not 3.27.
TEST(Spray, RisesAsDragAllowsLeansWithTheWindAndFreezes) {
    const SharedSetup setup = setup_of(R"("bodies": [{"name": "floor", "shape": "ground"}],
        "effectors": [{"name": "pool", "type": "fluid", "position": [0, 0.5, 0], "size": [8, 1, 8], "round": true}],
        "weather": {"fountains": [{"water": "pool", "speed": 8}]})");
    Forecaster forecaster(setup);
    double top = 0;
    for (const Particle& drop : look(forecaster, setup, 1).falling) top = std::max(top, drop.position.y - 1);
    EXPECT_NEAR(top, 2.42, 0.15);
    for (const Splash& splash : look(forecaster, setup, 1, {{0, {Vec3{5, 0, 0}}}}).splashes)
        EXPECT_GT(splash.position.x, 0);
    EXPECT_TRUE(look(forecaster, setup, 1, {{0, {SkyKey::winter}}, {0, {SkyKey::snow}}}).falling.empty());
}

TEST(Sky, DimsByEachCloudToAQuarterAndTakesItsTimeOverDuskSnowAndThaw) {
    for (int clouds = 1; clouds <= max_clouds; ++clouds)
        EXPECT_LE(sunlight_under(clouds), 0.99 * sunlight_under(clouds - 1));
    EXPECT_NEAR(sunlight_under(50), 0.25, 1e-12);
    const SharedSetup setup = setup_of(plain + R"(, "weather": {})");
    Forecaster forecaster(setup);
    std::vector<TimedChange> changes{{1, {SkyKey::night}}, {1, {SkyKey::winter}}};
    EXPECT_EQ(look(forecaster, setup, 2, changes).darkness, 0.5);
    EXPECT_THAT(look(forecaster, setup, 4, changes).snow_cover, testing::AllOf(testing::Gt(0.1), testing::Lt(0.9)));
    EXPECT_EQ(look(forecaster, setup, 20, changes).snow_cover, 1);
    changes.push_back({20, {SkyKey::spring}});
    EXPECT_THAT(look(forecaster, setup, 22, changes).snow_cover, testing::AllOf(testing::Gt(0.1), testing::Lt(0.9)));
    EXPECT_EQ(look(forecaster, setup, 40, changes).snow_cover, 0);
    changes.insert(changes.end(), 60, {40, {SkyKey::add_cloud}});
    changes.push_back({40, {Vec3{2, 0, 0}}});
    const Cloud before = look(forecaster, setup, 50, changes).clouds.at(0);
    EXPECT_EQ(look(forecaster, setup, 51, changes).clouds.size(), 50);
    EXPECT_NEAR(look(forecaster, setup, 51, changes).clouds[0].centre.x - before.centre.x, 2, 1e-9);
}

TEST(Scrubbing, GivesTheSameFallingThingsHoweverATimeIsReached) {
    const SharedSetup setup = island();
    const std::vector<TimedChange> all{
        {0, {SkyKey::fall}}, {1, {Vec3{6, 0, 2}}}, {2.01, {SkyKey::snow}}, {3, {Vec3{}}}};
    Forecaster played(setup);
    for (int frame = 0; frame < 240; ++frame) {
        std::vector<TimedChange> so_far = all;
        std::erase_if(so_far, [&](const TimedChange& each) { return each.time > frame / 60.0; });
        look(played, setup, frame / 60.0, so_far);
    }
    const auto places = [&](Forecaster& forecaster) {
        std::vector<Vec3> found;
        const WeatherState& weather_state = look(forecaster, setup, 4, all);
        for (const auto* particles : {&weather_state.falling, &weather_state.lying}) {
            for (const Particle& particle : *particles) found.push_back(particle.position);
        }
        for (const Splash& splash : weather_state.splashes) found.push_back(splash.position);
        return found;
    };
    const std::vector<Vec3> forwards = places(played);
    EXPECT_GT(forwards.size(), 1000);
    Forecaster fresh(setup);
    EXPECT_TRUE(places(fresh) == forwards);
    look(played, setup, 100, all);
    EXPECT_TRUE(places(played) == forwards);
}

TEST(Scrubbing, GivesTheSameBodiesWhetherOrNotTheInputsWereKnownBeforehand) {
    const SharedSetup setup = island();
    const std::vector<Input> inputs{{0.5, Toss{{1, 3, 15}, {0, 0, -2}}},
                                    {1.234, SkyChange{Vec3{5, 0, 1}}},
                                    key(2, SkyKey::winter),
                                    key(2, SkyKey::turn),
                                    key(3.05, SkyKey::summer)};
    for (const SolverChoice solver : {SolverChoice::automatic, SolverChoice::stepped}) {
        freebody::Run known(script_of(*setup, solver, inputs));
        ASSERT_TRUE(known.play_to(4));
        freebody::Run live(script_of(*setup, solver), 1 << 24);
        for (auto next = inputs.begin(); next != inputs.end(); ++next) {
            ASSERT_TRUE(live.play_to(next->time));
            live.set_inputs({inputs.begin(), next + 1});
        }
        for (const double time : {4.0, 1.0, 2.5, 4.0}) ASSERT_TRUE(live.play_to(time));
        EXPECT_EQ(live.snapshot().bodies, known.snapshot().bodies);
        EXPECT_DOUBLE_EQ(reading(*setup, live, "sky.turn", 4), 0.8);
        EXPECT_EQ(reading(*setup, live, "sky.frozen", 2), 1);
        EXPECT_EQ(reading(*setup, live, "sky.frozen", 1.99), 0);
    }
}

/// Watches every fish of a scene's fountain, and gives the least gap between two of them.
double swim_for(const Setup& setup, double seconds, double post_radius, double min_way) {
    const Fountain& fountain = setup.weather->fountains[0];
    const auto& water = std::get<Fluid>(setup.model->effectors[fountain.water].kind);
    freebody::Run run(script_of(setup, SolverChoice::automatic));
    std::vector<std::array<Vec3, 2>> ranges(fountain.fish.size());
    double min_gap = infinity;
    constexpr int samples_in_ten_seconds = 230;  // out of step with the beats
    for (int sample = 0; sample <= seconds / 10 * samples_in_ten_seconds; ++sample) {
        const double time = 10.0 * sample / samples_in_ten_seconds;
        if (!run.play_to(time)) return -infinity;
        const Snapshot& now = run.snapshot(Detail::motion);
        std::vector<Collider> others;
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            const Pose& pose = now.bodies[fountain.fish[i]].pose;
            const auto colliders = colliders_of(setup.model->bodies[fountain.fish[i]].shape, pose);
            for (const Collider& own : colliders) {
                const Vec3 offset = own.centre - water.position;
                const double out = std::hypot(offset.x, offset.z);
                if (out + own.radius > water.size.x / 2 || out - own.radius < post_radius ||
                    std::abs(offset.y) + own.radius > water.size.y / 2) {
                    ADD_FAILURE() << "fish " << i << " is out of the water at " << time;
                    return -infinity;
                }
                for (const Collider& other : others)
                    min_gap = std::min(min_gap, length(own.centre - other.centre) - own.radius - other.radius);
            }
            others.insert(others.end(), colliders.begin(), colliders.end());
            auto& [start, farthest] = ranges[i];
            if (length(pose.position - start) > length(farthest - start)) farthest = pose.position;
            if (sample % samples_in_ten_seconds != 0) continue;
            EXPECT_TRUE(sample == 0 || length(farthest - start) > min_way) << "fish " << i << " is stuck at " << time;
            start = farthest = pose.position;
        }
    }
    return min_gap;
}

TEST(Fish, InTenMinutesNoneLeavesTheWaterOverlapsAnotherOrStaysStuck) {
    EXPECT_GT(swim_for(*island(), 600, 0.45, 1), 0);
}

TEST(Fish, CollideWhenTheyAreTooCrowdedToSteerClear) {
    std::string bodies;
    std::string names;
    for (int i = 0; i < 8; ++i) {
        const std::string name = "\"f" + std::to_string(i) + "\"";
        names += (i > 0 ? ", " : "") + name;
        bodies +=
            std::string(i > 0 ? ", " : "") + R"({"name": )" + name +
            R"(, "shape": "box", "size": [0.8, 0.3, 0.16], "density": 1000, "drag": 0, "collides": false, "position": [)" +
            (i % 2 == 0 ? "-0.5" : "0.5") + ", 0, " + std::to_string(0.45 * (i >> 1) - 0.675) +
            R"(], "rotation": [0, )" + (i % 2 == 0 ? "0" : "180") + ", 0]}";
    }
    const SharedSetup setup = setup_of(R"("bodies": [)" + bodies + R"(],
        "effectors": [{"name": "bowl", "type": "fluid", "size": [3.4, 1, 3.4], "round": true}],
        "weather": {"fountains": [{"water": "bowl", "fish": [)" +
                                       names + "]}]}");
    const double gap = swim_for(*setup, std::getenv("FREEBODY_FULL") != nullptr ? 600 : 60, -infinity, 0.2);
    EXPECT_GT(gap, 0);
    EXPECT_LT(gap, 0.025);
}

TEST(Fish, FreezeWhereTheyAreAndSwimOnAfterTheThaw) {
    const SharedSetup setup = island();
    freebody::Run run(script_of(*setup, SolverChoice::automatic, {key(3, SkyKey::winter), key(8, SkyKey::spring)}));
    const double x = reading(*setup, run, "fish2.x", 3);
    EXPECT_EQ(reading(*setup, run, "fish2.x", 7.9), x);
    EXPECT_EQ(reading(*setup, run, "fish2.speed", 7.9), 0);
    EXPECT_GT(reading(*setup, run, "fish2.speed", 10), 0.2);
    EXPECT_NEAR(reading(*setup, run, "energy.error", 10), 0, 1e-5);
}

class Ball : public testing::Test {
protected:
    void toss(const Toss& how, std::vector<Input> before = {}, const std::vector<Input>& after = {}) {
        before.insert(before.begin(), {0, SkyChange{Vec3{}}});
        before.push_back({0, how});
        before.insert(before.end(), after.begin(), after.end());
        run_.emplace(script_of(*setup_, SolverChoice::automatic, before));
    }
    double at(double time, const std::string& name) { return reading(*setup_, run_.value(), "ball." + name, time); }

private:
    SharedSetup setup_ = island();
    std::optional<freebody::Run> run_;
};

// It leaves at 0.7 of its speed, less about 1% for the air.
TEST_F(Ball, BouncesOffTheHall) {
    toss({{0, 9, -7}, {0, 0, -10}});
    EXPECT_NEAR(at(0.1, "vz"), 7, 0.1);
    EXPECT_GT(at(0.5, "z"), -8);
}

// A cap of height h holds π h² (3r − h) / 3, which for 5 kg of water and r = 0.19 m is at h = 0.1009 m.
TEST_F(Ball, FloatsInTheFountainInSummerAndIsLiftedOntoTheIce) {
    toss({{2, 1, 12}, {}}, {}, {key(12, SkyKey::winter)});
    double sum = 0;
    for (int i = 0; i < 200; ++i) sum += at(8 + 0.02 * i, "y");
    EXPECT_NEAR(sum / 200, 0.75 + 0.19 - 0.1009, 0.005);
    EXPECT_NEAR(at(13, "y"), 0.76 + 0.19, 1e-4);
}

// While it skids, friction slows it by μ g = 0.196 m/s² and the air by a further 0.03, and spins it up at 5 μ g / 2 r.
TEST_F(Ball, SlidesOnTheIceInWinter) {
    toss({{2, 0.95, 13.5}, {0, 0, -2}}, {key(0, SkyKey::winter)});
    EXPECT_NEAR(at(1, "y"), 0.95, 1e-9);
    EXPECT_NEAR(at(1, "vz"), -2 + 0.196 + 0.023, 0.003);
    EXPECT_NEAR(at(1, "wx"), -2.5 * 0.196 / 0.19, 1e-5);
}

TEST_F(Ball, StaysDryBesideTheRoundWaterAndComesBackFromOverTheEdge) {
    toss({{3.7, 0.19, 15.7}, {}});
    EXPECT_EQ(at(1, "F.water"), 0);
    EXPECT_EQ(at(1, "pressure"), 0);
    toss({{40, 0, 0}, {}});
    EXPECT_LT(at(4, "y"), -50);
    EXPECT_NEAR(at(12, "y"), 0.19, 1e-9);
}

TEST(Weather, IsReadByMeasuresAndConditionsAndLeavesOtherPhysicsExact) {
    const SharedSetup setup = setup_of(R"("weather": {"clouds": 50}, "world": {"gravity": 0},
        "bodies": [{"name": "cart", "shape": "box"}],
        "effectors": [{"type": "push", "body": "cart", "force": [2, 0, 0], "from": "sky.night > 0.5"}],
        "measures": {"dusk": {"of": "t", "when": "sky.sunlight < 0.1"}, "x": {"of": "cart.x", "at": 4}})");
    const Measured found = measure(*setup, SolverChoice::automatic, {key(1, SkyKey::night)});
    EXPECT_EQ(found.results[0].value, 1);
    EXPECT_NEAR(found.results[1].value.value_or(0), 9, 1e-9);
}

TEST(Weather, RefusesWhatCannotBeByName) {
    const std::string pool =
        R"("bodies": [{"name": "rock", "shape": "box", "active": false}, {"name": "cod", "shape": "box", "position": [3, 0, 0]}],
        "effectors": [{"name": "pool", "type": "fluid", "size": [9, 1, 9], "round": true}, {"name": "vat", "type": "fluid", "size": [1, 1, 1]}], )";
    const std::vector<std::array<std::string, 2>> cases{
        {R"("weather": {"season": "monsoon"})", "spring, summer, fall, winter"},
        {R"("weather": {"clouds": 51})", "50"},
        {R"("weather": {"ball": "rock"})", "must be active"},
        {R"("weather": {"fountains": [{"water": "pol"}]})", "pool"},
        {R"("weather": {"fountains": [{"water": "vat"}]})", "round"},
        {R"("weather": {"fountains": [{"water": "pool", "ice": "cod"}]})", "must be passive"},
        {R"("weather": {"fountains": [{"water": "pool", "fish": ["cod", "Cod"]}]})", "twice"},
        {R"("weather": {}, "measures": {"m": {"max": "sky.cluods"}})", "clouds"},
        {R"("measures": {"m": {"max": "sky.clouds"}})", "with weather"}};
    for (const auto& each : cases)
        EXPECT_THAT([&] { setup_of(pool + each[0]); }, testing::ThrowsMessage<BadInput>(HasSubstr(each[1]))) << each[0];
}

TEST(Weather, StaysFiniteAndBoundedInOddWorlds) {
    for (const char* world : {R"({"gravity": 0})", R"({"gravity": [9.8, 5, 0]})", R"({"air": {"density": 0}})",
                              R"({"gravity": 1e30})", R"({"air": {"wind": [1e6, 3, 0]}})", R"({"force_scale": -1})"}) {
        for (const char* bodies : {"[]", R"([{"name": "star", "shape": "sphere", "radius": 7e8}])"}) {
            const SharedSetup setup = setup_of(std::string(R"("weather": {"rain": true, "snow": true}, "world": )") +
                                               world + R"(, "bodies": )" + bodies);
            Forecaster forecaster(setup);
            const WeatherState& weather_state = look(forecaster, setup, 1e7);
            EXPECT_LT(weather_state.falling.size(), 20'000) << world;
            for (const Particle& particle : weather_state.falling) ASSERT_TRUE(is_finite(particle.position)) << world;
        }
    }
}

}  // namespace
}  // namespace freebody::test
