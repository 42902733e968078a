// The header, the viewport, the timeline and the keys.
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QOpenGLWidget>
#include <QTest>
#include <QTextBrowser>
#include <set>

#include "desktop/driver.hpp"
#include "scene/edit/entities.hpp"
#include "studio/features.hpp"
#include "studio/scenes.hpp"
#include "studio/timeline.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

bool is_yellow(const Pixel& p) { return p.r > 240 && p.g > 190 && p.b < 60; }

class Window : public Driver {
protected:
    double time() const { return studio().workspace().playback().now().time; }
    bool glows(const std::string& name) const { return static_cast<QAbstractButton&>(widget(name)).isChecked(); }
    void play_past(double moment) {
        press("Space");
        wait_for([&] { return time() > moment; });
    }
    const Point nowhere{60, 40};
};

TEST_F(Window, TheLogoStartsANewSceneAndBackReturnsToTheOld) {
    open_built_in("demo");
    screenshot("demo");
    const Scene demo = studio().workspace().scene();
    click("new");
    EXPECT_EQ(studio().workspace().scene(), empty_scene());
    EXPECT_EQ(shown().count(is_red), 0);
    screenshot("empty");
    click("back");
    EXPECT_EQ(studio().workspace().scene(), demo);
}

TEST_F(Window, MenuAndWireGlowWhileTheyAreOn) {
    open_members(drifting);
    EXPECT_TRUE(glows("menu"));
    click("menu");
    EXPECT_FALSE(glows("menu") || find("scene/title") != nullptr);
    press("Ctrl+M");
    EXPECT_TRUE(glows("menu") && find("scene/title") != nullptr);
    click("outliner");
    EXPECT_EQ(find("tree"), nullptr);

    const int solid = shown().count(is_red);
    const QImage dull = widget("wire").grab().toImage();
    click("wire");
    EXPECT_TRUE(glows("wire"));
    EXPECT_NE(widget("wire").grab().toImage().pixel(4, 12), dull.pixel(4, 12));
    EXPECT_LT(shown().count(is_red), solid * 3 / 4);
    press("W");
    EXPECT_EQ(shown().count(is_red), solid);
}

// Equal masses with e = 1 swap velocities; with the wall's e = 0 the second stops.
TEST_F(Window, ACubeHandsOnAllItsMomentumAndStopsDeadOnAWall) {
    open(empty_scene());
    type("scene/world.gravity", "0");
    click("cube");
    EXPECT_EQ(body("cube").pose.position, Vec3{});
    EXPECT_EQ(body("cube").shape, Shape(Box{{1, 1, 1}}));
    type("properties/position.x", "-2");
    type("properties/velocity.x", "2");
    click("cube");
    type("properties/position.x", "3");
    click("properties/active");
    click("cube");
    drag_along("time", 0.5, 1);
    const std::vector<BodyState>& now = studio().workspace().playback().now().bodies;
    EXPECT_NEAR(now[0].pose.position.x, -1, 1e-9);
    EXPECT_NEAR(now[2].pose.position.x, 2, 1e-9);
    EXPECT_NEAR(length(now[0].velocity) + length(now[2].velocity), 0, 1e-9);
}

TEST_F(Window, DemoInfoBugAndQuit) {
    open(empty_scene());
    click("demo");
    EXPECT_EQ(studio().workspace().scene(), load_scene("demo").scene);

    click("info");
    screenshot("manual");
    const auto& page = static_cast<QTextBrowser&>(widget("manual.page"));
    EXPECT_THAT(page.toPlainText().toStdString(), HasSubstr("The first ten minutes"));
    press("Esc");
    press("?");
    EXPECT_THAT(page.toPlainText().toStdString(), HasSubstr("Alt+Space"));
    press("Esc");

    click("bug");
    screenshot("bug");
    click("copy_report");
    const std::string report = QApplication::clipboard()->text().toStdString();
    EXPECT_THAT(report,
                testing::AllOf(HasSubstr("Freebody 1.2.3"), HasSubstr(write_scene(studio().workspace().scene()))));
    EXPECT_THAT(report, testing::Not(HasSubstr("http")));

    click("quit");
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Window, DraggingTheHeaderMovesIt) {
    open_built_in("demo");
    const QPoint before = window().pos();
    drag_along("title", 0.3, 0.4);
    EXPECT_GT(window().pos().x(), before.x() + 10);
}

