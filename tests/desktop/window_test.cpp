// The real window, on an X server, worked by mouse and keys.
#include <gmock/gmock.h>

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QToolButton>

#include "desktop/appearance.hpp"
#include "desktop/main_window.hpp"
#include "desktop/viewport.hpp"
#include "render/picture.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

class Window : public testing::Test {
protected:
    void SetUp() override {
        window.show();
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        ASSERT_TRUE(QTest::qWaitFor([this] { return viewport->isValid(); }));
    }

    QToolButton* button(const char* id) const { return window.findChild<QToolButton*>(id); }
    void click(const char* id) const { QTest::mouseClick(button(id), Qt::LeftButton); }
    void press(int key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.windowHandle(), static_cast<Qt::Key>(key), modifiers);
    }
    void drag(Qt::MouseButton held, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mousePress(viewport, held, modifiers, {200, 200});
        QMouseEvent move(QEvent::MouseMove, QPointF(260, 230), QPointF(), Qt::NoButton, held, modifiers);
        QApplication::sendEvent(viewport, &move);
        QTest::mouseRelease(viewport, held, modifiers, {260, 230});
    }
    double time() const { return studio.playback().now().time; }
    bool plays_past(double moment) const {
        return QTest::qWaitFor([&] { return time() > moment; }, 20000);
    }

    Picture shown() const {
        const QImage image = viewport->grabFramebuffer().convertToFormat(QImage::Format_RGB888);
        Picture picture{image.width(), image.height()};
        for (int y = 0; y < image.height(); ++y) {
            picture.bytes.insert(picture.bytes.end(), image.scanLine(y), image.scanLine(y) + 3 * image.width());
        }
        return picture;
    }

    Studio studio = studio_of(R"("title": "<b>Drift</b>", "notes": "<img src=x> & more", )" + drifting);
    MainWindow window{studio, "drift.json"};
    QOpenGLWidget* viewport = window.findChild<QOpenGLWidget*>("viewport");
};

TEST_F(Window, PlaysPausesAndResetsByItsButtons) {
    const Picture start = shown();
    click("play");
    EXPECT_EQ(button("play")->text(), "Pause");
    ASSERT_TRUE(plays_past(0.5));
    click("play");
    const double paused = time();
    QTest::qWait(100);
    EXPECT_EQ(time(), paused);
    EXPECT_EQ(button("play")->accessibleName(), "Play");
    EXPECT_TRUE(is_red(shown().at(project(camera_of(studio), {2 * paused + 0.1, 0.1, 0}).value())));
    click("reset");
    EXPECT_EQ(shown().bytes, start.bytes);
}

TEST_F(Window, PlaysAndResetsByItsKeys) {
    for (const Qt::KeyboardModifier modifier : {Qt::AltModifier, Qt::ShiftModifier}) {
        press(Qt::Key_Space);
        ASSERT_TRUE(plays_past(0));
        press(Qt::Key_Space, modifier);
        EXPECT_EQ(time(), 0);
        EXPECT_FALSE(studio.playback().playing());
    }
    press(Qt::Key_A);
    EXPECT_TRUE(studio.overlays().velocity_arrows);
    EXPECT_TRUE(button("velocity_arrows")->isChecked());
    press(Qt::Key_Greater);
    EXPECT_EQ(studio.playback().speed(), 2);
    press(Qt::Key_F1);
    EXPECT_TRUE(window.findChild<QDialog*>("key_sheet")->isVisible());
}

TEST_F(Window, OrbitsPansAndZoomsAndGoesHome) {
    shown();
    const Orbit home = orbit_of(studio);
    drag(Qt::LeftButton);
    EXPECT_LT(orbit_of(studio).yaw, home.yaw);
    press(Qt::Key_Home);
    EXPECT_EQ(orbit_of(studio), home);
    for (const auto& [held, modifier] :
         {std::pair{Qt::MiddleButton, Qt::NoModifier}, {Qt::LeftButton, Qt::ShiftModifier}}) {
        drag(held, modifier);
        EXPECT_LT(orbit_of(studio).target.x, home.target.x);
        press(Qt::Key_Slash, Qt::AltModifier);
        EXPECT_EQ(orbit_of(studio), home);
    }
    drag(Qt::RightButton);
    EXPECT_GT(orbit_of(studio).distance, home.distance);
    click("reset_view");
    QWheelEvent wheel({300, 300}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(viewport, &wheel);
    EXPECT_LT(orbit_of(studio).distance, home.distance);
}

TEST_F(Window, DrawsNothingWhileNothingChanges) {
    int drawn = 0;
    const QObject listener;
    QObject::connect(viewport, &QOpenGLWidget::frameSwapped, &listener, [&] { ++drawn; });
    drag(Qt::LeftButton);
    ASSERT_TRUE(QTest::qWaitFor([&] { return drawn > 0; }));
    const auto stays_still = [&] {
        const int before = drawn;
        QTest::qWait(400);
        return drawn == before;
    };
    EXPECT_TRUE(QTest::qWaitFor(stays_still, 10000));
}

TEST_F(Window, ShowsThePictureThatRenderWrites) {
    const Picture picture = shown();
    viewport->doneCurrent();
    EXPECT_LT(difference(picture, picture_of(studio.frame()), 8), 0.001);
}

TEST_F(Window, NamesEveryButtonAndKeepsTheScenesWordsAsText) {
    const auto buttons = window.findChildren<QToolButton*>();
    EXPECT_GE(buttons.size(), 3);
    for (const QToolButton* each : buttons) {
        EXPECT_FALSE(each->accessibleName().isEmpty() || each->toolTip().isEmpty() || each->icon().isNull());
    }
    EXPECT_EQ(window.findChild<QLabel*>("title")->text(), "<b>Drift</b>");
    for (const QLabel* label : window.findChildren<QLabel*>()) EXPECT_EQ(label->textFormat(), Qt::PlainText);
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

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    freebody::apply_theme();
    return freebody::choose_opengl() ? RUN_ALL_TESTS() : 1;
}
