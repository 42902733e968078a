// Rings and hazards, a workshop's bin, a pilot's keys, and the making and sharing of such levels.
#include <gmock/gmock.h>

#include "game/game.hpp"
#include "puzzle/moments.hpp"
#include "puzzle/proof.hpp"
#include "scene/file/json.hpp"
#include "scene/path.hpp"
#include "studio/controls.hpp"
#include "studio/features.hpp"
#include "studio/scenes.hpp"

namespace freebody::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// A ball that coasts along x at 2 m/s, towards a post at 6 m.
Scene coasting(const std::string& puzzle) {
    return read_scene(R"({"freebody": 2, "world": {"gravity": 0, "duration": 6}, "bodies": [
        {"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": [2, 0]},
        {"name": "post", "shape": "box", "size": [0.2, 1, 1], "position": [6.2, 0], "active": false, "restitution": 1}],
        "puzzle": {"ball": "ball", )" +
                      puzzle + "}}")
        .scene;
}

Shot shot_in(const std::string& puzzle) { return judge(compile(coasting(puzzle)), Judged::replay); }

TEST(Rings, KeepTheExitShutUntilAllArePassed) {
    const std::string exit = R"("exit": {"position": [2, 0], "radius": 0.5})";
    const Shot shot = shot_in(exit + R"(, "rings": [{"position": [5, 0], "radius": 0.2}])");
    EXPECT_NEAR(shot.rings[0].passed_at.value(), 4.8 / 2, 1e-9);
    EXPECT_NEAR(shot.won_at.value(), (6 + 3.5) / 2, 1e-9);
    const Shot wide = shot_in(exit + R"(, "rings": [{"position": [5, 0.3], "radius": 0.2}])");
    EXPECT_FALSE(wide.won_at);
    EXPECT_NEAR(wide.rings[0].closest, 0.3, 1e-9);
}

TEST(Hazards, EndAShotAndSoDoesTooFastAnArrival) {
    const Shot hit = shot_in(R"("exit": {"position": [-2, 0], "radius": 0.5}, "hazards": ["post"])");
    EXPECT_EQ(hit.hazard, 1);
    EXPECT_NEAR(hit.path.back().time, 3, 1e-9);
    EXPECT_TRUE(shot_in(R"("exit": {"position": [2, 0], "radius": 0.5, "speed": 1.9})").too_fast);
    EXPECT_TRUE(shot_in(R"("exit": {"position": [2, 0], "radius": 0.5, "speed": 2.1})").won_at);
}

TEST(Proofs, NameAnIdlePartAndALevelThatNeedsNoPlayer) {
    const Scene scene = coasting(R"("exit": {"position": [2, 0], "radius": 0.5}, "bin": [{"part": "ramp"}],
        "plan": {"parts": [{"part": "ramp", "position": [1, 3]}]})");
    std::vector<std::string> causes;
    for (const Problem& problem : advice_on(scene, compile(scene), {.shots = 5})) causes.push_back(problem.cause);
    EXPECT_THAT(causes, Contains(HasSubstr("without part 1")));
    EXPECT_THAT(causes, Contains(HasSubstr("doing nothing")));
}

class Playing : public testing::Test {
protected:
    void open(Scene scene) { studio = settled_studio(std::move(scene)); }
    Workspace& workspace() { return studio->workspace(); }
    const Sitting& sitting() { return workspace().part<Sitting>(); }

    void type(const std::string& field, const std::string& text = "", const std::string& panel = "level") {
        ASSERT_TRUE(set_field(*studio, panel, field, text)) << field << ": " << workspace().message().text;
        studio->finish_tasks();
    }

    void hit(std::string_view key) {
        const ActionInfo* action = action_on_key(workspace(), key);
        ASSERT_NE(action, nullptr) << key;
        perform(*studio, action->id);
        studio->finish_tasks();
    }

    void watch() {
        scrub_to(*studio, workspace().playback().duration());
        advance_game(workspace(), 0);
    }

    std::optional<Studio> studio;
};

TEST_F(Playing, ABinGivesNoMoreThanItHoldsAndFewerPartsWinMoreStars) {
    open(load_scene("puzzles/workshop-catch").scene);
    for (int i = 0; i < 3; ++i) type("bin spring");
    EXPECT_FALSE(set_field(*studio, "level", "bin spring", ""));
    type("part x", "2");
    type("part y", "1.4");
    type("part angle", "-18");
    type("fire");
    watch();
    EXPECT_THAT(sitting().verdict, HasSubstr("with 3 parts"));
    EXPECT_EQ(stars_won(workspace()).size(), 1);
    for (int i = 0; i < 2; ++i) {
        workspace().part<Sitting>().in_hand = 0;
        hit("Delete");
    }
    type("fire");
    watch();
    EXPECT_EQ(stars_won(workspace()).size(), 3);
}