TEST_F(Window, HasADarkThemeThatIsRemembered) {
    open_built_in("demo");
    const auto lightness = [&] {
        return window().grab().toImage().pixelColor(80, 500).lightness() + shown().at(nowhere).g;
    };
    EXPECT_GT(lightness(), 440);
    click("theme");
    EXPECT_LT(lightness(), 100);
    open_built_in("demo");
    EXPECT_LT(lightness(), 100);
    press("Ctrl+T");
    EXPECT_GT(lightness(), 440);
}

TEST_F(Window, OrbitsPansAndZoomsAndGoesHome) {
    open_members(drifting);
    const Orbit home = orbit_of(studio().workspace());
    const Point to = nowhere + Point{60, 30};
    drag(nowhere, to);
    EXPECT_LT(orbit_of(studio().workspace()).yaw, home.yaw);
    press("Home");
    EXPECT_EQ(orbit_of(studio().workspace()), home);
    for (const auto& [held, modifier] :
         {std::pair{Qt::MiddleButton, Qt::NoModifier}, {Qt::LeftButton, Qt::ShiftModifier}}) {
        drag(nowhere, to, held, modifier);
        EXPECT_LT(orbit_of(studio().workspace()).target.x, home.target.x);
        press("Alt+/");
        EXPECT_EQ(orbit_of(studio().workspace()), home);
    }
    drag(nowhere, to, Qt::RightButton);
    EXPECT_GT(orbit_of(studio().workspace()).distance, home.distance);
    click("reset_view");
    QWheelEvent wheel({300, 300}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget("viewport"), &wheel);
    EXPECT_LT(orbit_of(studio().workspace()).distance, home.distance);
    press("Home");
    for (const char* key : {"Right", "Up", "+"}) press(key);
    EXPECT_TRUE(orbit_of(studio().workspace()).yaw > home.yaw && orbit_of(studio().workspace()).pitch > home.pitch &&
                orbit_of(studio().workspace()).distance < home.distance);
    for (const char* key : {"Left", "Down", "-"}) press(key);
    // A view that has been turned has perspective.
    const Vec3 eye = camera_of(turned(home, 0, 0), 1, 1).pose.position;
    EXPECT_NEAR(length(camera_of(studio().workspace()).pose.position - eye), 0, 1e-9);
}

TEST_F(Window, HasSideTopAndFrontViewsAndALock) {
    open_built_in("demo");
    const auto step = [&](const Vec3& along) { return pixel_of(along) - pixel_of(Vec3{}); };
    const auto looks_along = [&](const Vec3& unseen, const Vec3& right) {
        return length(step(unseen)) < 0.02 * step(right).x && std::abs(step(right).y) < 1e-6;
    };
    click("top_view");
    EXPECT_TRUE(looks_along({0, 1, 0}, {1, 0, 0}));
    click("front_view");
    EXPECT_TRUE(looks_along({1, 0, 0}, {0, 0, -1}));
    click("side_view");
    EXPECT_TRUE(looks_along({0, 0, 1}, {1, 0, 0}) && glows("side_view"));
    screenshot("side");
    for (const auto& [key, button] :
         {std::pair{"6", "top_view"}, {"7", "front_view"}, {"5", "side_view"}, {"8", "lock_side"}}) {
        press(key);
        EXPECT_TRUE(glows(button));
    }
    drag(nowhere, nowhere + Point{40, 30});
    EXPECT_TRUE(looks_along({0, 0, 1}, {1, 0, 0}));
    click("lock_side");
    drag(nowhere, nowhere + Point{40, 30});
    EXPECT_FALSE(looks_along({0, 0, 1}, {1, 0, 0}));
}

TEST_F(Window, FramesAndFollowsTheSelection) {
    open_members(drifting);
    const int before = shown().count(is_red);
    select("ball");
    press("F");
    EXPECT_GT(shown().count(is_red), 4 * before);
    click("follow");
    drag_along("time", 0.1, 0.9);
    const Camera camera = camera_of(studio().workspace());
    EXPECT_GT(time(), 2);
    EXPECT_LT(length(centre_of("ball") - 0.5 * Point{1.0 * camera.width, 1.0 * camera.height}), 1);
    press("Shift+F");
    EXPECT_FALSE(glows("follow"));
}

