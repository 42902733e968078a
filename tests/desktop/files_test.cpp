// No work is lost: saving, opening, crashes and imports.
#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <filesystem>

#include <QTest>

#include "desktop/driver.hpp"
#include "scene/edit/entities.hpp"
#include "studio/scenes.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Saving : public Driver {
protected:
    void drop(const std::string& name) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path(name).c_str())});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QApplication::sendEvent(&window(), &dropped);
        settle();
    }

    /// Long enough for the window to keep its work by itself.
    static void pause() { QTest::qWait(2 * keeping_delay); }

    void write_model() const {
        write("sign.obj",
              "mtllib paint.mtl\nv -1 0 0\nv 0 0 0\nv 1 0 0\nv -1 1 0\nv 0 1 0\nv 1 1 0\nusemtl left\nf 1 2 5 "
              "4\nusemtl right\nf 2 3 6 5\n");
        write("paint.mtl", "newmtl left\nKd 1 0 0\nnewmtl right\nKd 0 0 1\n");
    }

    const std::string ball = R"({"freebody": 2, )" + drifting + "}";
};

TEST_F(Saving, SavesOpensAndRemembersFiles) {
    open(empty_scene());
    click("cube");
    EXPECT_THAT(text_in("title"), HasSubstr("•"));
    click("save");
    screenshot("save");
    choose_file("first");
    EXPECT_EQ(text_in("title"), "first.freebody");
    click("properties/mass");
    type_text("5");
    press("Ctrl+S");
    EXPECT_THAT(read("first.freebody"), HasSubstr(R"("mass": 5)"));
    EXPECT_THAT(files(), ElementsAre("first.freebody"));

    write("second.freebody", ball);
    click("open");
    choose_file("second.freebody");
    EXPECT_EQ(studio().workspace().setup().names.bodies[0], "ball");
    open(empty_scene());
    click("more");
    for (const char* entry : {"File", "Open recent", "first.freebody"}) pick(entry);
    EXPECT_EQ(body("cube").mass, 5);
    drop("second.freebody");
    EXPECT_EQ(studio().workspace().setup().names.bodies[0], "ball");
}

TEST_F(Saving, QuittingOffersToSaveChanges) {
    open(empty_scene());
    click("cube");
    const Scene work = studio().workspace().scene();
    const std::function<void()> ways[] = {[&] { press("Ctrl+Q"); }, [&] { window().close(); }};
    for (const auto& leave : ways) {
        leave();
        settle();
        screenshot("question");
        click("answer/Cancel");
        EXPECT_EQ(studio().workspace().scene(), work);
    }
    press("Ctrl+Q");
    click("answer/Save");
    press("Esc");
    EXPECT_TRUE(window().isVisible());
    press("Ctrl+Q");
    click("answer/Save");
    choose_file("kept.freebody");
    EXPECT_FALSE(window().isVisible());
    EXPECT_EQ(read_scene(read("kept.freebody")).scene, work);
}

TEST_F(Saving, AFileThatFailsToOpenLeavesTheSceneAsItWas) {
    open(empty_scene());
    click("cube");
    const Scene work = studio().workspace().scene();
    const std::pair<const char*, const char*> faults[] = {
        {"{\"freebody\": 2,\n\"bodies\": [}", "line 2"},
        {"", "empty"},
        {R"({"freebody": 2, "bodies": [{"name": "<b>a", "shape": "cube"}]})", "<b>a"}};
    for (const auto& [text, said] : faults) {
        write("bad.freebody", text);
        press("Ctrl+O");
        choose_file("bad.freebody");
        EXPECT_THAT(words_in("question"), testing::AllOf(HasSubstr("bad.freebody"), HasSubstr(said)));
        click("answer/OK");
        EXPECT_EQ(studio().workspace().scene(), work);
    }
    drop("missing.freebody");
    click("answer/OK");
    press("Ctrl+Z");
    EXPECT_EQ(studio().workspace().scene(), empty_scene());
}

TEST_F(Saving, ASaveThatFailsSaysSoAndTheWorkStaysUnsaved) {
    open(empty_scene(), path("gone/work.freebody").string());
    click("cube");
    press("Ctrl+Q");
    click("answer/Save");
    EXPECT_THAT(words_in("question"), HasSubstr("cannot be saved"));
    click("answer/OK");
    EXPECT_THAT(text_in("title"), HasSubstr("•"));
}

TEST_F(Saving, WorkIsOfferedBackAfterACrash) {
    write("work.freebody", ball);
    open(read_scene(ball).scene, path("work.freebody").string());
    click("cube");
    const Scene work = studio().workspace().scene();
    pause();

    open(empty_scene());
    EXPECT_THAT(words_in("question"), HasSubstr("work.freebody"));
    click("answer/Carry on");
    EXPECT_EQ(studio().workspace().scene(), work);
    EXPECT_EQ(read("work.freebody"), ball);

    open(read_scene(ball).scene, path("work.freebody").string());
    EXPECT_EQ(studio().workspace().scene(), work);
    press("Ctrl+S");
    EXPECT_EQ(read_scene(read("work.freebody")).scene, work);
    pause();
    open(empty_scene());
    EXPECT_EQ(find("question"), nullptr);
}

TEST_F(Saving, AModelComesInWithItsColoursAndTravelsInTheScene) {
    write_model();
    open(empty_scene());
    click("add");
    click("import_scenery");
    choose_file("sign.obj");
    type("properties/scale.y", "2");
    press("Esc");
    screenshot("model");
    press("Ctrl+S");
    choose_file("signed.freebody");
    for (const char* name : {"sign.obj", "paint.mtl"}) std::filesystem::remove(path(name));
    open(read_scene(read("signed.freebody")).scene);
    EXPECT_TRUE(is_red(shown().at(pixel_of({-0.5, 1.5, 0}))));
    EXPECT_TRUE(is_blue(shown().at(pixel_of({0.5, 1.5, 0}))));
    EXPECT_TRUE(model().bodies.empty());
}

TEST_F(Saving, AModelCanBeTheLookOfABody) {
    write_model();
    open(empty_scene());
    click("cube");
    const Model before = model();
    click("add");
    click("import_look");
    choose_file("sign.obj");
    press("Esc");
    EXPECT_TRUE(is_red(shown().at(pixel_of({-0.25, -0.25, 0}))));
    EXPECT_TRUE(is_blue(shown().at(pixel_of({0.25, -0.25, 0}))));
    EXPECT_EQ(model(), before);
}

TEST_F(Saving, ABrokenModelGetsAMessageWithItsLine) {
    write("broken.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n\nf 1 2 7\n");
    open(empty_scene());
    drop("broken.obj");
    screenshot("broken");
    EXPECT_THAT(text_in("message"), testing::AllOf(HasSubstr("broken.obj"), HasSubstr("line 5")));
    EXPECT_EQ(studio().workspace().scene(), empty_scene());
}

}  // namespace
}  // namespace freebody::test
