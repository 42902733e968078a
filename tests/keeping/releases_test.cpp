// Work that a release kept in the browser opens whole.
#include "keeping/user.hpp"
#include "scene/file/json.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

class Released : public User {
protected:
    void store(const std::string& file) {
        const Value all = parse_json(read_file(FREEBODY_FORMATS "/" + file));
        for (const Member& member : *all.object())
            storage->write(member.key.substr(member.key.find('.') + 1), *member.value.text());
    }

    void expect_the_atwood_lab_is_done() {
        EXPECT_EQ(text_in("lesson", "prediction"), "Between the two weights");
        EXPECT_EQ(text_in("lesson", "value m2"), "1.75 kg");
        EXPECT_EQ(text_in("report", "author"), "Zoë");
        EXPECT_EQ(text_in("report", "conclusion"), "It was between them");
        EXPECT_THAT(text_in("sweep", "result"), testing::HasSubstr("g = 9.8 "));
        EXPECT_EQ(text_in("data", "result"), "slope = 1.40 ± 0.14 cm/s");
    }
};

TEST_F(Released, ALabsWorkIsMigratedOnceAndOtherPagesIsLeftForThem) {
    store("1/browser_storage.json");
    page = "1acci56";
    for (int visit = 0; visit < 2; ++visit) {
        start_on("labs/atwood");
        expect_the_atwood_lab_is_done();
        EXPECT_EQ(listed().size(), 1);
    }
    EXPECT_THAT(storage->keys(), testing::Contains(testing::StartsWith("work.")).Times(1));
}

TEST_F(Released, AnUnsavedSceneIsMigrated) {
    store("1/browser_storage.json");
    page = "ztntfp";
    start_on("demo");
    EXPECT_THAT(shown().setup().names.bodies, testing::ElementsAre("cube"));
    EXPECT_TRUE(has_unsaved_work(shown()));
}

TEST_F(Released, WorkStaysInItsOldFormUntilThereIsRoomForTheNew) {
    store("1/browser_storage.json");
    storage->room = 10;
    page = "1acci56";
    start_on("labs/atwood");
    expect_the_atwood_lab_is_done();
    EXPECT_THAT(storage->keys(), testing::Contains(testing::StartsWith("work.")).Times(2));
}

TEST_F(Released, SettingsInFormatOneAreMigrated) {
    const Work work = read_work(R"json({"freebody_notebook": 1, "built_in": "demo", "source": "demo",
                                    "settings": {"graphs": [{"y": "blue.x*cos(1)"}]}})json");
    EXPECT_EQ(*work.scene.root.elements_at("graphs").at(0).text_at("y"), "blue.x*cos(1 rad)");
    EXPECT_EQ(read_work(write_work(work)).scene, work.scene);
}

TEST_F(Released, ADownloadInFormatOneIsStillKnown) {
    const Scene old{parse_json(R"({"freebody": 1, "title": "Mine"})")};
    const Work work = read_work(write_work({.base = old, .scene = old, .downloads = {fingerprint_of(old)}}));
    EXPECT_NE(work.scene, old);
    EXPECT_TRUE(is_saved(work));
}

}  // namespace
}  // namespace freebody::test
