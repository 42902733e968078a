// Going from each mode to each other, and back, loses nothing.
#include <array>

#include "island/visit.hpp"
#include "keeping/user.hpp"
#include "studio/navigation.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

class Travelling : public User {
protected:
    void visit(ModeKind mode) {
        if (mode == ModeKind::editor) go_to("demo");
        if (mode == ModeKind::lesson) go_to("labs/pendulum");
        if (mode == ModeKind::level) go_to("puzzles/01-first-shot");
        if (mode == ModeKind::island) press("island");
        ASSERT_TRUE(shown().is_in(mode));
    }

    void work() {
        const std::string name(name_of(shown().mode().kind()));
        type("report", "conclusion", "Made in the " + name);
        if (shown().is_in(ModeKind::editor)) type("scene", "title", "Mine");
        if (shown().is_in(ModeKind::lesson)) type("lesson", "value L", "1.5 m");
        if (shown().is_in(ModeKind::level)) type("level", "value speed", "7.25");
        if (shown().is_in(ModeKind::island)) press("trail");
    }

    void expect_work(ModeKind mode) {
        ASSERT_TRUE(shown().is_in(mode));
        EXPECT_EQ(text_in("report", "conclusion"), "Made in the " + std::string(name_of(mode)));
        const std::array<std::function<bool()>, 4> is_there{
            [&] { return title() == "Mine"; }, [&] { return text_in("lesson", "value L") == "1.5 m"; },
            [&] { return text_in("level", "value speed") == "7.25"; },
            [&] { return state_of(shown(), info_of(shown(), "trail")).on; }};
        EXPECT_TRUE(is_there.at(static_cast<std::size_t>(mode))());
    }
};

TEST_F(Travelling, FromEachModeToEachOtherAndBackFindsAllTheWork) {
    constexpr std::array modes{ModeKind::editor, ModeKind::lesson, ModeKind::level, ModeKind::island};
    for (const bool reloads : {false, true}) {
        for (const ModeKind from : modes) {
            for (const ModeKind to : modes) {
                if (from == to) continue;
                SCOPED_TRACE(std::string(name_of(from)) + " to " + std::string(name_of(to)));
                storage = std::make_shared<TightStorage>();
                start_on("demo");
                visit(from);
                work();
                visit(to);
                EXPECT_EQ(text_in("report", "conclusion"), "");
                work();
                if (reloads) reload();
                expect_work(to);
                press("back");
                expect_work(from);
                visit(to);
                expect_work(to);
            }
        }
    }
}

TEST_F(Travelling, BackResumesTheTimeTheCameraAndTheUndo) {
    start_on("demo");
    const std::size_t before = bodies();
    press("add_box");
    press("turn_left");
    scrub(shown(), 0.75);
    studio->finish_tasks();
    const Camera camera = camera_of(shown());
    press("island");
    studio->tick(0.2);
    press("island");
    EXPECT_EQ(shown().playback().now().time, 0.75);
    EXPECT_EQ(camera_of(shown()), camera);
    press("undo");
    EXPECT_EQ(bodies(), before);
}

TEST_F(Travelling, TheEditorIsOneStepFromEachModeAndOneBack) {
    for (const char* id : {"labs/atwood", "puzzles/01-first-shot", "island"}) {
        start_on(id);
        const ModeKind mode = shown().mode().kind();
        EXPECT_TRUE(is_locked(shown())) << id;
        press("edit");
        EXPECT_FALSE(is_locked(shown())) << id;
        reload();
        EXPECT_TRUE(shown().is_in(ModeKind::editor)) << id;
        press("back");
        EXPECT_TRUE(shown().is_in(mode)) << id;
    }
}

TEST_F(Travelling, AChangeOfModeWaitsUntilWhatAskedForItHasReturned) {
    start_on("labs/atwood");
    perform(shown(), "edit");
    EXPECT_TRUE(shown().is_in(ModeKind::lesson));
    studio->settle();
    EXPECT_TRUE(shown().is_in(ModeKind::editor));
}

TEST_F(Travelling, ThereIsAWayBackToWhatThePageOpenedOnHoweverFarOneGoes) {
    start_on(read_scene(R"({"freebody": 2, "title": "Homework"})").scene, "homework.freebody");
    type("report", "conclusion", "Done");
    for (const BuiltIn& scene : built_in_scenes()) {
        if (scene.id.starts_with("puzzles/") || scene.id.starts_with("labs/"))
            studio->open(load_scene(scene.id).scene, scene.id);
    }
    reload();
    type("your_work", "open " + listed().find("Homework")->second);
    EXPECT_EQ(text_in("report", "conclusion"), "Done");
}

TEST_F(Travelling, ASceneThatDoesNotCompileLeavesAllAsItWas) {
    start_on("labs/atwood");
    shown().go(
        {OpenScene{read_scene(R"({"freebody": 2, "bodies": [{"name": "a", "shape": "box", "mass": -1}]})").scene}});
    studio->settle();
    EXPECT_EQ(title(), "Atwood machine");
    EXPECT_THAT(shown().message().text, HasSubstr("mass"));
    EXPECT_FALSE(state_of(shown(), info_of(shown(), "back")).enabled);
}

TEST_F(Travelling, WhatATaskStartsRunsToItsEndOnWhatTheStudioSaysItNeeds) {
    start_on("puzzles/01-first-shot");
    perform(*studio, "fire");
    int frames = 0;
    for (Needs needs = studio->settle(); needs.frame || needs.work; needs = studio->settle()) {
        if (needs.frame) studio->tick(1.0 / 60);
        ASSERT_LT(++frames, 1000);
        studio->finish_tasks();
    }
    // At 45° it flies v²/g = 3.67 m of the 10.
    EXPECT_THAT(text_in("level", "verdict"), HasSubstr("6.3"));
}

}  // namespace
}  // namespace freebody::test
