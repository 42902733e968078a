// What a scene looks like, and `freebody render`.
#include <gmock/gmock.h>
#include <png.h>

#include "render/picture.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"
#include "viewport/draw_liquids.hpp"
#include "viewport/framing.hpp"
#include "viewport/sag.hpp"
#include "viewport/theme.hpp"
#include "workspace/actions.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

Pixel pixel_at(const Studio& studio, const Vec3& point) {
    return picture_of(studio.frame()).at(project(camera_of(studio.workspace()), point).value());
}

std::vector<Stroke> rope_in(const Frame& frame) {
    std::vector<Stroke> rope = frame.strokes;
    std::erase_if(rope, [](const Stroke& stroke) { return !(stroke.color == light_theme().rope); });
    return rope;
}

double length_of(const std::vector<Stroke>& strokes) {
    double sum = 0;
    for (const Stroke& stroke : strokes) sum += length(stroke.to - stroke.from);
    return sum;
}

TEST(Drawing, PutsABodyWhereItIsAtTheTime) {
    Studio studio = studio_of(drifting);
    studio.workspace().playback().seek(2);
    EXPECT_TRUE(is_red(pixel_at(studio, {4.1, 0.1, 0})));
    EXPECT_FALSE(is_red(pixel_at(studio, {0.1, 0.1, 0})));
}

TEST(Drawing, ShowsThatBallsAndCylindersTurn) {
    for (const std::string shape : {R"("sphere")", R"("cylinder", "length": 0.2)"}) {
        Studio studio =
            studio_of(R"("world": {"gravity": 0}, "view": {"camera": {"position": [0, 0, 9], "target": [0, 0, 0]}},
            "bodies": [{"name": "b", "radius": 1, "spin": [0, 0, "pi/2"], "color": "red", "shape": )" +
                      shape + "}]");
        const auto paleness_at = [&](double time) {
            studio.workspace().playback().seek(time);
            return pixel_at(studio, {0.5, -0.5, 0}).g;
        };
        const int first = paleness_at(0);
        EXPECT_GT(std::abs(paleness_at(1) - first), 60) << shape;
        EXPECT_NEAR(paleness_at(2), first, 3) << shape;
    }
}

TEST(Drawing, GivesARampItsTrueOutline) {
    const Studio studio = studio_of(R"("view": {"camera": {"position": [0, 0, 12], "target": [0, 0, 0]}},
        "bodies": [{"name": "r", "shape": "ramp", "size": [3, 1.5, 0.01], "active": false, "color": "red"}])");
    // Its corners are (−1, −0.5), (2, −0.5) and (−1, 1).
    const Picture picture = picture_of(studio.frame());
    const auto covers = [&](const Vec3& point) {
        return is_red(picture.at(project(camera_of(studio.workspace()), point).value()));
    };
    for (const Vec3& point : {Vec3{-0.95, -0.45}, {1.8, -0.45}, {-0.95, 0.9}, {0.45, 0.22}}) EXPECT_TRUE(covers(point));
    for (const Vec3& point : {Vec3{-1.05, 0}, {0, -0.55}, {0.55, 0.28}}) EXPECT_FALSE(covers(point));
}

TEST(Drawing, MarksABodyTooSmallToSeeOrOutOfView) {
    const std::string speck =
        R"("world": {"gravity": 0}, "view": {"camera": {"position": [0, 0, 100], "target": [0, 0, 0]}},
        "bodies": [{"name": "speck", "shape": "sphere", "radius": "1 mm", "velocity": [100, 0, 0], "color": "red"}])";
    Studio studio = studio_of(speck);
    EXPECT_TRUE(is_red(pixel_at(studio, {})));
    studio.workspace().playback().seek(5);
    EXPECT_TRUE(is_red(picture_of(studio.frame()).at(1260, 360)));
}

TEST(Drawing, DrawsAllVelocitiesToOneScale) {
    Studio studio = studio_of(R"("world": {"gravity": 0, "duration": 1}, "bodies": [
        {"name": "slow", "shape": "sphere", "radius": 0.01, "velocity": [1, 0, 0], "color": "red"},
        {"name": "fast", "shape": "sphere", "radius": 0.01, "velocity": [3, 0, 0], "position": [0, 1, 0], "color": "red"}])");
    const auto arrow_at = [&](const Vec3& body) {
        const Picture picture = picture_of(studio.frame());
        const Point start = project(camera_of(studio.workspace()), body).value();
        int reach = 0;
        for (int x = 0; x + start.x < picture.width; ++x) {
            const Pixel pixel = picture.at(start + Point{1.0 * x, 0});
            if (pixel.g > pixel.r + 50) reach = x;
        }
        return reach;
    };
    EXPECT_EQ(arrow_at({}), 0);
    perform(studio, "velocity_arrows");
    EXPECT_GT(arrow_at({}), 30);
    EXPECT_NEAR(arrow_at({0, 1, 0}), 3 * arrow_at({}), 6);
}

