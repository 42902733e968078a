// What is kept of a scene, for how long, and what happens where it cannot be.
#include "analysis/analysis.hpp"
#include "keeping/user.hpp"
#include "scene/edit/entities.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

using Kept = User;

constexpr const char* cart_table = "t (s);x (cm)\n1;2,5\n2;3,5\n3;5,5\n4;6,5\n";

TEST_F(Kept, AllOfALabsNotebookIsThereInALaterVisit) {
    start_on("labs/atwood");
    type("lesson", "prediction", "Between the \"two\" weights\n");
    type("lesson", "value m2", "1.75 kg");
    type("report", "author", "Zoë");
    shown().notebook().sketches["blue.vy"] = {{0, 0}, {1, 2}, {no_number, no_number}, {2, 1}};
    shown().notebook().guesses[1] = {{0, 1, 0}, {0, -0.5, 0}};
    type("sweep", "run");
    const Dataset swept = *shown().part<Analysis>().sweep.sheet.data;
    import_table(cart_table);
    type("data", "fit", "linear");
    studio->keep();

    start_on("demo");
    answer("Not now");
    go_to("labs/atwood");
    EXPECT_THAT(shown().message().text, HasSubstr("as you left it"));
    EXPECT_EQ(text_in("lesson", "prediction"), "Between the \"two\" weights\n");
    EXPECT_EQ(text_in("lesson", "value m2"), "1.75 kg");
    EXPECT_EQ(text_in("report", "author"), "Zoë");
    const std::vector<ChartPoint>& sketch = shown().notebook().sketches.at("blue.vy");
    EXPECT_TRUE(sketch.size() == 4 && sketch[1] == (ChartPoint{1, 2}) && std::isnan(sketch[2].x));
    EXPECT_THAT(shown().notebook().guesses.at(1), ElementsAre(Vec3{0, 1, 0}, Vec3{0, -0.5, 0}));
    const SweepState& sweep = shown().part<Analysis>().sweep;
    EXPECT_EQ(sweep.sheet.data->columns.at(1).values, swept.columns.at(1).values);
    EXPECT_FALSE(sweep.stale);
    EXPECT_THAT(text_in("sweep", "result"), HasSubstr("g = 9.8 "));
    EXPECT_EQ(text_in("data", "result"), "slope = 1.40 ± 0.14 cm/s");
}

TEST_F(Kept, OneLabsDataStaysOutOfTheNextLabsReport) {
    start_on("labs/atwood");
    import_table(cart_table);
    EXPECT_THAT(text_in("report", "contents"), HasSubstr("your data"));
    go_to("labs/pendulum");
    EXPECT_THAT(text_in("report", "contents"), Not(HasSubstr("your data")));
}

TEST_F(Kept, LookingAtScenesStoresNothing) {
    start_on("demo");
    for (const char* id : {"labs/atwood", "puzzles/01-first-shot", "island"}) go_to(id);
    press("new");
    reload();
    studio->keep();
    EXPECT_THAT(storage->keys(), ElementsAre());
}

TEST_F(Kept, ANewSceneHasNoFileAndTheOldOneStays) {
    for (const bool browser : {true, false}) {
        in_browser = browser;
        storage = std::make_shared<TightStorage>();
        start_on(empty_scene(), "");
        press("add_box");
        save("/home/first.freebody");
        press("add_box");
        press("new");
        press("add_sphere");
        EXPECT_EQ(save("/home/second.freebody"), "/home/second.freebody");
        reload();
        press("back");
        EXPECT_EQ(bodies(), 2);
        EXPECT_TRUE(has_unsaved_work(shown()));
    }
}

TEST_F(Kept, ADownloadIsNeverCalledSavedAndTheCopyStays) {
    start_on("demo");
    press("new");
    press("add_box");
    save("mine.freebody");
    EXPECT_THAT(shown().message().text, Not(HasSubstr("Saved")));
    start_on("demo");
    EXPECT_THAT(asked<Ask>().value_or(Ask{}).detail, HasSubstr("mine.freebody"));
    type("your_work", "open " + listed().find("mine.freebody")->second);
    EXPECT_EQ(bodies(), 1);
}

TEST_F(Kept, AFileOpensAsItWasSavedWithItsNotesAndAnyChangesSince) {
    for (const bool browser : {true, false}) {
        in_browser = browser;
        const std::string folder = browser ? "" : "/home/";
        storage = std::make_shared<TightStorage>();
        start_on(empty_scene(), "");
        press("add_box");
        type("report", "conclusion", "Noted");
        save(folder + "one.freebody");
        press("add_box");
        save(folder + "two.freebody", "save_as");
        press("add_box");
        studio->keep();

        start_on("demo");
        answer("Not now");
        open(folder + "one.freebody");
        EXPECT_EQ(bodies(), 1);
        EXPECT_EQ(text_in("report", "conclusion"), "Noted");
        open(folder + "two.freebody");
        EXPECT_EQ(bodies(), 3);
        EXPECT_TRUE(has_unsaved_work(shown()));
        EXPECT_EQ(text_in("report", "conclusion"), "Noted");
    }
}

