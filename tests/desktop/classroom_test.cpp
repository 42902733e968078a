// The gallery and an assignment, from setting it to marking a class.
#include <QApplication>
#include <QClipboard>

#include "desktop/driver.hpp"
#include "lab/assigning.hpp"
#include "lab/measures.hpp"
#include "scene/number.hpp"
#include "workspace/files.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;
using InClass = Driver;

TEST_F(InClass, ALabIsFoundPredictedPlayedAndExplained) {
    open_built_in("demo");
    click("labs");
    screenshot("gallery");
    click("gallery/search");
    type_text("atwood");
    EXPECT_EQ(find("gallery/labs/projectile"), nullptr);
    click("gallery/labs/atwood");
    EXPECT_THAT(text_in("lesson/question"), HasSubstr("tension"));
    EXPECT_EQ(find("lesson/derivation"), nullptr);
    type("lesson/value m2", "2000 g");
    click("play");
    wait_for([&] { return find("lesson/derivation") != nullptr; });
    settle();
    screenshot("explained");
    EXPECT_THAT(words_in("lesson/"), HasSubstr("simulation 3.267 m/s²"));  // g / 3
}

TEST_F(InClass, ALabIsSharedAsAWebPageWithItsChanges) {
    open_built_in("labs/atwood");
    studio().session().files.page = [] {
        return R"(<title data-own=""></title><script id="opening" type="application/json" data-own=""></script>)";
    };
    type("lesson/value m2", "1.75 kg");
    click("share");
    screenshot("share");
    EXPECT_EQ(find("share/link"), nullptr);
    click("share/page");
    choose_file("for class");
    EXPECT_THAT(read("for class.html"), testing::AllOf(HasSubstr(">Atwood machine – Freebody<"), HasSubstr("1.75 kg")));
    EXPECT_EQ(find("share/page"), nullptr);
}

TEST_F(InClass, AStudentTypesTheirNameAtOnceAndReachesTheAnswerInOneClick) {
    const Scene scene = make_assignment(load_scene("labs/atwood").scene, {{{"m2", "1.2", "2"}}, {"blue.vy"}});
    open(scene);
    settle();
    const QPoint place = find("lesson/answer m2")->pos();
    type_text("Ada Ride");
    type("lesson/answer m2", "1.5");
    EXPECT_THAT(text_in("lesson/code"), HasSubstr("Ada Ride: "));
    EXPECT_EQ(find("lesson/answer m2")->pos(), place);
    EXPECT_EQ(studio().workspace().scene().root.elements_at("instruments"), scene.root.elements_at("instruments"));
    screenshot("named");
}

TEST_F(InClass, AMysteryMassIsSetAnsweredByThirtyAndMarked) {
    open_built_in("demo");
    click("labs");
    click("gallery/labs/atwood");
    click("assignments");
    click("assignments/hide m2");
    type("assignments/min m2", "1.2");
    click("assignments/show acceleration");
    screenshot("setting");
    click("assignments/save");
    choose_file("mystery");
    EXPECT_LE(actions(), 9);

    press("Ctrl+O");
    choose_file("mystery.freebody");
    EXPECT_EQ(find("lesson/value m2"), nullptr);
    constexpr int students = 30;
    const auto is_careless = [](int student) { return student % 5 == 0; };
    QString codes;
    for (int student = 1; student <= students; ++student) {
        type("lesson/student", "Student " + std::to_string(student));
        const double a = *measure(studio().workspace().setup()).results.at(0).value;
        const double mass = (9.8 + a) / (9.8 - a);  // against 1 kg
        type("lesson/answer m2", format_rounded(is_careless(student) ? 1.1 * mass : mass, 3));
        click("lesson/copy code");
        codes += QApplication::clipboard()->text() + "\n";
    }
    screenshot("answered");

    click("assignments");
    QApplication::clipboard()->setText(codes);
    click("assignments/codes");
    press("Ctrl+V");
    EXPECT_EQ(text_in("assignments/summary"), "Marked: 30. All right: 24.");
    screenshot("marked");
    click("assignments/save marks");
    choose_file("marks");
    const std::vector<Row> rows = rows_of(read("marks.csv"));
    ASSERT_EQ(std::ssize(rows), students);
    for (int student = 1; student <= students; ++student) {
        const Row& row = rows[student - 1];
        EXPECT_EQ(row.at("student"), "Student " + std::to_string(student));
        EXPECT_EQ(row.at("score"), is_careless(student) ? "0" : "1");
        EXPECT_NEAR(std::stod(row.at("m2 true")), 1.6, 0.4);
    }
}

}  // namespace
}  // namespace freebody::test
