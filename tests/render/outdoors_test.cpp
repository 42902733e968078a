// The open air: lamps, snow, sprites, and shadows that are kept from frame to frame.
#include <gmock/gmock.h>

#include <cmath>

#include "render/picture.hpp"

namespace freebody::test {
namespace {

/// A floor from 10 m above, with 20 pixels to the metre; x is to the right, and z down the picture.
Frame yard() {
    Frame frame{
        {{{0, 10, 0}, rotation_about({1, 0, 0}, -pi / 2)}, 10, 0.5, 300, 200}, {unit({-1, 1, 0})}, white, white};
    frame.outdoors.emplace();
    frame.solids = {{box_mesh(), {{0, -0.1, 0}}, {7, 0.1, 4.5}, rgb(0x909090)}};
    frame.solids[0].casting = Casting::fixed;
    return frame;
}

Solid ball_at(const Vec3& place, Casting casting) {
    Solid ball{sphere_mesh(40), {place}, {0.7, 0.7, 0.7}, red};
    ball.casting = casting;
    return ball;
}

TEST(OpenAir, KeepsShadowsThatAreTheSameAsFreshOnes) {
    std::vector<Frame> frames(5, yard());
    for (int i = 0; i < 5; ++i) {
        frames[i].solids.push_back(ball_at({i < 3 ? -3.0 : -1.0, 2, -2}, Casting::fixed));
        frames[i].solids.push_back(ball_at({1.5 * i - 5, 2, i - 2.0}, Casting::moving));
    }
    frames[4].lighting.sun = unit({1, 1, 0.5});
    std::vector<Picture> kept;
    {
        OffscreenContext offscreen;
        for (const Frame& frame : frames) kept.push_back(picture_of(frame, offscreen));
    }
    for (int i = 0; i < 5; ++i) EXPECT_EQ(difference(kept[i], picture_of(frames[i]), 0), 0) << i;
    // At 45°, the fixed ball's shadow is 2 m to its right.
    EXPECT_LT(kept[2].at(130, 60).g + 20, kept[2].at(170, 60).g);
    EXPECT_GT(kept[3].at(110, 60).g, kept[3].at(170, 60).g + 20);
}

TEST(OpenAir, LightsTheGroundRoundEachLampInItsColourAndNoFartherThanItsReach) {
    Frame frame = yard();
    frame.lighting = {{0, 1, 0}, black, black, black};
    frame.outdoors->lamps = {{{-4, 0.5, 0}, red, 3}, {{4, 0.5, 0}, blue, 3}};
    const Picture picture = picture_of(frame);
    EXPECT_TRUE(is_red(picture.at(70, 100)));
    EXPECT_TRUE(is_blue(picture.at(230, 100)));
    EXPECT_GT(picture.at(70, 100).r, picture.at(100, 100).r + 20);
    EXPECT_EQ(picture.at(150, 100), Pixel{});
}

TEST(OpenAir, LaysSnowOnlyOnWhatFacesUpAndTakesIt) {
    Frame frame = yard();
    frame.solids[0].color = blue;
    frame.solids[0].coat.snow = 1;
    frame.solids.push_back({box_mesh(), {{-4, 0.1, 0}}, {1, 0.1, 1}, blue});
    frame.outdoors->snow = 1;
    EXPECT_GT(picture_of(frame).at(200, 100).r, 150);
    EXPECT_TRUE(is_blue(picture_of(frame).at(70, 100)));
    frame.camera.pose = {{0, -10, 0}, rotation_about({1, 0, 0}, pi / 2)};
    EXPECT_TRUE(is_blue(picture_of(frame).at(200, 100)));
}

TEST(OpenAir, GivesASpriteItsAreaUnlessSomethingIsNearer) {
    Frame frame = yard();
    frame.outdoors->sprites = {{{80, 100}, 9, {30, 0}, {0, 10}, red}, {{220, 100}, 11, {30, 0}, {0, 10}, blue}};
    const Picture picture = picture_of(frame);
    // Within half a pixel along its outline, which is 134 pixels long.
    EXPECT_NEAR(picture.count(is_red), pi * 30 * 10, 0.5 * 134 + 1);
    EXPECT_EQ(picture.count(is_blue), 0);
}

TEST(OpenAir, TilesJoinIntoTheSamePicture) {
    Frame frame = yard();
    frame.camera.pose.position.y = frame.camera.focus = 16;
    frame.sky_top = blue;
    frame.solids.push_back(ball_at({0, 2, 0}, Casting::moving));
    frame.outdoors->glare = white;
    frame.outdoors->lamps = {{{-4, 1, 0}, red, 3}};
    frame.outdoors->heavens = {{{64, 20}, 0, {12, 0}, {0, 12}, white}};
    frame.outdoors->sprites = {{{128, 64}, 9, {30, 0}, {0, 10}, red}};
    EXPECT_LT(difference(picture_of(frame), picture_of(frame, 64), 4), 0.001);
}

}  // namespace
}  // namespace freebody::test
