// Visiting the island, from the studio and from the command line.
#include <gmock/gmock.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "island/visit.hpp"
#include "studio/features.hpp"
#include "studio/key_presses.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"
#include "viewport/pointing.hpp"
#include "workspace/actions.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"
#include "workspace/shown_weather.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

void press_and_wait(Studio& studio, const std::string& keys) {
    press_keys(studio, parse_keys(keys));
    studio.finish_tasks();
}

Studio island_with(const std::string& keys) {
    Studio studio(load_scene("island").scene, SolverChoice::automatic, "island");
    press_and_wait(studio, keys);
    return studio;
}

void play_for(Studio& studio, double seconds) {
    for (int tick = 0; tick < 4 * seconds; ++tick) {
        advance_time(studio.workspace(), 0.25);
        studio.finish_tasks();
    }
}

TEST(IslandKeys, GiveTheirReadingsOnTheCommandLine) {
    using Expected = std::map<std::string, double>;
    const std::vector<std::pair<std::string, Expected>> cases{
        {"1", {{"season", 1}, {"clouds", 5}, {"rain", 0}, {"snow", 0}, {"night", 0}}},
        {"2", {{"season", 2}, {"clouds", 0}, {"sunlight", 1}, {"frozen", 0}}},
        {"3", {{"season", 3}, {"clouds", 15}, {"rain", 1}, {"snow", 0}}},
        {"4", {{"season", 4}, {"clouds", 35}, {"snow", 1}, {"rain", 0}, {"frozen", 1}}},
        {"2,n", {{"night", 1}, {"sunlight", 0}}},
        {"2,q", {{"rain", 1}}},
        {"3,q", {{"rain", 0}}},
        {"2,e", {{"snow", 1}}},
        {"2,c", {{"clouds", 1}, {"sunlight", std::pow(0.25, 0.02)}}},
        {"3,l", {{"clouds", 0}, {"sunlight", 1}}},
        {"2,r", {{"turn", 0.4}}},
        {"2,r,R", {{"turn", 0}}},
        {"4,n,x", {{"holiday", 1}, {"music", 1}}},
        {"4,n,x,Enter", {{"holiday", 1}, {"music", 0}}},
        {"4,x", {{"holiday", 0}, {"music", 0}}},
        {"1,n,x", {{"holiday", 0}}},
        {"4,n,x,n", {{"holiday", 0}, {"music", 0}}},
        {"4,n,x,3", {{"holiday", 0}, {"music", 0}}}};
    const Sandbox box;
    for (const auto& [keys, expected] : cases) {
        std::string columns = "fish1.speed";
        for (const auto& each : expected) columns += ",sky." + each.first;
        const Finished done = box.freebody({"run", "island", "--keys", keys, "--at", "1", "--columns", columns});
        const Row row = rows_of(done.out).at(0);
        for (const auto& [name, value] : expected)
            EXPECT_NEAR(std::stod(row.at("sky." + name)), value, 1e-9) << keys << name;
        const double speed = std::stod(row.at("fish1.speed"));
        EXPECT_TRUE(keys[0] == '4' && keys.back() != '3' ? speed == 0 : speed > 0.01 && speed < 5) << keys;
        EXPECT_EQ(done.err.find("winter night") != std::string::npos, keys == "4,x" || keys == "1,n,x") << done.err;
    }
}

TEST(IslandKeys, WorkInAnySceneWithWeatherAndInMeasures) {
    const Sandbox box;
    box.write("wet.json", R"({"freebody": 2, "weather": {}, "measures": {"n": {"max": "sky.clouds"}}})");
    EXPECT_EQ(box.freebody({"measure", "wet.json", "--keys", "3,c"}).out, "n\n16\n");
    EXPECT_THAT(box.freebody({"run", "demo", "--at", "0", "--keys", "3"}).err, HasSubstr("weather"));
}

TEST(IslandKeys, AreNeverEnabledTogetherWithTheEditors) {
    Studio studio = island_with("4,n,x,r");
    for (const char* step : {"select_all", "edit", "select_all", "island"}) {
        perform(studio, step);
        std::set<std::string> taken;
        for (const ActionInfo& info : all_actions()) {
            for (const std::string& key : info.keys)
                EXPECT_TRUE(!state_of(studio.workspace(), info).enabled || taken.insert(key).second) << key;
        }
    }
}

TEST(Visiting, StartsWithAboutFiveThousandThingsInTheAirAtItsHeaviest) {
    const Studio studio = island_with("4,n,x,q,r");
    const WeatherState& weather_state = *weather_state_of(studio.workspace());
    EXPECT_THAT(weather_state.falling.size(), testing::AllOf(testing::Ge(5000), testing::Le(5500)));
    EXPECT_EQ(weather_state.darkness, 1);
    EXPECT_EQ(weather_state.snow_cover, 1);
}

// Checkpoints fill their budget within minutes, and are thinned from then on.
TEST(Visiting, PlaysOnWithFlatMemoryThroughAnHourOfRain) {
    Studio studio = island_with("3");
    const auto peak_over = [&](int minutes) {
        std::size_t peak = 0;
        for (int second = 0; second < 60 * minutes; second += 5) {
            play_for(studio, 0.5);
            EXPECT_GT(weather_state_of(studio.workspace())->falling.size(), 3000);
            peak = std::max(peak, mallinfo2().uordblks + mallinfo2().hblkhd);
        }
        return static_cast<double>(peak);
    };
    studio.workspace().playback().change_speed(3);
    const double early = peak_over(15);
    const double late = peak_over(45);
    RecordProperty("megabytes", std::to_string(early / 1e6) + " then " + std::to_string(late / 1e6));
    EXPECT_LT(late, 1.02 * early);
    EXPECT_NEAR(studio.workspace().playback().now().time, 3600, 1e-6);
    EXPECT_TRUE(studio.workspace().playback().playing());
}