TEST(Drawing, KeepsARopesLengthSlackOrTautUntilItIsCut) {
    Studio studio = studio_of(R"("bodies": [{"name": "bob", "shape": "sphere", "radius": 0.05, "position": [1, 0, 0]}],
        "links": [{"type": "rope", "ends": [[0, 0, 0], "bob"], "length": 1.5, "until": 2}])");
    for (const double time : {0.0, 0.3, 1.0}) {
        studio.workspace().playback().seek(time);
        EXPECT_NEAR(length_of(rope_in(studio.frame())), 1.5, 1e-4) << time;
    }
    studio.workspace().playback().seek(2);
    EXPECT_TRUE(rope_in(studio.frame()).empty());
}

TEST(Drawing, SagsAsAShallowCableDoes) {
    // A cable longer than its span L by s sags √(3Ls/8).
    const std::vector<Vec3> points = sagging({}, {10, 0, 0}, 10.01, {0, -1, 0});
    EXPECT_NEAR(points[points.size() / 2].y, -std::sqrt(3 * 10 * 0.01 / 8), 1e-3);
    EXPECT_EQ(points.back(), (Vec3{10, 0, 0}));
}

TEST(Drawing, ShowsEveryKindOfLinkAndEffectorOnlyWhileItExists) {
    const auto picture_with = [](const std::string& part, double time) {
        Studio studio =
            studio_of(R"("world": {"gravity": 0}, "view": {"camera": {"position": [1, 2, 8], "target": [0, 0, 0]}},
            "bodies": [{"name": "a", "shape": "sphere", "radius": 0.1, "mass": 1e12},
                       {"name": "b", "shape": "sphere", "radius": 0.1, "position": [2, 0, 0]}], )" +
                      part);
        studio.workspace().overlays().names = false;
        studio.workspace().playback().seek(time);
        Frame frame = studio.frame();
        frame.grids.clear();
        return picture_of(frame);
    };
    const Picture bare_before = picture_with(R"("title": "")", 0);
    const Picture bare_after = picture_with(R"("title": "")", 1);
    const std::vector<std::pair<std::string, std::string>> parts{
        {"links", R"("spring", "ends": ["a", "b"], "stiffness": 1)"},
        {"links", R"("rod", "ends": ["a", "b"])"},
        {"links", R"("rope", "ends": ["a", "b"], "over": [[1, 1, 0]])"},
        {"links", R"("hinge", "bodies": ["a"], "at": [0, 1, 0])"},
        {"links", R"("weld", "bodies": ["a", "b"])"},
        {"links", R"("rail", "body": "a", "direction": [0, 1, 0])"},
        {"effectors", R"("push", "body": "a", "force": [1, 0, 0])"},
        {"effectors", R"("push", "body": "a", "torque": [0, 0, 1])"},
        {"effectors", R"("fan", "position": [1, 1, 0], "size": [1, 1, 1], "speed": 1)"},
        {"effectors", R"("magnet", "position": [1, 1, 0], "strength": 1)"},
        {"effectors", R"("pad", "position": [1, -1, 0], "size": [1, 1], "stiffness": 1)"},
        {"effectors", R"("fluid", "position": [1, -1, 0], "size": [1, 1, 1])"}};
    for (const auto& [section, part] : parts) {
        std::string members = '"' + section;
        members += R"(": [{"until": 1, "type": )" + part + "}]";
        EXPECT_GT(difference(picture_with(members, 0), bare_before, 12), 5e-5) << part;
        EXPECT_EQ(difference(picture_with(members, 1), bare_after, 12), 0) << part;
    }
}

class RenderCommand : public testing::Test, public Sandbox {
protected:
    RenderCommand() {
        write("drift.json", R"({"freebody": 2, )" + drifting + "}");
        write("doomed.json", R"({"freebody": 2, )" + doomed + "}");
    }

    Picture decoded(const std::string& name) const {
        png_image image{.version = PNG_IMAGE_VERSION};
        EXPECT_NE(png_image_begin_read_from_file(&image, path(name).c_str()), 0);
        Picture picture{static_cast<int>(image.width), static_cast<int>(image.height)};
        image.format = PNG_FORMAT_RGB;
        picture.bytes.resize(PNG_IMAGE_SIZE(image));
        EXPECT_NE(png_image_finish_read(&image, nullptr, picture.bytes.data(), 0, nullptr), 0);
        return picture;
    }
};

TEST_F(RenderCommand, WritesTheStudiosPictureAtTheTimeSizeAndKeysAsked) {
    const Finished done =
        freebody({"render", "drift.json", "-o", "a.png", "--at", "1500 ms", "--size", "501x333", "--keys", "a,up"});
    ASSERT_EQ(done.status, 0) << done.err;
    EXPECT_EQ(done.out, "");
    Studio studio = studio_of(drifting);
    resize_view(studio.workspace(), 501, 333);
    perform(studio, "velocity_arrows");
    perform(studio, "turn_up");
    studio.workspace().playback().seek(1.5);
    EXPECT_EQ(decoded("a.png").width, 501);
    EXPECT_EQ(difference(picture_of(studio.frame()), decoded("a.png"), 0), 0);
}

