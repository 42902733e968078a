// The pen, the throttles and the stopwatch, used as a hand uses them.
#include <gmock/gmock.h>

#include "instruments/stopwatch.hpp"
#include "scene/edit/pose.hpp"
#include "studio/building.hpp"

namespace freebody::test {
namespace {

constexpr double gravity = 9.8;

class HandsOn : public Building {
protected:
    void stroke(const std::vector<Vec3>& corners) {
        press_pointer(workspace(), {pixel_of(corners[0])});
        for (std::size_t i = 1; i < corners.size(); ++i) {
            for (int step = 1; step <= 12; ++step)
                move_pointer(workspace(), {pixel_of(corners[i - 1] + step / 12.0 * (corners[i] - corners[i - 1]))});
        }
        release_pointer(workspace(), {pixel_of(corners.back())});
        EXPECT_FALSE(workspace().message().error) << workspace().message().text;
        studio().finish_tasks();
    }

    void hit(std::string_view key) {
        const ActionInfo* action = action_on_key(workspace(), key);
        ASSERT_NE(action, nullptr) << key;
        press(action->id.c_str());
    }

    const Body& body(const std::string& name) { return workspace().setup().model->bodies[entity(name).index]; }
    const Figure& figure(const std::string& name) { return *std::get<Outline>(body(name).shape).figure; }

    const std::string room = R"("bodies": [{"name": "floor", "shape": "ground"},
        {"name": "post", "shape": "box", "size": [0.2, 4, 0.5], "position": [-3, 2], "active": false},
        {"name": "ball", "shape": "sphere", "radius": 0.2, "position": [3, 0.2]}])";
};

TEST_F(HandsOn, AClosedStrokeIsABodyAndAnOpenOneATrack) {
    open(room);
    press("add_pen");
    stroke({{-1, 2}, {1, 2}, {1, 3}, {-1, 3}, {-1, 2.02}});
    EXPECT_TRUE(body("figure").active);
    EXPECT_NEAR(figure("figure").moments.area, 2, 0.1);
    stroke({{-2, 1.5}, {2, 0.5}});
    EXPECT_TRUE(std::holds_alternative<Track>(body("track").shape));
    press("undo");
    EXPECT_FALSE(entity_named(workspace().setup(), "track"));
}

// A plate that is pinned d from its centre starts with α = g dx / (k² + d²).
TEST_F(HandsOn, ATapPinsADrawnBodyWhichThenSwings) {
    open(room);
    press("add_pen");
    stroke({{-1, 2}, {1, 2}, {1, 3}, {-1, 3}, {-1, 2.02}});
    click_near({-0.6, 2.6});
    const Vec3 arm = body("figure").pose.position - points_of_link(workspace().setup(), 0)[0].anchor.at;
    const Vec3 size = 2 * farthest_point(body("figure").shape, unit({1, 1, 0}));
    scrub_to(studio(), 1e-3);
    EXPECT_NEAR(reading("figure.wz") / 1e-3,
                -gravity * arm.x / ((square(size.x) + square(size.y)) / 12 + dot(arm, arm)), 1e-4);
}

TEST_F(HandsOn, ACutTakesItsShareOfTheMass) {
    open(R"("bodies": [{"name": "slab", "shape": "box", "size": [4, 2, 1], "mass": 8},
        {"name": "drill", "shape": "cylinder", "radius": 0.5, "length": 2, "position": [1, 0]}])");
    select({"slab", "drill"});
    press("add_cut");
    EXPECT_FALSE(entity_named(workspace().setup(), "drill"));
    EXPECT_NEAR(body("slab").mass, 8 - pi / 4, 1e-5);
    EXPECT_NEAR(body("slab").pose.position.x, -pi / 4 / (8 - pi / 4), 1e-6);
}

TEST_F(HandsOn, TheKeyboardAloneDrawsATriangle) {
    open(room);
    press("add_pen");
    hit("Enter");
    hit("Enter");
    for (const auto& keys : {std::vector{"Right"}, {"Up"}, {"Left", "Down"}}) {
        for (int i = 0; i < 5; ++i) {
            for (const char* key : keys) hit(key);
        }
        hit("Enter");
    }
    EXPECT_EQ(figure("figure").contours[0].size(), 3);
}

TEST_F(HandsOn, AHeldKeyPushesForJustThatTimeAndIsPlayedBack) {
    open(R"("world": {"gravity": 0, "duration": 5}, "bodies": [{"name": "cart", "shape": "box", "mass": 2}],
        "effectors": [{"name": "fan", "type": "push", "body": "cart", "force": [3, 0], "throttle": "left and right"}])");
    scrub_to(studio(), 1);
    hit("Left");
    scrub_to(studio(), 3);
    release_key(workspace(), "Left");
    for (const double time : {4.0, 0.5, 4.5}) {
        scrub_to(studio(), time);
        EXPECT_NEAR(reading("cart.vx"), time > 3 ? -3.0 / 2 * 2 : 0, 1e-9);
    }
    press("reset");
    scrub_to(studio(), 4);
    EXPECT_EQ(reading("cart.vx"), 0);
}

TEST_F(HandsOn, ADrawnWheelIsPinnedAtItsAxleAndDrivenByKeys) {
    open(room);
    press("add_pen");
    std::vector<Vec3> round;
    for (int i = 0; i <= 24; ++i) round.push_back({0.8 * std::cos(pi * i / 12), 2 + 0.8 * std::sin(pi * i / 12)});
    stroke(round);
    click_near(body("wheel").pose.position);
    press("add_pen");
    type("hinge", "motor.speed", "3");
    type("hinge", "motor.throttle", "left and right");
    hit("Right");
    scrub_to(studio(), 1);
    EXPECT_NEAR(reading("wheel.wz"), 3, 1e-6);
    EXPECT_NEAR(reading("wheel.speed"), 0, 1e-9);
}

TEST_F(HandsOn, TheStopwatchKeepsTheScenesTime) {
    open(drifting);
    scrub_to(studio(), 0.5);
    hit("'");
    EXPECT_EQ(reading_of(workspace().part<Stopwatch>(), 1.25), 0.75);
    scrub_to(studio(), 2);
    hit("'");
    EXPECT_EQ(reading_of(workspace().part<Stopwatch>(), 3), 1.5);
    EXPECT_EQ(reading_of(workspace().part<Stopwatch>(), 0.25), 1.5);
}

TEST_F(HandsOn, ACrashAndAnElevatorComeReadyToMeasure) {
    open(R"("bodies": [{"name": "ground", "shape": "ground"}])");
    press("add_crash");
    scrub_to(studio(), 2);
    EXPECT_NEAR(reading("car.speed"), std::hypot(1000 * 3, 1500 * 2) / 2500, 1e-6);
    press("undo");
    press("add_elevator");
    scrub_to(studio(), 1);
    EXPECT_NEAR(reading("rider.F.normal.y"), 70 * (gravity + 1), 1e-4);
}

}  // namespace
}  // namespace freebody::test
