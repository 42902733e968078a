// Each expected pixel follows from the geometry of a pinhole camera.
#include <gmock/gmock.h>

#include <cmath>

#include "render/font.hpp"
#include "render/picture.hpp"

namespace freebody::test {
namespace {

/// From 10 m along z, with 20 pixels to the metre at the origin, which is pixel (150, 100).
Frame side_view() { return {{{{0, 0, 10}}, 10, 0.5, 300, 200}, {unit({0, 1, 1})}, white, white}; }

/// Likewise from above, with x to the right and z down the picture.
Frame top_view() {
    Frame frame = side_view();
    frame.camera.pose = {{0, 10, 0}, rotation_about({1, 0, 0}, -pi / 2)};
    return frame;
}

/// A little of everything, `size` times as large and moved to `origin`.
Frame still_life(double size, const Vec3& origin) {
    Frame frame = side_view();
    const Quat tilt = rotation_about({1, 0, 0}, -0.4);
    frame.camera.pose = {origin + rotate(tilt, {0, 0, 10 * size}), tilt};
    frame.camera.focus = 10 * size;
    frame.lighting.sun = unit({-1, 2, 1});
    frame.grids = {{{origin}, rgb(0xdddddd), black}};
    frame.solids = {{sphere_mesh(40), {origin + size * Vec3{-2, 1, 0}}, {size, size, size}, red, white},
                    {box_mesh(), {origin + size * Vec3{2, 1, 0}}, {size, size, size}, blue}};
    frame.strokes = {{origin + size * Vec3{-4, 3, 0}, origin + size * Vec3{4, 2, 1}, black, 2}};
    frame.overlay = {disc_patch({64, 64}, 9, blue), Caption{"Freebody", {100, 68}, 18, black}};
    return frame;
}

TEST(Renderer, GivesASphereTheAreaOfItsTangentCone) {
    Frame frame = side_view();
    frame.solids = {{sphere_mesh(70), {}, {3, 3, 3}, red}};
    const double radius = 200 * std::tan(std::asin(0.3));
    const int covered = picture_of(frame).count([](const Pixel& p) { return p.g < 128; });
    EXPECT_NEAR(covered, pi * radius * radius, 0.5 * 2 * pi * radius);
}

TEST(Renderer, SmoothsEdges) {
    Frame frame = side_view();
    frame.solids = {{box_mesh(), {{}, rotation_about({0, 0, 1}, 0.3)}, {2, 2, 0.01}, black}};
    // The outline is 320 pixels long, and partly covers most of the pixels that it crosses.
    EXPECT_GT(picture_of(frame).count([](const Pixel& p) { return p.g > 40 && p.g < 215; }), 160);
}

TEST(Renderer, HidesWhatIsBehindAndTintsThroughWhatIsClear) {
    Frame frame = side_view();
    frame.solids = {{box_mesh(), {{0, 0, 1}}, {1, 1, 0.1}, red},
                    {box_mesh(), {{0, 0, -1}}, {3, 3, 0.1}, blue},
                    {box_mesh(), {{0, -1, 3}}, {0.5, 0.8, 0.1}, with_opacity(blue, 0.3F)}};
    const Picture picture = picture_of(frame);
    EXPECT_TRUE(is_red(picture.at(150, 90)));
    EXPECT_TRUE(is_blue(picture.at(190, 90)));
    EXPECT_GT(picture.at(150, 115).r, 60);
    EXPECT_GT(picture.at(150, 115).b, 60);
}

TEST(Renderer, CastsAShadowWhereTheSunsRayMeetsTheGround) {
    Frame frame = top_view();
    frame.lighting.sun = unit({-1, 1, 0});
    frame.grids = {{{}, white, with_opacity(black, 0)}};
    frame.solids = {{sphere_mesh(40), {{0, 3, 0}}, {1, 1, 1}, red}};
    const Picture picture = picture_of(frame);
    // An ellipse about x = 3 m, with half-axes of √2 m and 1 m.
    for (const Point inside : {Point{210, 100}, Point{234, 100}, Point{210, 116}}) EXPECT_LT(picture.at(inside).g, 210);
    for (const Point outside : {Point{90, 100}, Point{242, 100}, Point{210, 124}})
        EXPECT_GT(picture.at(outside).g, 250);
}

TEST(Renderer, LightsAFlatFaceEvenlyWithoutShadingItself) {
    Frame frame = top_view();
    frame.lighting.sun = unit({-3, 1, 0.4});
    frame.solids = {{box_mesh(), {{0, -1, 0}}, {50, 1, 50}, rgb(0xaaaaaa)}};
    const Picture picture = picture_of(frame);
    for (int x = 1; x < 300; ++x) ASSERT_NEAR(picture.at(x, 77).g, picture.at(x - 1, 77).g, 1) << x;
    frame.lighting.sunlight = black;
    EXPECT_GT(picture.at(150, 77).g, picture_of(frame).at(150, 77).g + 10);
}

TEST(Renderer, RulesTheGridAtWholeSpacingsFromItsOrigin) {
    Frame frame = top_view();
    frame.camera.pose.position.x = 1e6 + 0.275;
    frame.grids = {{{}, white, black}};
    ASSERT_EQ(grid_spacing(frame.camera), 1);
    const Picture picture = picture_of(frame);
    for (const int line : {104, 124, 144, 164}) {
        EXPECT_LT(picture.at(line, 110).g, 170) << line;
        EXPECT_GT(picture.at(line + 10, 110).g, 245) << line;
    }
}

TEST(Renderer, DrawsAGrainAndAnOrbitAlike) {
    const Picture metre = picture_of(still_life(1, {}));
    ASSERT_GT(metre.count(is_blue), 1000);
    EXPECT_LT(difference(metre, picture_of(still_life(1e-4, {})), 12), 0.002);
    EXPECT_LT(difference(metre, picture_of(still_life(1e9, {})), 12), 0.002);
    // Only the shadow map's texels lie differently far from the origin.
    EXPECT_LT(difference(metre, picture_of(still_life(1e-3, {7e6, 0, 0})), 12), 0.004);
}

TEST(Renderer, KeepsTheOrderOfThingsAMetreAndAMillionKilometresAway) {
    Frame frame = side_view();
    frame.solids = {{box_mesh(), {}, {1, 1, 1}, red},
                    {sphere_mesh(60), {{0, 0, -1e9}}, {1.5e8, 1.5e8, 1.5e8}, blue},
                    {sphere_mesh(60), {{0, 0, -2e9}}, {8e8, 8e8, 8e8}, red}};
    const Picture picture = picture_of(frame);
    EXPECT_TRUE(is_red(picture.at(150, 100)));
    EXPECT_TRUE(is_blue(picture.at(176, 100)));
    EXPECT_TRUE(is_red(picture.at(210, 100)));
}

TEST(Renderer, DrawsAStrokeAsWideAsAskedEvenIfItEndsBehindTheCamera) {
    Frame frame = side_view();
    frame.strokes = {{{0, -1, -1000}, {0, -1, 1000}, black, 3}};
    const Picture picture = picture_of(frame);
    for (const int row : {110, 150, 199}) {
        double ink = 0;
        for (int x = 0; x < 300; ++x) ink += 1 - picture.at(x, row).g / 255.0;
        EXPECT_NEAR(ink, 3, 0.1) << row;
    }
    EXPECT_EQ(picture.at(150, 90), (Pixel{255, 255, 255}));
}

TEST(Renderer, TilesJoinIntoTheSamePicture) {
    Frame frame = still_life(1, {});
    frame.sky_top = rgb(0x4080c0);
    // The grid's line widths come from differences between pixels, which pair up alike only in tiles of even size.
    EXPECT_LT(difference(picture_of(frame), picture_of(frame, 64), 6), 0.001);
}

TEST(Overlay, InksAPatchByItsAreaAndTextWithinItsWidth) {
    Frame frame = side_view();
    frame.overlay = {disc_patch({50.3, 50.6}, 20, black), Caption{"HHHH", {150, 150}, 40, red}};
    const Picture picture = picture_of(frame);
    double ink = 0;
    Point low{300, 200};
    Point high;
    for (int y = 0; y < 200; ++y) {
        for (int x = 0; x < 300; ++x) {
            ink += 1 - picture.at(x, y).r / 255.0;
            if (!is_red(picture.at(x, y))) continue;
            low = {std::min<double>(low.x, x), std::min<double>(low.y, y)};
            high = {std::max(high.x, x + 1.0), std::max(high.y, y + 1.0)};
        }
    }
    EXPECT_NEAR(ink, pi * 400, 0.01 * pi * 400);
    EXPECT_EQ(high.y, 150);
    EXPECT_NEAR(high.y - low.y, 40 * 1456 / 2048.0, 1);  // Roboto's capital height
    EXPECT_NEAR((low.x + high.x) / 2, 150 + lay_out("HHHH", 40).width / 2, 1);
}

TEST(Overlay, LosesNoTextWhenItsAtlasFills) {
    Frame frame = side_view();
    const Caption kept{"kept", {20, 50}, 30, black};
    frame.overlay = {kept};
    const Picture alone = picture_of(frame);
    for (int size = 300; size < 340; ++size) frame.overlay.emplace_back(Caption{"WM", {1000, 0}, 1.0 * size, black});
    EXPECT_EQ(difference(alone, picture_of(frame), 0), 0);
}

TEST(Font, ShortensAndWrapsBetweenWholeCharacters) {
    EXPECT_EQ(lay_out("é×θ", 10).glyphs.size(), 3);
    EXPECT_EQ(shortened("ééé", 10, 100), "ééé");
    EXPECT_EQ(shortened("éééééééé", 10, lay_out("ééé…", 10).width + 0.1), "ééé…");
    EXPECT_THAT(wrapped("one two three", 10, lay_out("one two t", 10).width, 3),
                testing::ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("no room", 10, -5, 3), testing::SizeIs(1));
}

TEST(Mesh, IsClosedAndFacesOutwards) {
    const auto volume_of = [](const SharedMesh& mesh) {
        const auto corner = [&](std::size_t i) {
            const auto& [x, y, z] = mesh->vertices[mesh->indices[i]].position;
            return Vec3{x + 3, y + 5, z + 7};
        };
        double sum = 0;
        for (std::size_t i = 0; i < mesh->indices.size(); i += 3)
            sum += dot(corner(i), cross(corner(i + 1), corner(i + 2)));
        return sum / 6;
    };
    EXPECT_NEAR(volume_of(box_mesh()), 8, 1e-9);
    EXPECT_NEAR(volume_of(wedge_mesh()), 4, 1e-9);
    EXPECT_NEAR(volume_of(sphere_mesh(1000)), 4 * pi / 3, 0.005);
    EXPECT_NEAR(volume_of(cylinder_mesh(1000)), 2 * pi, 0.005);
}

}  // namespace
}  // namespace freebody::test