TEST_F(Playing, APilotsKeysAreKeptSoThatASharedFlightIsTheSame) {
    open(load_scene("puzzles/pilot-dock").scene);
    for (const auto& [key, from, until] : {std::tuple{"Right", 0.0, 1.0}, {"Left", 4.5, 5.3}}) {
        if (from > 0) scrub_to(*studio, from);
        hit(key);
        scrub_to(*studio, until);
        release_key(workspace(), key);
        studio->finish_tasks();
    }
    watch();
    // At 2 m/s² it is 8.96 m on by 5.3 s, and does the last 0.54 m to the rim at 0.4 m/s.
    const double won_at = sitting().attempt->shot.won_at.value();
    EXPECT_NEAR(won_at, 5.3 + 0.54 / 0.4, 1e-6);
    open(scene_with_solution(workspace()));
    type("fire");
    watch();
    EXPECT_EQ(sitting().attempt->shot.won_at, won_at);
}

TEST_F(Playing, AHeldKeyBurnsNoMoreThanTheTankHolds) {
    open(coasting(R"("exit": {"position": [0, -9], "radius": 0.5}, "pilot": {"thrust": 3, "fuel": 0.5},
        "plan": {"burns": [{"key": "down", "from": 0, "until": 0.1}]})"));
    hit("Up");
    scrub_to(*studio, 1);
    EXPECT_NEAR(workspace().playback().now().bodies[0].velocity.y, 3 * 0.5, 1e-9);
}

TEST_F(Playing, AReplayStopsAtEachSpringAndStream) {
    const Scene scene = load_scene("puzzles/course-hop-hop-lift").scene;
    open(scene);
    set_controls(workspace(), compile(scene).puzzle->solution);
    type("fire");
    watch();
    type("replay");
    std::vector<std::string> words;
    for (const KeyMoment& moment : sitting().moments) words.push_back(moment.words);
    EXPECT_THAT(words, testing::ElementsAre(HasSubstr("spring"), HasSubstr("spring 2"), HasSubstr("fan"), ""));
    for (int frame = 0; frame < 200; ++frame) {
        studio->tick(1.0 / 60);
        studio->finish_tasks();
    }
    EXPECT_EQ(workspace().playback().cursor(), sitting().moments[0].time);
    EXPECT_FALSE(workspace().playback().playing());
}

TEST_F(Playing, AFlightEndsWhereItIsStuckOrOutOfTime) {
    open(load_scene("puzzles/pilot-into-orbit").scene);
    type("fire");
    EXPECT_LT(workspace().playback().duration(), sitting().attempt->shot.impacts.at(0).time + 0.2);
    open(load_scene("puzzles/pilot-dock").scene);
    hit("Right");
    scrub_to(*studio, 0.1);
    release_key(workspace(), "Right");
    watch();
    EXPECT_EQ(sitting().verdict, "Time is up. Nearest: 8.1 m left of the middle of the exit");
}

TEST_F(Playing, NumbersThatLeaveAnEquationWithNoValueAreDrawnAgain) {
    Scene scene = load_scene("puzzles/01-first-shot").scene;
    make_at(scene.root, {"puzzle", "equations", "speed"}) = {std::string("sqrt(g*(D - 9.99 m))")};
    open(scene);
    for (int i = 0; i < 8; ++i) {
        set_field(*studio, "level", "goal 3", "");
        studio->finish_tasks();
        EXPECT_EQ(sitting().phase, Sitting::Phase::aiming);
    }
}

TEST_F(Playing, TheEditorMakesEachKind) {
    open(load_scene("puzzles/01-first-shot").scene);
    perform(*studio, "edit");
    for (const auto& [word, kind] : {std::pair{"course", PlayKind::course},
                                     {"workshop", PlayKind::workshop},
                                     {"pilot", PlayKind::pilot},
                                     {"shot", PlayKind::shot}}) {
        type("kind", word, "level_maker");
        EXPECT_EQ(kind_of(*workspace().setup().level), kind);
        type("rings.add", "", "level_maker");
    }
    EXPECT_EQ(workspace().setup().puzzle->rings.size(), 4);
}

}  // namespace
}  // namespace freebody::test
