// The window keeps what a person has made, through changes of mode, a crash and the next start.
#include <QDir>
#include <array>
#include <fstream>

#include "desktop/driver.hpp"
#include "desktop/storage.hpp"
#include "scene/edit/entities.hpp"

namespace freebody::test {
namespace {

class KeptInTheWindow : public Driver {
protected:
    static constexpr std::array modes{ModeKind::editor, ModeKind::lesson, ModeKind::level, ModeKind::island};

    void find_action(const std::string& words) {
        press("Ctrl+K");
        type_text(words);
        press("Enter");
    }

    void choose_card(const std::string& keys, const std::string& card) {
        press(keys);
        click(card);
    }

    void visit(ModeKind mode) {
        if (mode == ModeKind::editor) find_action("Demo");
        if (mode == ModeKind::lesson) choose_card("Ctrl+L", "gallery/labs/two-carts");
        if (mode == ModeKind::level) choose_card("Ctrl+P", "levels/puzzles/01-first-shot 0");
        if (mode == ModeKind::island) press("Ctrl+I");
    }

    void work(ModeKind mode) {
        if (mode == ModeKind::editor) type("scene/title", "Mine");
        if (mode == ModeKind::lesson) type("lesson/value v", "1.05 m/s");
        if (mode == ModeKind::level) type("level/value speed", "7.25");
        find_action("Lab report");
        type("report/author", author_in(mode));
        click("close_dialog");
    }

    void expect_work(ModeKind mode) {
        ASSERT_TRUE(studio().workspace().is_in(mode));
        EXPECT_EQ(studio().workspace().notebook().author, author_in(mode));
        constexpr std::array fields{"scene/title", "lesson/value v", "level/value speed"};
        constexpr std::array texts{"Mine", "1.05 m/s", "7.25"};
        const auto index = static_cast<std::size_t>(mode);
        if (index < fields.size()) {
            EXPECT_EQ(text_in(fields[index]), texts[index]);
        }
    }

    static std::string author_in(ModeKind mode) { return "Author " + std::to_string(static_cast<int>(mode)); }
};

TEST_F(KeptInTheWindow, FromEachModeToEachOtherAndBackAndAfterACrash) {
    open_built_in("demo");
    for (const ModeKind mode : modes) {
        visit(mode);
        work(mode);
    }
    QTest::qWait(2 * keeping_delay);  // a crash may take what is newer
    for (std::size_t from = 0; from < modes.size(); ++from) {
        open_built_in("labs/lift");
        if (find("question") != nullptr) click("answer/Not now");
        visit(modes[from]);
        expect_work(modes[from]);
        for (std::size_t to = from + 1; to < modes.size(); ++to) {
            visit(modes[to]);
            expect_work(modes[to]);
            click("back");
            expect_work(modes[from]);
        }
    }
}

TEST_F(KeptInTheWindow, ADraftOfTheFirstReleaseIsOfferedAndThenSavedToItsFile) {
    const QString folder = data_folder() + "/autosave";
    QDir().mkpath(folder);
    std::ofstream(folder.toStdString() + "/a.draft")
        << R"({"path":")" << path("old.freebody").string() << "\"}\n"
        << R"({"freebody": 2, "bodies": [{"name": "crate", "shape": "box"}]})";
    open(empty_scene());
    EXPECT_THAT(words_in("question"), testing::HasSubstr("old.freebody"));
    click("answer/Carry on");
    press("Ctrl+S");
    EXPECT_THAT(read("old.freebody"), testing::HasSubstr("crate"));
    EXPECT_TRUE(QDir(folder).isEmpty());
}

}  // namespace
}  // namespace freebody::test
