// Each state of the island is told from the others by what a person would see in its picture.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "island/visit.hpp"
#include "render/picture.hpp"
#include "studio/key_presses.hpp"
#include "studio/studio.hpp"
#include "viewport/framing.hpp"
#include "workspace/actions.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

class View {
public:
    explicit View(const std::string& keys, double time = 3) {
        Studio studio(load_scene("island").scene, SolverChoice::automatic, "island");
        resize_view(studio.workspace(), 640, 360);
        press_keys(studio, parse_keys(keys));
        studio.finish_tasks();
        studio.workspace().playback().seek(time);
        const Frame frame = studio.frame();
        camera = frame.camera;
        picture = picture_of(frame);
        bodies = studio.workspace().playback().now().bodies;
        names = studio.workspace().setup().names.bodies;
    }

    /// The median of each channel round a point of the scene, which a drop in front of it does not move.
    Pixel seen_at(const Vec3& point, int reach = 4) const {
        const Point centre = project(camera, point).value();
        std::vector<Pixel> round;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) round.push_back(picture.at(centre + Point{1.0 * x, 1.0 * y}));
        }
        const auto median = [&](int Pixel::*part) {
            std::sort(round.begin(), round.end(), [&](const Pixel& a, const Pixel& b) { return a.*part < b.*part; });
            return round[round.size() / 2].*part;
        };
        return {median(&Pixel::r), median(&Pixel::g), median(&Pixel::b)};
    }

    Vec3 place_of(const std::string& name) const {
        return bodies.at(std::find(names.begin(), names.end(), name) - names.begin()).pose.position;
    }

    Camera camera;
    Picture picture;
    decltype(Snapshot::bodies) bodies;
    std::vector<std::string> names;
};

constexpr Vec3 crown{-22, 6, 17.5};
constexpr Vec3 lawn{12, 0, 21};
constexpr Vec3 roof{16, 9.7, -11.5};
constexpr Vec3 fountain{0, 0.75, 12};

int lightness(const Pixel& p) { return (p.r + p.g + p.b) / 3; }
bool is_green(const Pixel& p) { return p.g > p.r + 20 && p.g > p.b + 20; }
bool is_pink(const Pixel& p) { return p.r > p.g + 25 && p.b > p.g && p.g > 100; }
bool is_white(const Pixel& p) { return std::min({p.r, p.g, p.b}) > 150 && std::abs(p.r - p.b) < 50; }
bool is_lamplit(const Pixel& p) { return p.r > 220 && p.r > p.b + 60 && p.g > 150; }

std::string season_seen(const View& view) {
    if (is_white(view.seen_at(lawn)) && is_white(view.seen_at(roof, 1))) return "winter";
    const Pixel leaves = view.seen_at(crown);
    return is_pink(leaves) ? "spring" : is_green(leaves) ? "summer" : is_red(leaves) ? "fall" : "none";
}

TEST(IslandPictures, TellTheSeasonsApart) {
    EXPECT_EQ(season_seen(View("1")), "spring");
    EXPECT_EQ(season_seen(View("2")), "summer");
    EXPECT_EQ(season_seen(View("3")), "fall");
    EXPECT_EQ(season_seen(View("4")), "winter");
}

TEST(IslandPictures, TellNightFromDayInEachSeason) {
    for (const std::string season : {"1", "2", "3", "4"}) {
        const View day(season);
        const View night(season + ",n");
        EXPECT_GT(lightness(day.picture.at(20, 200)), 140) << season;
        EXPECT_LT(lightness(night.picture.at(20, 200)), 80) << season;
        EXPECT_LT(lightness(night.seen_at(roof, 1)), 0.7 * lightness(day.seen_at(roof, 1))) << season;
        EXPECT_GT(night.picture.count(is_lamplit), 100) << season;
    }
}

TEST(IslandPictures, LightTheGroundUnderEachStreetlight) {
    const View night("2,n");
    const int unlit = lightness(night.seen_at({2, 0, 30}, 1));
    for (const char post : std::string("12345678")) {
        const Vec3 top = night.place_of(std::string("post") + post);
        EXPECT_GT(lightness(night.seen_at({top.x + 0.8, 0, top.z + 1.2}, 1)), unlit + 15) << post;
    }
}

TEST(IslandPictures, TellCloudFromClear) {
    std::string keys = "2";
    for (int i = 0; i < 50; ++i) keys += ",c";
    const View clear("2");
    const View cloudy(keys);
    EXPECT_LT(lightness(cloudy.seen_at(lawn)), lightness(clear.seen_at(lawn)) - 5);
    EXPECT_GT(clear.picture.count(is_blue), 10 * cloudy.picture.count(is_blue) + 10000);
    // One cloud more dims all a little, and is itself a pale shape in the sky.
    EXPECT_GT(difference(clear.picture, View("2,c,c,c").picture, 40), 0.003);
    EXPECT_EQ(difference(clear.picture, View(keys + ",l").picture, 0), 0);
}

TEST(IslandPictures, ShowRainAndSnowInTheAir) {
    const View dry("2,n");
    EXPECT_GT(difference(dry.picture, View("2,n,q").picture, 30), 0.01);
    EXPECT_GT(difference(dry.picture, View("2,n,e").picture, 30), 0.01);
}

TEST(IslandPictures, HaveColouredLightsOnlyInTheHolidays) {
    const auto green_light = [](const Pixel& p) { return p.g > 150 && p.g > p.r + 50 && p.g > p.b + 20; };
    const auto red_light = [](const Pixel& p) { return p.r > 180 && p.r > p.g + 90; };
    const View plain("4,n");
    const View festive("4,n,x");
    EXPECT_EQ(plain.picture.count(green_light), 0);
    EXPECT_GT(festive.picture.count(green_light), 50);
    EXPECT_GT(festive.picture.count(red_light), plain.picture.count(red_light) + 50);
    EXPECT_EQ(difference(View("4").picture, View("4,x").picture, 0), 0);
}

TEST(IslandPictures, LookStraightDownOnTheFountainAndItsFishAndBack) {
    const View above("2,v");
    EXPECT_LT(length(project(above.camera, fountain).value() - Point{320, 180}), 1);
    EXPECT_LT(rotate(above.camera.pose.rotation, {0, 0, -1}).y, -0.999);
    const auto is_water = [](const Pixel& p) { return p.b > p.r + 40 && p.g > p.r + 20; };
    EXPECT_GT(above.picture.count(is_water), 640 * 360 / 10);
    const Pixel fish = above.seen_at(above.place_of("fish1"), 1);
    EXPECT_GT(fish.r, fish.b + 30);
    EXPECT_EQ(difference(View("2").picture, View("2,v,v").picture, 0), 0);
}

TEST(IslandPictures, TurnAllThatStandsOnIt) {
    // After half a turn the hall's red wall is where the fountain was.
    const View turned("2,r", pi / 0.4);
    const View still("2", pi / 0.4);
    EXPECT_NEAR(turned.camera.pose.position.z, -still.camera.pose.position.z, 1e-6);
    EXPECT_GT(difference(still.picture, turned.picture, 30), 0.05);
    EXPECT_EQ(still.picture.at(20, 200), turned.picture.at(20, 200));
}

}  // namespace
}  // namespace freebody::test