TEST_F(Window, AClickSelectsWithAYellowOutlineAndABrighterColour) {
    open_built_in("demo");
    const Point face = centre_of("red") + Point{-4, 12};
    const Pixel plain = shown().at(face);
    EXPECT_EQ(shown().count(is_yellow), 0);
    click_at(face);
    EXPECT_THAT(studio().workspace().selection(), ElementsAre(entity_named(studio().workspace().setup(), "red")));
    EXPECT_EQ(text_in("properties/name"), "red");
    EXPECT_GT(shown().count(is_yellow), 100);
    EXPECT_GT(shown().at(face).g, plain.g + 15);
    screenshot("selected");
    click_at(centre_of("blue") + Point{-8, 12}, Qt::ControlModifier);
    EXPECT_EQ(studio().workspace().selection().size(), 2);
    press("Esc");
    EXPECT_THAT(studio().workspace().selection(), IsEmpty());
    click_at(face);
    click_at(nowhere);
    EXPECT_THAT(studio().workspace().selection(), IsEmpty());
    EXPECT_EQ(shown().count(is_yellow), 0);
    press("Ctrl+Down");
    press("Ctrl+Down");
    press("Ctrl+Up");
    EXPECT_EQ(text_in("properties/name"), "slab");
    press("Ctrl+A");
    EXPECT_EQ(studio().workspace().selection().size(), 4);
}

TEST_F(Window, PlaysPausesAndResets) {
    open_members(drifting);
    const Picture start = shown();
    click("play");
    EXPECT_EQ(text_in("play"), "Pause");
    wait_for([&] { return time() > 0.3; });
    click("play");
    const double paused = time();
    QTest::qWait(100);
    EXPECT_EQ(time(), paused);
    EXPECT_TRUE(is_red(shown().at(pixel_of({2 * paused + 0.1, 0.1, 0}))));
    click("reset");
    EXPECT_EQ(shown().bytes, start.bytes);
    for (const char* key : {"Alt+Space", "Shift+Space"}) {
        play_past(0);
        press(key);
        EXPECT_EQ(time(), 0);
        EXPECT_FALSE(studio().workspace().playback().playing());
    }
    press("A");
    EXPECT_TRUE(glows("velocity_arrows"));
    const Picture named = shown();
    click("names");
    EXPECT_NE(shown().bytes, named.bytes);
    press("T");
    EXPECT_EQ(shown().bytes, named.bytes);
}

TEST_F(Window, StepsChangesSpeedAndJumpsToEvents) {
    open_members(
        R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 5, 0]}, {"name": "floor", "shape": "ground"}])");
    click("step_forward");
    press(".");
    press(".");
    click("step_back");
    press(",");
    EXPECT_DOUBLE_EQ(time(), 1.0 / 60);
    click("next_event");
    EXPECT_NEAR(time(), 1, 1e-9);  // 4.9 m of free fall
    drag_along("time", 0.2, 0.7);
    press("[");
    EXPECT_NEAR(time(), 1, 1e-9);
    click("previous_event");
    EXPECT_EQ(time(), 0);
    press("]");
    EXPECT_EQ(text_in("clock"), "1.00 s");
    while (widget("slower").isEnabled()) click("slower");
    EXPECT_EQ(studio().workspace().playback().speed(), 0.05);
    while (widget("faster").isEnabled()) press(">");
    EXPECT_EQ(studio().workspace().playback().speed(), 10);
    press("<");
    click("faster");
    click("loop");
    play_past(3);
    wait_for([&] { return time() < 3; });
    EXPECT_TRUE(studio().workspace().playback().playing());
}

TEST_F(Window, ScrubbingGivesTheFirstPlaysBitsAndAnEditKeepsTheTime) {
    open_built_in("demo");
    play_past(0.2);
    press("Space");
    drag_along("time", 0.2, 0.5);
    const Snapshot first = studio().workspace().playback().now();
    drag_along("time", 0.5, 0.95);
    drag_along("time", 0.95, 0.5);
    EXPECT_EQ(studio().workspace().playback().now().bodies, first.bodies);

    select("red");
    type("properties/mass", "3");
    EXPECT_EQ(time(), first.time);
    EXPECT_NE(studio().workspace().playback().now().bodies, first.bodies);
    press("Ctrl+Z");
    EXPECT_EQ(studio().workspace().playback().now().bodies, first.bodies);
    add("sphere");
    EXPECT_EQ(time(), first.time);
}

