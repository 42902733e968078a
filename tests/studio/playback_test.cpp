// Playing, scrubbing, editing at any time, and throwing.

#include <gmock/gmock.h>

#include <cmath>

#include "scene/edit/amend.hpp"
#include "scene/edit/entities.hpp"
#include "scene/file/bytes.hpp"
#include "studio/scenes.hpp"
#include "studio/timeline.hpp"
#include "viewport/status.hpp"
#include "workspace/actions.hpp"
#include "workspace/task.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;
using MarkKind = Timeline::Mark::Kind;

/// It lands at t = 1 s, then at 2, 2.5, 2.75, …
const std::string bouncing = R"("bodies": [{"name": "floor", "shape": "ground"},
    {"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 5, 0], "restitution": 0.5}])";

const std::string buzzing = R"("bodies": [{"name": "bob", "shape": "sphere", "radius": 0.1}],
    "links": [{"type": "spring", "ends": [[0, 1, 0], "bob"], "stiffness": 1e5}])";

void tick(Studio& studio, double seconds, int times = 1) {
    for (int i = 0; i < times; ++i) {
        advance_time(studio.workspace(), seconds);
        studio.finish_tasks();
    }
}

/// Gives the time that is then shown.
double press(Studio& studio, const std::string& action) {
    perform(studio, action);
    studio.finish_tasks();
    return studio.workspace().playback().now().time;
}

/// The least that a shell can do for playback: one of the solver's steps.
void one_slice(Studio& studio) {
    const std::shared_ptr<Task> task = studio.tasks().at("playback");
    studio.slice_ended(task, task->advance([] { return false; }));
}

void set(Studio& studio, int body, const std::string& key, const Value& value) {
    studio.workspace().edit("Edit", [&](Scene& scene) { entry_of(scene, {EntityType::body, body}).set(key, value); });
}

const BodyState& body_of(const Studio& studio, int body) { return studio.workspace().playback().now().bodies[body]; }

std::vector<Timeline::Mark> marks_of(const Studio& studio, MarkKind kind) {
    std::vector<Timeline::Mark> marks = timeline_of(studio.workspace()).marks;
    std::erase_if(marks, [&](const Timeline::Mark& mark) { return mark.kind != kind; });
    return marks;
}

TEST(Playback, FollowsTheClockPausesAndResets) {
    Studio studio = studio_of(drifting);
    tick(studio, 0.1);
    EXPECT_EQ(press(studio, "play"), 0);
    tick(studio, 0.125);
    press(studio, "slower");
    tick(studio, 0.125);
    EXPECT_NEAR(body_of(studio, 0).pose.position.x, 2 * 0.1875, 1e-12);
    advance_time(studio.workspace(), 0.1);
    EXPECT_EQ(press(studio, "play"), 0.1875) << "a step that was under way must not move a paused picture";
    tick(studio, 0.1);
    EXPECT_EQ(studio.workspace().playback().now().time, 0.1875);
    perform(studio, "reset");
    EXPECT_EQ(body_of(studio, 0).pose.position.x, 0);
    EXPECT_TRUE(studio.tasks().empty());

    for (const auto& [action, speed] : {std::pair{"slower", 0.05}, std::pair{"faster", 10.0}}) {
        for (int i = 0; i < 9; ++i) press(studio, action);
        EXPECT_EQ(studio.workspace().playback().speed(), speed);
    }
}

TEST(Playback, StopsAtTheEndAndPlaysAgainFromTheStart) {
    Studio studio = studio_of(drifting);
    press(studio, "play");
    tick(studio, 0.07, 100);
    EXPECT_EQ(studio.workspace().playback().now().time, 3);
    EXPECT_FALSE(studio.workspace().playback().playing());
    EXPECT_EQ(press(studio, "play"), 0);
    EXPECT_TRUE(studio.workspace().playback().playing());
}

