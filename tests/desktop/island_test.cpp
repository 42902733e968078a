// The island's keys, buttons and pointer.
#include <QCoreApplication>
#include <algorithm>

#include "desktop/driver.hpp"
#include "island/island_pointing.hpp"
#include "island/visit.hpp"
#include "weather/sky.hpp"
#include "workspace/files.hpp"
#include "workspace/playback.hpp"
#include "workspace/shown_weather.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

class Island : public Driver {
protected:
    Sky sky() const { return present_sky(studio().workspace()); }

    /// Paused, since a window in motion is slow to test with no graphics card.
    void arrive() {
        open_built_in("demo");
        click("island");
        EXPECT_TRUE(studio().workspace().playback().playing());
        press("Space");
    }

    /// `use` presses a key, or clicks its button.
    void try_everything(const std::function<void(const char* key, const char* button)>& use) {
        use("1", "spring_season");
        EXPECT_EQ(sky().season, Season::spring);
        use("C", "cloud");
        EXPECT_EQ(text_in("island/clouds"), "6 clouds leave 85% of the sunlight.");
        use("L", "clear_sky");
        EXPECT_EQ(sky().clouds, 0);
        use("2", "summer");
        use("Q", "rain");
        use("E", "snow");
        EXPECT_TRUE(sky().season == Season::summer && sky().rain && sky().snow);
        use("3", "fall");
        EXPECT_EQ(sky().season, Season::fall);
        use("4", "winter");
        use("X", "holiday");
        EXPECT_THAT(text_in("message"), HasSubstr("winter night"));
        use("N", "night");
        use("X", "holiday");
        EXPECT_TRUE(sky().holiday && studio().workspace().part<Visit>().music_playing);
        const bool silent = window().findChild<QObject*>("music") == nullptr;
        EXPECT_EQ(text_in("message").find("no sound device") != std::string::npos, silent);
        screenshot("island-holiday");
        use("Return", "stop_music");
        EXPECT_TRUE(sky().holiday && !studio().workspace().part<Visit>().music_playing);
        use("R", "turn_island");
        EXPECT_TRUE(sky().turning);
        use("Shift+R", "turn_island");
        EXPECT_FALSE(sky().turning);
        const Camera before = camera_of(studio().workspace());
        use("V", "fountain_view");
        EXPECT_NEAR(camera_of(studio().workspace()).pose.position.z, 12, 1e-9);
        use("K", "colliders");
        EXPECT_TRUE(studio().workspace().overlays().colliders);
        screenshot("island-fountain");
        use("V", "fountain_view");
        EXPECT_EQ(camera_of(studio().workspace()), before);
        use("Shift+B", "throw_ball");
        EXPECT_TRUE(std::holds_alternative<Toss>(studio().workspace().playback().inputs().back().event));
    }
};

TEST_F(Island, EveryKeyWorks) {
    arrive();
    try_everything([this](const char* key, const char* /*unused*/) { press(key); });
}

TEST_F(Island, EveryButtonWorksAndTheEditorHasItsOwnKeys) {
    arrive();
    try_everything([this](const char* /*unused*/, const char* button) { click(std::string("island/") + button); });
    press("Space");
    drag_along("island/wind.x.slider", 0.55, 0.9);
    EXPECT_GT(sky().wind.x, 8);
    click("edit");
    screenshot("island-editor");
    select("ball");
    press("X");
    EXPECT_FALSE(entity_named(studio().workspace().setup(), "ball"));
    click("island");
    EXPECT_TRUE(studio().workspace().is_in(ModeKind::island) && has_unsaved_work(studio().workspace()));
    EXPECT_EQ(find("island/throw_ball"), nullptr);
}

TEST_F(Island, AClickShowsADropsForcesWhilePausedAndThrowsTheBallWhilePlaying) {
    arrive();
    press("3");
    const std::vector<Particle> falling = weather_state_of(studio().workspace())->falling;
    const auto drop = std::find_if(falling.begin(), falling.end(), [](const Particle& particle) {
        return particle.kind == Falling::drop && length(particle.position - Vec3{0, 12, 5}) < 6;
    });
    ASSERT_NE(drop, falling.end());
    mouse_move(pixel_of(drop->position));
    screenshot("island-pointing");
    EXPECT_NE(pointed_particle(studio().workspace()), nullptr);
    QEvent left(QEvent::Leave);
    QCoreApplication::sendEvent(&widget("viewport"), &left);
    EXPECT_EQ(pointed_particle(studio().workspace()), nullptr);
    click_at(pixel_of(drop->position));
    screenshot("island-drop");
    EXPECT_THAT(text_in("replay/title"), HasSubstr("raindrop"));
    EXPECT_TRUE(studio().workspace().shows("graphs"));
    click("replay/back");
    EXPECT_EQ(sky().season, Season::fall);

    press("Space");
    click_at(pixel_of({8.3, 10, -7}));
    const int ball = studio().workspace().setup().weather->ball.value_or(0);
    wait_for([&] { return studio().workspace().playback().now().bodies[ball].velocity.z > 1; });
    EXPECT_LT(studio().workspace().playback().now().bodies[ball].pose.position.z, 0);
}

}  // namespace
}  // namespace freebody::test