TEST_F(Window, AThrowIsMarkedOnTheTimelineAndIsGoneAtReset) {
    open_members(
        R"("world": {"gravity": 0, "duration": 100}, "bodies": [{"name": "ball", "shape": "sphere", "radius": 1}])");
    const Scene before = studio().workspace().scene();
    const Point start = centre_of("ball");
    play_past(0);
    mouse_down(start);
    for (int i = 1; i <= 8; ++i) {
        mouse_move(start + Point{10.0 * i, 0});
        wait_for([&, then = time()] { return time() > then; });
    }
    mouse_up(start + Point{90, 0});
    press("Space");
    EXPECT_GT(centre_of("ball").x, start.x + 20);
    EXPECT_THAT(timeline_of(studio().workspace()).marks,
                testing::Contains(testing::Field(&Timeline::Mark::kind, Timeline::Mark::Kind::grab)));
    EXPECT_EQ(studio().workspace().scene(), before);
    click("reset");
    drag_along("time", 0.1, 0.5);
    EXPECT_THAT(timeline_of(studio().workspace()).marks, IsEmpty());
    EXPECT_EQ(studio().workspace().playback().now().bodies[0].pose.position, Vec3{});
}

TEST_F(Window, KeysNeverFireWhileAFieldIsTypedIn) {
    open_members(drifting);
    select("ball");
    click("properties/name");
    type_text("x w 6.a");
    for (const char* key : {"Home", "Delete"}) press(key);
    EXPECT_EQ(text_in("properties/name"), "w 6.a");
    for (const char* key : {"Alt+G", "Alt+S", "Alt+Space", "Ctrl+D", "Ctrl+T"}) press(key);
    EXPECT_FALSE(studio().workspace().playback().playing() || glows("wire") || glows("top_view") || glows("theme") ||
                 widget("undo").isEnabled());
    press("Esc");
    EXPECT_EQ(text_in("properties/name"), "ball");
    press("X");
    EXPECT_THAT(model().bodies, IsEmpty());
}

TEST_F(Window, EveryActionCanBeReachedByKeyboard) {
    open_built_in("demo");
    select("red");
    press("Ctrl+K");
    screenshot("finder");
    const auto& list = *widget("finder").findChild<QAbstractItemView*>();
    std::set<std::string> listed;
    for (int row = 0; row < list.model()->rowCount(); ++row)
        listed.insert(list.model()->index(row, 0).data(Qt::UserRole).toString().toStdString());
    std::set<std::string> keys;
    for (const ActionInfo& info : all_actions()) {
        EXPECT_EQ(listed.contains(info.id), state_of(studio().workspace(), info).enabled) << info.id;
        for (const std::string& key : info.keys)
            EXPECT_TRUE(!listed.contains(info.id) || keys.insert(key).second) << key;
        const auto is_on_any_laptop = [](const std::string& key) {
            return key != "Home" && key != "Delete" && !key.starts_with("Pg") && key != "Alt+Space";
        };
        EXPECT_TRUE(info.keys.empty() || std::any_of(info.keys.begin(), info.keys.end(), is_on_any_laptop)) << info.id;
    }
    type_text("sphere\n");
    EXPECT_EQ(text_in("properties/name"), "ball");

    press("Shift+A");
    screenshot("add");
    for (const char* key : {"Right", "Down", "Left", "Return"}) press(key);
    EXPECT_EQ(text_in("properties/name"), "box");
    press("F10");
    pick("Edit");
    screenshot("menus");
    pick("Delete");
    EXPECT_FALSE(entity_named(studio().workspace().setup(), "box"));
}

TEST_F(Window, TabGoesToEveryControlAndSpacePressesIt) {
    open_built_in("demo");
    select("red");
    std::set<const QWidget*> visited;
    while (visited.insert(QApplication::focusWidget()).second) QTest::keyClick(window().windowHandle(), Qt::Key_Tab);
    for (const QWidget* each : window().findChildren<QWidget*>()) {
        const bool is_control =
            each->inherits("QAbstractButton") || each->inherits("QLineEdit") || each->inherits("QComboBox");
        EXPECT_TRUE(!is_control || !each->isVisible() || !each->isEnabled() || visited.contains(each))
            << each->objectName().toStdString();
    }
    widget("wire").setFocus();
    press("Space");
    EXPECT_TRUE(glows("wire"));
    EXPECT_FALSE(studio().workspace().playback().playing());
}