TEST_F(RenderCommand, KeepsTheLastOfItsFramesAndTimesThem) {
    const Finished done = freebody({"render", "drift.json", "-o", "a.png", "--frames", "15", "--size", "400x240"});
    EXPECT_THAT(done.out, testing::MatchesRegex(R"(\{"frames": 15, "frame_ms": [0-9.e+]+\}.)"));
    freebody({"render", "drift.json", "-o", "b.png", "--at", "0.25", "--size", "400x240"});
    EXPECT_EQ(decoded("a.png").bytes, decoded("b.png").bytes);
}

TEST_F(RenderCommand, DrawsFromOnePixelToTheLimit) {
    for (const auto& [width, height] : {std::pair{1, 1}, {16384, 8}, {8, 16384}}) {
        const std::string size = std::to_string(width) + "x" + std::to_string(height);
        ASSERT_EQ(freebody({"render", "drift.json", "-o", "a.png", "--size", size}).status, 0) << size;
        EXPECT_EQ(decoded("a.png").bytes.size(), 3 * width * height);
    }
}

TEST_F(RenderCommand, FailsClearlyAndKeepsTheOldFile) {
    write("a.png", "precious");
    const auto expect_failure = [&](const Finished& done, int status, const std::string& cause) {
        EXPECT_EQ(done.status, status) << cause;
        EXPECT_THAT(done.err, HasSubstr(cause));
        EXPECT_EQ(read("a.png"), "precious");
        EXPECT_THAT(files(), testing::SizeIs(3));
    };
    for (const char* size : {"16385x10", "0x10", "99999999999999999999x1"}) {
        expect_failure(freebody({"render", "drift.json", "-o", "a.png", "--size", size}), 2, "16,384");
    }
    for (const char* size : {"640", "640x", "1.5x2", "axb"}) {
        expect_failure(freebody({"render", "drift.json", "-o", "a.png", "--size", size}), 2, "1280x720");
    }
    expect_failure(freebody({"render", "drift.json", "-o", "a.png", "--keys", "j"}), 2, "\"j\"");
    expect_failure(freebody({"render", "doomed.json", "-o", "a.png", "--at", "2"}), 1, "rocket");
    expect_failure(freebody({"render", "drift.json", "-o", "nowhere/a.png"}), 1, "nowhere");
    expect_failure(shell("__EGL_VENDOR_LIBRARY_DIRS=. $FREEBODY render drift.json -o a.png"), 1, "OpenGL");
}

TEST(Drawing, PutsStandpipesLevelWhereTheirLevelsAgree) {
    // Still water, under a pressure that would stand 20 m high.
    const Studio studio = studio_of(R"("effectors": [{"type": "pipe", "flow": 0, "pressure": "200 kPa",
        "sections": [{"radius": 0.1, "length": 1}, {"radius": 0.1, "length": 1, "height": 2}]}])");
    const Model& model = *studio.workspace().setup().model;
    const Pipe& pipe = std::get<Pipe>(model.effectors[0].kind);
    const std::vector<Standpipe> tubes = standpipes_of(model.world, pipe);
    EXPECT_NEAR(tubes[0].column, 2 + tubes[1].column, 1e-12);
    EXPECT_GT(tubes[1].column, 0);
    EXPECT_LT(tubes[1].column, 5);
}

TEST_F(RenderCommand, DrawsTheGraphsUnderTheViewport) {
    const auto coloured_in_strip = [&](const std::vector<std::string>& more) {
        std::vector<std::string> words{"render", "labs/atwood", "-o", "a.png", "--size", "600x450"};
        words.insert(words.end(), more.begin(), more.end());
        EXPECT_EQ(freebody(words).status, 0);
        const Picture picture = decoded("a.png");
        EXPECT_EQ(picture.height, 450);
        // Its curves run to the right, where the viewport has only floor and sky.
        int count = 0;
        for (int y = 300; y < 450; ++y) {
            const Pixel pixel = picture.at({550, static_cast<double>(y)});
            count += std::abs(pixel.r - pixel.b) > 100 ? 1 : 0;
        }
        return count;
    };
    EXPECT_GE(coloured_in_strip({}), 2);
    EXPECT_EQ(coloured_in_strip({"--no-graphs"}), 0);
}

TEST_F(RenderCommand, NoCommandWritesUnderAFalseEnding) {
    for (const auto& [command, name, right] : {std::tuple{"render", "a.mp4", ".png"},
                                               {"render", "a.xyz", ".png"},
                                               {"run", "a.XLSX", ".csv"},
                                               {"run", "a.png", ".csv"},
                                               {"measure", "a.json", ".csv"},
                                               {"print", "a.csv", ".freebody"},
                                               {"export", "a.pdf", ".html"}}) {
        const Finished done = freebody({command, "demo", "-o", name});
        EXPECT_EQ(done.status, 2) << name;
        EXPECT_THAT(done.err, HasSubstr(right));
    }
    for (const char* name : {"a.CSV", "a.txt", "a.dat", "at-1.5", "a"})
        EXPECT_EQ(freebody({"run", "demo", "--at", "0", "-o", name}).status, 0) << name;
}

}  // namespace
}  // namespace freebody::test