TEST(Playback, LoopsOverTheFrameRange) {
    Studio studio = studio_of(drifting + R"(, "view": {"frames": {"first": 30, "last": 60}})");
    std::vector<double> times{press(studio, "play")};
    for (int i = 0; i < 4; ++i) {
        tick(studio, 0.25);
        times.push_back(studio.workspace().playback().now().time);
    }
    EXPECT_THAT(times, testing::ElementsAre(0.5, 0.75, 1, 0.5, 0.75));
    press(studio, "loop");
    tick(studio, 0.25, 3);
    EXPECT_EQ(studio.workspace().playback().now().time, 1);
    EXPECT_FALSE(studio.workspace().playback().playing());
}

TEST(Playback, StepsByFramesAndByEvents) {
    Studio studio = studio_of(bouncing);
    EXPECT_EQ(press(studio, "step_forward"), 1.0 / 60);
    EXPECT_EQ(press(studio, "step_forward"), 2.0 / 60);
    scrub_to(studio, 0.51);
    EXPECT_EQ(press(studio, "step_back"), 0.5);
    EXPECT_NEAR(press(studio, "next_event"), 1, 1e-9);
    EXPECT_NEAR(body_of(studio, 1).velocity.y, 4.9, 1e-7);
    EXPECT_NEAR(press(studio, "next_event"), 2, 1e-9);
    EXPECT_NEAR(press(studio, "previous_event"), 1, 1e-9);
    EXPECT_EQ(press(studio, "previous_event"), 0);
    EXPECT_EQ(marks_of(studio, MarkKind::event).at(1).label, "2.00 s: ball touches floor");
    scrub_to(studio, 4);
    EXPECT_EQ(press(studio, "next_event"), 5);
}

TEST(Playback, SearchesForAnEventThatNoPreviewHasSeen) {
    Studio studio = studio_of(bouncing);
    studio.workspace().playback().foresee({});
    EXPECT_NEAR(press(studio, "next_event"), 1, 1e-9);
    EXPECT_NEAR(press(studio, "next_event"), 2, 1e-9);
}

TEST(Playback, GivesTheBitsOfTheFirstPlayAfterScrubbingAndReset) {
    Studio studio = studio_of(bouncing);
    std::vector<Snapshot> first{studio.workspace().playback().now()};
    press(studio, "play");
    for (int i = 0; i < 20; ++i) {
        tick(studio, 0.17);
        first.push_back(studio.workspace().playback().now());
    }
    for (const int i : {7, 19, 3, 18, 1}) {
        scrub_to(studio, first[i].time);
        EXPECT_EQ(studio.workspace().playback().now().bodies, first[i].bodies);
    }
    press(studio, "reset");
    EXPECT_EQ(studio.workspace().playback().now().bodies, first[0].bodies);
}

TEST(Playback, FallsBehindWhenOutOfTimeAndStillGivesTheSameBits) {
    Studio hurried = studio_of(buzzing);
    press(hurried, "play");
    for (int i = 0; i < 20; ++i) {
        advance_time(hurried.workspace(), 0.2);
        one_slice(hurried);
    }
    // Twenty steps cannot span the 50 cycles of one second.
    const double reached = hurried.workspace().playback().now().time;
    EXPECT_THAT(reached, testing::AllOf(testing::Gt(0), testing::Lt(1)));
    EXPECT_THAT(solver_text(hurried.workspace()), HasSubstr("as fast as this computer can"));
    Studio patient = studio_of(buzzing);
    patient.workspace().playback().seek(reached);
    EXPECT_EQ(patient.workspace().playback().now().bodies, hurried.workspace().playback().now().bodies);

    perform(hurried, "reset");
    one_slice(hurried);
    EXPECT_EQ(hurried.workspace().playback().now().time, 0);
    EXPECT_TRUE(hurried.tasks().empty());
}