TEST(Visiting, AsksForTheCarolOnceAndStopsItWithTheNightOrTheVisit) {
    Studio studio = island_with("4,n");
    const auto music = [&] {
        std::vector<std::vector<std::int16_t>> all;
        for (const Request& request : studio.take_requests()) all.push_back(std::get<PlayMusic>(request.what).samples);
        return all;
    };
    for (const char* ending : {"Enter", "n,n", "Shift+M,Shift+M,Enter"}) {
        press_and_wait(studio, "x");
        play_for(studio, 1);
        const auto started = music();
        ASSERT_EQ(started.size(), 1);
        EXPECT_GT(started[0].size(), 30 * PlaySound::rate);
        EXPECT_THAT(*std::max_element(started[0].begin(), started[0].end()),
                    testing::AllOf(testing::Gt(5000), testing::Lt(25000)));
        press_and_wait(studio, ending);
        EXPECT_TRUE(music().back().empty());
    }
    press_and_wait(studio, "x");
    perform(studio, "demo");
    EXPECT_TRUE(music().back().empty());
}

TEST(Visiting, NeverLosesTheUsersWork) {
    Studio studio = studio_of(drifting);
    perform(studio, "add_box");
    perform(studio, "island");
    EXPECT_TRUE(studio.workspace().is_in(ModeKind::island) && studio.workspace().playback().playing());
    press_and_wait(studio, "4,b");
    EXPECT_FALSE(has_unsaved_work(studio.workspace()));

    perform(studio, "edit");
    EXPECT_EQ(weather_state_of(studio.workspace())->season, Season::summer);
    ASSERT_TRUE(set_field(studio, "scene", "weather.season", "spring"));
    perform(studio, "island");
    EXPECT_TRUE(studio.workspace().is_in(ModeKind::island) && has_unsaved_work(studio.workspace()));
    EXPECT_EQ(weather_state_of(studio.workspace())->season, Season::spring);
    perform(studio, "edit");
    perform(studio, "undo");
    EXPECT_FALSE(has_unsaved_work(studio.workspace()));
}

TEST(Visiting, IsOpenToAnySceneOnceItsWeatherIsOn) {
    Studio studio = studio_of(drifting);
    EXPECT_EQ(weather_state_of(studio.workspace()), nullptr);
    ASSERT_TRUE(set_field(studio, "scene", "weather", "true"));
    ASSERT_TRUE(set_field(studio, "scene", "weather.rain", "false"));
    EXPECT_FALSE(weather_state_of(studio.workspace())->raining);
    ASSERT_TRUE(set_field(studio, "scene", "visit", ""));
    studio.finish_tasks();
    play_for(studio, 10);
    EXPECT_EQ(studio.workspace().playback().now().time, 10);
    ASSERT_TRUE(set_field(studio, "island", "wind.z", "18 km/h"));
    EXPECT_NEAR(weather_state_of(studio.workspace())->wind.z, 5, 1e-12);
    EXPECT_FALSE(set_field(studio, "island", "wind.z", "3 kg"));
    press_and_wait(studio, "Space,n");
    EXPECT_EQ(weather_state_of(studio.workspace())->darkness, 1);
}

TEST(Visiting, AClickedThingIsReplayedAsABodyThatMovesAsItDid) {
    for (const auto& [keys, kind] : {std::pair{"3", Falling::drop}, {"4", Falling::flake}, {"3,q", Falling::leaf}}) {
        Studio studio = island_with(keys);
        play_for(studio, 2);
        press_and_wait(studio, "Space");
        const std::vector<Particle> falling = weather_state_of(studio.workspace())->falling;
        const auto chosen = std::find_if(falling.begin(), falling.end(), [kind = kind](const Particle& particle) {
            return particle.kind == kind && std::abs(particle.position.y - 2) < 1 && particle.position.z > 0;
        });
        ASSERT_NE(chosen, falling.end()) << keys;
        const Camera camera = camera_of(studio.workspace());
        const Pointer pointer{project(camera, chosen->position).value_or(Point{})};
        press_pointer(studio.workspace(), pointer);
        release_pointer(studio.workspace(), pointer);
        studio.finish_tasks();
        ASSERT_EQ(studio.workspace().setup().model->bodies.size(), 1) << keys << studio.workspace().message().text;
        EXPECT_TRUE(studio.workspace().setup().instruments && studio.workspace().shows("graphs"));
        EXPECT_LT(length(studio.workspace().playback().now().bodies[0].velocity - chosen->velocity), 0.1) << keys;
        EXPECT_NEAR(studio.workspace().playback().now().bodies[0].pose.position.y, chosen->position.y, 0.3) << keys;

        press_and_wait(studio, "Esc");
        EXPECT_EQ(studio.workspace().playback().now().time, 2);
        EXPECT_EQ(weather_state_of(studio.workspace())->falling.size(), falling.size());
        EXPECT_EQ(camera_of(studio.workspace()), camera);
        EXPECT_FALSE(studio.workspace().shows("graphs"));
    }
}

TEST(Visiting, TheBallGoesWhereItIsThrownInAGale) {
    Studio studio = island_with("");
    set_wind(studio.workspace(), {12, 0, 0});
    press_and_wait(studio, "B");
    play_for(studio, 4);
    const Vec3 ball =
        studio.workspace().playback().now().bodies[studio.workspace().setup().weather->ball.value_or(0)].pose.position;
    EXPECT_LT(length(ball - weather_state_of(studio.workspace())->fountains[0].centre), 4);
}

}  // namespace
}  // namespace freebody::test