TEST_F(Window, EveryControlHasANameAndATooltipAndUsersWordsStayText) {
    open_members(R"("title": "<b>Drift</b>", "notes": "<img src=x> & more", )" + drifting);
    EXPECT_EQ(text_in("title"), "<b>Drift</b>");
    int checked = 0;
    const auto check = [&] {
        settle();
        for (const QWidget* each : window().findChildren<QWidget*>()) {
            if (const auto* label = qobject_cast<const QLabel*>(each)) {
                EXPECT_EQ(label->textFormat(), Qt::PlainText);
            }
            const bool is_part = each->inherits("QScrollBar") || each->inherits("QHeaderView");
            const auto kinds = {"QAbstractButton", "QLineEdit",         "QComboBox",
                                "QAbstractSlider", "QAbstractItemView", "QPlainTextEdit"};
            if (!each->isVisible() || is_part ||
                std::none_of(kinds.begin(), kinds.end(), [&](const char* kind) { return each->inherits(kind); }))
                continue;
            EXPECT_FALSE(each->accessibleName().isEmpty() || each->toolTip().isEmpty())
                << each->metaObject()->className() << each->objectName().toStdString();
            const auto* button = qobject_cast<const QAbstractButton*>(each);
            EXPECT_FALSE(each->inherits("QToolButton") && button->icon().isNull()) << each->objectName().toStdString();
            ++checked;
        }
    };
    for (const char* id : {"ramp_and_pulley", "pipe", "cart"}) add(id);
    for (const char* name : {"block", "rope", "pipe", "rail", "ramp and pulley"}) {
        select(name);
        check();
    }
    click("add");
    check();
    press("Esc");
    for (const PanelInfo& panel : all_panels()) {
        studio().workspace().show(panel.id);
        window().findChild<QAction*>("names")->trigger();
        check();
        studio().workspace().hide(panel.dock);
    }
    EXPECT_GT(checked, 800);
}

TEST_F(Window, DrawsNothingWhileNothingChanges) {
    open_members(drifting);
    int drawn = 0;
    const QObject listener;
    QObject::connect(static_cast<QOpenGLWidget*>(&widget("viewport")), &QOpenGLWidget::frameSwapped, &listener,
                     [&] { ++drawn; });
    drag(nowhere, nowhere + Point{30, 0});
    wait_for([&] { return drawn > 0; });
    wait_for([&] {
        const int before = drawn;
        mouse_move(nowhere + Point{0, 1.0 * before});
        QTest::qWait(500);
        return drawn == before;
    });
}

// No computer reaches the end of this run, so the window answers while the solver is still at work.
TEST_F(Window, AnswersWhileTheSimulationIsFarBehind) {
    open_members(
        R"("world": {"duration": 1e9}, "bodies": [{"name": "bob", "shape": "sphere", "radius": 0.1, "position": [1, 0, 0]}],
        "links": [{"type": "spring", "ends": [[0, 0, 0], "bob"], "stiffness": 1000}])");
    QTest::mouseClick(&widget("time"), Qt::LeftButton);
    QTest::keyClick(window().windowHandle(), Qt::Key_W);
    wait_for([&] { return glows("wire") && time() > 0; });
    EXPECT_TRUE(studio().workspace().playback().busy());
    press("Shift+Space");
    EXPECT_EQ(time(), 0);
}

TEST_F(Window, ShowsThePictureThatRenderWrites) {
    open_members(drifting);
    const Picture picture = shown();
    static_cast<QOpenGLWidget&>(widget("viewport")).doneCurrent();
    EXPECT_LT(difference(picture, picture_of(studio().frame()), 8), 0.001);
}

class Program : public testing::Test, public Sandbox {
protected:
    /// Starts the demo, waits for a window of this name, and types a key into it.
    Finished type_into(const std::string& settings, const std::string& name, const std::string& key) const {
        return shell("export DISPLAY=" + qgetenv("DISPLAY").toStdString() + " XAUTHORITY='" +
                     qgetenv("XAUTHORITY").toStdString() + "'\n" + settings + " timeout 60 $FREEBODY & program=$!\n" +
                     "window=$(timeout 60 xdotool search --sync --onlyvisible --name '" + name + "')\n" +
                     "while xdotool windowfocus $window key " + key + " 2>/dev/null; do sleep 0.3; done\n" +
                     "wait $program");
    }
};

TEST_F(Program, OpensTheDemoAndQuits) {
    const Finished done = type_into("", "cubes.*Freebody", "ctrl+q");
    EXPECT_EQ(done.status, 0) << done.err;
}

TEST_F(Program, SaysSoWhenThereIsNoOpenGL) {
    const Finished done = type_into("QT_XCB_GL_INTEGRATION=none", "^Freebody$", "Escape");
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr("needs OpenGL"));
}

TEST_F(Program, SaysSoWhenTheDisplayIsNotOne) {
    const Finished done = shell("DISPLAY=nonsense $FREEBODY demo");
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr("cannot open a window"));
}

}  // namespace
}  // namespace freebody::test