TEST(Playback, StopsJustShortOfAFailureAndSaysSoUntilItGoesBack) {
    Studio studio = studio_of(doomed);
    press(studio, "play");
    tick(studio, 0.1, 20);
    EXPECT_NEAR(studio.workspace().playback().now().time, 1.25, 1e-6);
    EXPECT_FALSE(state_of(studio.workspace(), info_of(studio.workspace(), "play")).enabled);
    ASSERT_EQ(notices_of(studio.workspace()).size(), 1);
    EXPECT_THAT(notices_of(studio.workspace())[0].text, HasSubstr("rocket"));
    EXPECT_TRUE(is_finite(body_of(studio, 0).pose.position));
    scrub_to(studio, 1);
    EXPECT_TRUE(notices_of(studio.workspace()).empty());
    EXPECT_TRUE(state_of(studio.workspace(), info_of(studio.workspace(), "play")).enabled);
    EXPECT_NEAR(marks_of(studio, MarkKind::failure).at(0).time, 1.25, 1e-6);
}

TEST(Playback, KeepsRealTimeUnlessNobodyCouldWatchIt) {
    const auto speed_of = [](const std::string& name) {
        return settled_studio(read_scene(read_bytes(FREEBODY_CASES "/mechanics/" + name + ".json")).scene)
            .workspace()
            .playback()
            .speed();
    };
    EXPECT_EQ(speed_of("pendulum"), 1);
    EXPECT_EQ(speed_of("slope_holds"), 1);
    EXPECT_NEAR(43800 / speed_of("satellite"), 20, 15);
    EXPECT_NEAR(0.1 / speed_of("bullet"), 3, 2);
}

TEST(Editing, RunsAgainToTheSameTimeAndOnlyIfTheModelDiffers) {
    Studio studio = studio_of(drifting);
    press(studio, "play");
    tick(studio, 0.25, 4);
    set(studio, 0, "color", Value{std::string("blue")});
    EXPECT_TRUE(studio.tasks().empty());

    set(studio, 0, "velocity", list_of({3, 0, 0}));
    EXPECT_NEAR(body_of(studio, 0).pose.position.x, 2, 1e-12) << "until then, the picture stays";
    tick(studio, 0.25);
    EXPECT_EQ(studio.workspace().playback().now().time, 1);
    EXPECT_NEAR(body_of(studio, 0).pose.position.x, 3, 1e-12);
    tick(studio, 0.25);
    EXPECT_EQ(studio.workspace().playback().now().time, 1.25);
}

TEST(Editing, NeverShowsAnEarlierTimeOrAStateThatDoesNotFit) {
    Studio studio = studio_of(bouncing);
    scrub_to(studio, 2.6);
    const BodyState ball = body_of(studio, 1);
    studio.workspace().edit("Delete", [](Scene& scene) {
        Value::List& bodies = *scene.root.find("bodies")->list();
        bodies.erase(bodies.begin());
    });
    EXPECT_THAT(studio.workspace().playback().now().bodies, testing::ElementsAre(ball));
    EXPECT_TRUE(studio.workspace().playback().now().forces.empty());
    EXPECT_EQ(studio.workspace().overview().travels.size(), 1);
    while (studio.workspace().playback().busy()) {
        one_slice(studio);
        EXPECT_EQ(studio.workspace().playback().now().time, 2.6);
    }
    EXPECT_NEAR(body_of(studio, 0).pose.position.y, 5 - 4.9 * 2.6 * 2.6, 1e-9);
}

TEST(Editing, ShowsADragAtTheStartAtOnceAndSteadily) {
    Studio studio = studio_of(bouncing);
    const double arrow_time = studio.workspace().overview().arrow_time;
    studio.workspace().begin_gesture();
    // The last is sunk in the floor, from which the solver eases it.
    for (const double height : {3.0, 0.05}) {
        set(studio, 1, "position", list_of({1, height, 0}));
        for (int look = 0; look < 2; ++look) {
            EXPECT_EQ(body_of(studio, 1).pose.position, (Vec3{1, height, 0}));
            EXPECT_FALSE(studio.workspace().playback().now().forces.empty());
            EXPECT_EQ(studio.workspace().overview().arrow_time, arrow_time);
            studio.finish_tasks();
        }
    }
    studio.workspace().end_gesture();
    studio.finish_tasks();
    EXPECT_NEAR(body_of(studio, 1).pose.position.y, 0.1, 1e-6);
    EXPECT_NE(studio.workspace().overview().arrow_time, arrow_time);
}