TEST_F(Kept, AFileThatWasChangedElsewhereOpensAsItNowIsAndLosesNothing) {
    in_browser = false;
    start_on(read_scene(R"({"freebody": 2, "title": "Old"})").scene, "/home/a.freebody");
    press("add_box");
    type("report", "conclusion", "Noted");
    studio->keep();
    start_on(read_scene(R"({"freebody": 2, "title": "New"})").scene, "/home/a.freebody");
    EXPECT_EQ(bodies(), 0);
    EXPECT_EQ(text_in("report", "conclusion"), "Noted");
    answer("Carry on");
    EXPECT_EQ(title(), "Old");
    EXPECT_EQ(bodies(), 1);
}

TEST_F(Kept, TwoFilesOfOneNameShareNothing) {
    start_on("demo");
    files["lab.freebody"] = R"({"freebody": 2, "title": "Week 1"})";
    open("lab.freebody");
    type("report", "conclusion", "First");
    files["lab.freebody"] = R"({"freebody": 2, "title": "Week 2"})";
    open("lab.freebody");
    EXPECT_EQ(text_in("report", "conclusion"), "");
}

TEST_F(Kept, TwoTabsNeverWriteOverEachOther) {
    start_on("labs/atwood");
    type("lesson", "prediction", "Shared");
    studio->keep();
    Studio first = std::move(*studio);
    start_on("labs/atwood");
    type("lesson", "prediction", "Second tab");
    studio->keep();
    for (const char* text : {"First", "First tab"}) {
        set_field(first, "lesson", "prediction", text);
        first.keep();
    }
    EXPECT_THAT(first.workspace().message().text, HasSubstr("Both versions are kept"));
    start_on("demo");
    std::vector<std::string> predictions;
    for (const auto& [name, id] : listed()) {
        if (name != "Atwood machine") continue;
        type("your_work", "open " + id);
        predictions.push_back(text_in("lesson", "prediction"));
        const bool is_marked = text_in("your_work", "about " + id).find("second version") != std::string::npos;
        EXPECT_EQ(is_marked, predictions.back() == "First tab");
    }
    EXPECT_THAT(predictions, testing::UnorderedElementsAre("First tab", "Second tab"));
}

TEST_F(Kept, TheOfferToCarryOnIsMadeUntilItIsAnswered) {
    start_on("labs/atwood");
    type("lesson", "prediction", "Mine");
    studio->keep();
    for (int visit = 0; visit < 2; ++visit) {
        start_on("demo");
        EXPECT_TRUE(asked<Ask>());
        reload();
        studio->keep();
    }
    start_on("demo");
    answer("Not now");
    start_on("demo");
    EXPECT_FALSE(asked<Ask>());
}

TEST_F(Kept, OnlyItsOwnerDiscardsIt) {
    start_on("labs/atwood");
    type("lesson", "prediction", "Mine");
    type("lesson", "value m2", "1.75 kg");
    import_table(cart_table);
    press("start_afresh");
    answer("Cancel");
    EXPECT_EQ(text_in("lesson", "prediction"), "Mine");
    press("start_afresh");
    answer("Discard");
    EXPECT_EQ(text_in("lesson", "prediction"), "");
    EXPECT_EQ(shown().scene(), load_scene("labs/atwood").scene);
    studio->keep();
    EXPECT_THAT(storage->keys(), ElementsAre());

    press("new");
    press("add_box");
    go_to("labs/atwood");
    type("your_work", "discard " + listed().find("Untitled")->second);
    answer("Discard");
    reload();
    EXPECT_THAT(listed(), ElementsAre(Key("Atwood machine")));
}

TEST_F(Kept, WithNoRoomItSaysSoKeepsWhatItCanAndAsksBeforeQuitting) {
    storage->room = 5000;
    start_on("labs/atwood");
    type("lesson", "prediction", "Mine");
    std::string table = "t,x\n";
    for (int i = 0; i < 1000; ++i) table += std::to_string(i) + ",10\n";
    import_table(table);
    studio->keep();
    EXPECT_THAT(studio->keeping_trouble(), HasSubstr("there is no room"));
    go_to("demo");
    press("quit");
    answer("Cancel");
    press("back");
    EXPECT_EQ(shown().part<Analysis>().data.sheet.data->rows(), 1000);

    storage->room = std::string::npos;
    studio->keep();
    EXPECT_EQ(studio->keeping_trouble(), "");
    press("quit");
    EXPECT_TRUE(asked<Quit>());
}

TEST_F(Kept, WithNoLastingStorageAReloadStillFindsIt) {
    storage->room = 0;
    start_on("labs/atwood");
    type("lesson", "prediction", "Mine");
    press("edit");
    go_to("demo");
    for (int again = 0; again < 2; ++again) reload();
    go_to("labs/atwood");
    EXPECT_EQ(text_in("lesson", "prediction"), "Mine");
    studio->keep();
    EXPECT_NE(studio->keeping_trouble(), "");
}

TEST_F(Kept, WhatCannotBeReadIsLeftAsItIs) {
    const std::map<std::string, std::string> texts{{"notebook.1", R"({"freebody_notebook": 2})"},
                                                   {"notebook.2", "{torn"},
                                                   {"notebook.3", R"({"freebody_notebook": 1, "built_in": "/etc/a"})"}};
    for (const auto& [key, text] : texts) storage->write(key, text);
    start_on("labs/atwood");
    type("lesson", "prediction", "Mine");
    reload();
    EXPECT_THAT(text_in("your_work", "unreadable 0"), HasSubstr("newer Freebody"));
    for (const auto& [key, text] : texts) EXPECT_EQ(storage->read(key), text);
}

}  // namespace
}  // namespace freebody::test
