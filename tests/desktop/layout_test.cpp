// Each mode looks like what it is, and a slip of the hand costs nothing.
#include <QAbstractButton>
#include <QRadioButton>
#include <algorithm>

#include "desktop/driver.hpp"
#include "game/game.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

class Layouts : public Driver {
protected:
    void open_on_a_chromebook(const std::string& id) {
        open_built_in(id);
        window().resize(1366, 641);
        wait_for([&] { return widget("header").width() == 1366; });
        settle();
    }

    std::ptrdiff_t controls() const {
        const QList<QWidget*> all = window().findChildren<QWidget*>();
        return std::count_if(all.begin(), all.end(), [](const QWidget* part) {
            return part->isVisible() && (part->focusPolicy() & Qt::TabFocus) != 0 && part->focusProxy() == nullptr;
        });
    }

    bool is_lit(const std::string& name) const { return qobject_cast<QAbstractButton*>(&widget(name))->isChecked(); }
};

TEST_F(Layouts, ALabOpensOnItsExperimentWithFewControls) {
    open_on_a_chromebook("labs/collisions");
    screenshot("layout-lab");
    EXPECT_LE(controls(), 25);
    EXPECT_GT(widget("viewport").height(), 500);
    for (const char* name : {"lesson/question", "lesson/slider v", "play", "next_event", "report", "assignments"})
        EXPECT_EQ(widget(name).visibleRegion().boundingRect(), widget(name).rect()) << name;
    expect_legible("lab");
    click("more_tools");
    for (const char* tab : {"tab/instruments", "tab/graphs", "tab/sweep"}) {
        click(tab);
        expect_legible(tab);
    }
    screenshot("layout-lab-tools");
    click("edit");
    for (const char* tab : {"tab/scene", "tab/parameters", "tab/properties"}) {
        click(tab);
        select("red");
        expect_legible(tab);
    }
    screenshot("layout-editor");
    click("lesson");
    type("lesson/value v", "1.05 m/s");
    choose("places", "Your work");
    EXPECT_NE(find("your_work/about"), nullptr);
    screenshot("layout-your-work");
}

TEST_F(Layouts, ALevelAndTheIslandFillTheWindowAndLeadToTheEditorAndBack) {
    for (const auto& [id, way_back] :
         {std::pair("puzzles/01-first-shot", "play_level"), std::pair("island", "visit")}) {
        open_on_a_chromebook(id);
        click("edit");
        EXPECT_TRUE(widget("add").isEnabled());
        click(way_back);
        EXPECT_EQ(widget("viewport").width(), 1366);
        EXPECT_GT(widget("viewport").height(), 550);
        EXPECT_EQ(find("new"), nullptr);
        expect_legible(id);
        screenshot(std::string("layout-") + way_back);
        click("more_tools");
        click("tab/instruments");
        EXPECT_NE(find("instruments/"), nullptr);
    }
}

TEST_F(Layouts, HomeResetsTheViewFromASliderAndTheTimeline) {
    open_built_in("labs/atwood");
    const Scene before = studio().workspace().scene();
    for (const char* name : {"lesson/slider m2", "time", "play"}) {
        press("-");
        ASSERT_TRUE(studio().workspace().viewpoint().moved);
        widget(name).setFocus();
        press("Home");
        EXPECT_FALSE(studio().workspace().viewpoint().moved) << name;
    }
    EXPECT_EQ(studio().workspace().scene(), before);
}

TEST_F(Layouts, BackspaceJustAfterTypingDeletesNoBody) {
    open_built_in("demo");
    select("red");
    type("properties/mass", "22");
    press("Backspace");
    EXPECT_TRUE(entity_named(studio().workspace().setup(), "red"));
    click_at(centre_of("blue"));
    press("Backspace");
    EXPECT_FALSE(entity_named(studio().workspace().setup(), "blue"));
}

TEST_F(Layouts, ASlipSpendsNoShotNorDoesADragThatComesBack) {
    open_built_in("puzzles/01-first-shot");
    const Point ball = centre_of("ball");
    const auto shots = [&] { return studio().workspace().part<Sitting>().shots; };
    drag(ball, ball + Point{8, -8});
    mouse_down(ball);
    mouse_move(ball + Point{90, -60});
    mouse_up(ball + Point{3, 0});
    EXPECT_EQ(shots(), 0);
    EXPECT_EQ(text_in("level/value speed"), "6");
    drag(ball, ball + Point{90, -60});
    EXPECT_EQ(shots(), 1);
    EXPECT_NE(qobject_cast<QRadioButton*>(find("level/goal 1")), nullptr);
}

TEST_F(Layouts, ALitButtonTurnsOffButItsKeyLeavesItOn) {
    open_built_in("demo");
    for (const auto& [name, key] : {std::pair("rotate", "Y"), std::pair("top_view", "6")}) {
        for (int i = 0; i < 2; ++i) press(key);
        EXPECT_TRUE(is_lit(name));
        click(name);
        EXPECT_FALSE(is_lit(name));
    }
}

}  // namespace
}  // namespace freebody::test