TEST(Throwing, HoldsCarriesAndThrowsABodyUntilReset) {
    Studio studio = studio_of(bouncing);
    Playback& playback = studio.workspace().playback();
    EXPECT_FALSE(playback.can_grab(1));
    press(studio, "play");
    EXPECT_FALSE(playback.can_grab(0));
    tick(studio, 0.25, 2);
    const Vec3 held = body_of(studio, 1).pose.position;
    playback.grab(1, held);
    tick(studio, 0.02, 25);
    EXPECT_LT(length(body_of(studio, 1).pose.position - held), 1e-6);
    for (int i = 1; i <= 20; ++i) {
        playback.move_grab(held + Vec3{3 * 0.02 * i, 0, 0});
        tick(studio, 0.02);
    }
    playback.release();
    tick(studio, 0.1);
    EXPECT_LT(length(body_of(studio, 1).velocity - Vec3{3, -0.98, 0}), 1e-9);
    EXPECT_NEAR(playback.now().energy.error, 0, 1e-7);
    ASSERT_EQ(marks_of(studio, MarkKind::grab).size(), 1);
    EXPECT_NEAR(marks_of(studio, MarkKind::grab)[0].time, 0.5, 1e-12);
    EXPECT_NEAR(marks_of(studio, MarkKind::grab)[0].end, 1.4, 1e-12);

    const Snapshot thrown = playback.now();
    scrub_to(studio, 0.2);
    scrub_to(studio, thrown.time);
    EXPECT_EQ(playback.now().bodies, thrown.bodies);

    press(studio, "reset");
    EXPECT_TRUE(marks_of(studio, MarkKind::grab).empty());
    scrub_to(studio, 1.5);
    Studio untouched = studio_of(bouncing);
    untouched.workspace().playback().seek(1.5);
    EXPECT_EQ(playback.now().bodies, untouched.workspace().playback().now().bodies);
}

TEST(Throwing, SpinsAWheelByItsRim) {
    Studio studio = studio_of(R"("bodies": [{"name": "wheel", "shape": "cylinder", "radius": 0.5, "length": 0.1}],
        "links": [{"type": "hinge", "bodies": ["wheel"], "at": [0, 0, 0]}])");
    press(studio, "play");
    studio.workspace().playback().grab(0, {0.5, 0, 0});
    for (int i = 1; i <= 30; ++i) {
        studio.workspace().playback().move_grab({0.5 * std::cos(0.02 * i), 0.5 * std::sin(0.02 * i), 0});
        tick(studio, 0.01);
    }
    studio.workspace().playback().release();
    tick(studio, 0.1);
    EXPECT_NEAR(body_of(studio, 0).spin.z, 2, 0.02);
}

TEST(Timeline, MarksAChangeOfSolverAndHasRoundTicks) {
    const Studio studio =
        settled_studio(read_scene(R"({"freebody": 2, )" + drifting + "}").scene, SolverChoice::stepped);
    EXPECT_THAT(marks_of(studio, MarkKind::solver).at(0).label, HasSubstr("stepped"));
    std::vector<std::string> labels;
    for (const Timeline::Tick& each : timeline_of(studio.workspace(), 8).ticks) labels.push_back(each.label);
    EXPECT_THAT(labels, testing::ElementsAre("0", "0.5", "1.0", "1.5", "2.0", "2.5", "3.0"));
}

}  // namespace
}  // namespace freebody::test
