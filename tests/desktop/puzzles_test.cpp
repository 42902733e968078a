// The game.
#include <QDir>
#include <fstream>

#include "desktop/driver.hpp"
#include "game/aiming.hpp"
#include "game/game.hpp"
#include "puzzle/proof.hpp"
#include "scene/edit/entities.hpp"
#include "studio/timeline.hpp"
#include "workspace/playback.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Puzzles : public Driver {
protected:
    const Sitting& sitting() const { return studio().workspace().part<Sitting>(); }

    /// From the ball to where the arrow's tip is to be.
    void throw_at(const Vec3& velocity) {
        const Vec3 ball = model().bodies[sitting().launcher.body].pose.position;
        drag(pixel_of(ball), pixel_of(ball + aiming_time(studio().workspace()) * velocity));
        watch();
    }

    void watch() {
        wait_for([&] { return sitting().phase == Sitting::Phase::over; });
        wait_for([&] { return find("level/verdict") != nullptr; });
    }

    static std::string stars_file() {
        return qEnvironmentVariable("XDG_DATA_HOME").toStdString() + "/freebody/progress.json";
    }
};

// At 45° the range is v²/g: 8 m/s goes 6.53 m, and 9.9 m/s the 10 m to the exit.
TEST_F(Puzzles, TheFirstLevelIsMissedRetriedAndWonAndItsStarIsKept) {
    open_built_in("demo");
    click("puzzles");
    screenshot("map");
    click("levels/puzzles/01-first-shot 0");
    screenshot("aiming");
    EXPECT_EQ(studio().workspace().playback().duration(), 0);
    EXPECT_THAT(timeline_of(studio().workspace()).marks, testing::IsEmpty());
    throw_at({5.657, 5.657, 0});
    EXPECT_LE(actions(), 3);
    EXPECT_THAT(text_in("level/verdict"),
                testing::MatchesRegex(R"(3\.[3-6][0-9]? m short, arriving at [78][.0-9]* m/s)"));
    EXPECT_LT(studio().workspace().playback().duration(), 1.4);
    screenshot("miss");
    EXPECT_THAT(stars_won(studio().workspace()), testing::IsEmpty());

    click("level/retry");
    EXPECT_EQ(sitting().ghosts.size(), 1);
    throw_at({7, 7, 0});
    screenshot("win");
    EXPECT_THAT(text_in("level/verdict"), HasSubstr("reached the exit"));
    EXPECT_THAT(text_in("level/why"), HasSubstr("Why it works"));
    click("quit");
    EXPECT_FALSE(window().isVisible());

    open(empty_scene());
    click("puzzles");
    EXPECT_THAT(widget("levels/puzzles/01-first-shot 1").toolTip().toStdString(), HasSubstr("1 of 3"));
    click("levels/puzzles/01-first-shot 1");
    EXPECT_THAT(stars_won(studio().workspace()), ElementsAre(Star::reached));
}

TEST_F(Puzzles, KeysAimFireAndRetryAndThreeGhostsStay) {
    open_built_in("puzzles/01-first-shot");
    type("level/value speed", "2");
    for (const char* key : {"Right", "Right", "Left", "Up"}) press(key);
    EXPECT_EQ(text_in("level/value speed") + " " + text_in("level/value angle"), "2.1 45.5");
    for (const char* key : {"Space", "Return", "Space", "Space"}) {
        press(key);
        watch();
        press("R");
        press("Right");
    }
    ASSERT_EQ(sitting().ghosts.size(), 3);
    EXPECT_EQ(in_words(studio().workspace().setup(), sitting().ghosts.front().controls), "2.2 m/s, 45.5°");
    type("level/value speed", "99");
    EXPECT_THAT(text_in("remark"), HasSubstr("16 m/s"));
    press("Esc");
    click("mute");
    press("N");
    EXPECT_EQ(text_in("title"), "Hop, hop, lift");
    open(empty_scene());
    EXPECT_TRUE(studio().session().muted);
}

TEST_F(Puzzles, AMissOnFreshNumbersBringsOthersAndInstrumentsWorkOnTheReplay) {
    open_built_in("puzzles/07-rough-going");
    const std::string own = words_in("level/");
    click("level/goal 3");
    const Settings first = sitting().givens;
    EXPECT_NE(words_in("level/"), own);
    press("Space");
    watch();
    EXPECT_FALSE(widget("level/value speed").isEnabled());
    click("tab/graphs");
    drag_along("time", 0.5, 0.1);
    screenshot("replay");
    EXPECT_NEAR(studio().workspace().playback().now().accelerations[0].x,
                -9.8 * parameter_named(studio().workspace().setup(), "mu").si, 1e-9);
    press("R");
    EXPECT_NE(sitting().givens, first);
}

TEST_F(Puzzles, TinkeringUnlocksEverythingAndMakesAnotherLevel) {
    open_built_in("puzzles/01-first-shot");
    EXPECT_EQ(find("cube"), nullptr);
    click("edit");
    type("level_maker/exit.radius", "20");
    screenshot("tinker");
    click("level_maker/play_level");
    press("Space");
    watch();
    EXPECT_THAT(stars_won(studio().workspace()), ElementsAre(Star::reached));
    EXPECT_THAT(stars_for_built_in(studio().session().part<Stars>(), "puzzles/01-first-shot"), testing::IsEmpty());
}

TEST_F(Puzzles, AnySceneBecomesALevelThatIsWonOnceAndSaved) {
    open(empty_scene());
    for (const char* id : {"ground", "sphere", "level"}) add(id);
    press("5");
    drag(knob("exit"), pixel_of(Vec3{1.5, 0.5, 0}));
    EXPECT_EQ(studio().workspace().setup().puzzle->exit, (Vec3{1.5, 0.5, 0}));
    click("level_maker/control angle");
    screenshot("maker");
    click("level_maker/play_level");
    type("level/value speed", "sqrt(g*1.5^2/(1.5 - 0.4))");  // y = x − g x²/v² at 45°
    press("Space");
    watch();
    press("Ctrl+S");
    choose_file("mine.freebody");
    const Scene saved = read_scene(read("mine.freebody")).scene;
    const freebody::Setup setup = compile(saved);
    ASSERT_EQ(setup.puzzle->solution.size(), 1);
    EXPECT_NEAR(setup.puzzle->solution[0].value, 4.4772, 1e-4);
    EXPECT_EQ(setup.duration, 5);
    EXPECT_EQ(freebody({"check", "mine.freebody"}).status, 0);
    open(saved, "mine.freebody");
    EXPECT_TRUE(can_fire(studio().workspace()));
}

TEST_F(Puzzles, ADamagedRecordOfStarsIsSetAside) {
    QDir().mkpath(QFileInfo(stars_file().c_str()).path());
    std::ofstream(stars_file()) << "{\"freebody_progress\": 1, \"sta";
    open_built_in("puzzles/01-first-shot");
    EXPECT_THAT(text_in("message"), HasSubstr("set aside"));
    throw_at({7, 7, 0});
    EXPECT_EQ(read_file(stars_file() + ".damaged"), "{\"freebody_progress\": 1, \"sta");
    EXPECT_EQ(read_progress(read_file(stars_file())).size(), 1);
}

}  // namespace
}  // namespace freebody::test
