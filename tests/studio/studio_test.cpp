// The camera and actions, with no pixels.
#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "analysis/panels.hpp"
#include "scene/file/bytes.hpp"
#include "scene/text.hpp"
#include "studio/features.hpp"
#include "studio/key_presses.hpp"
#include "studio/scenes.hpp"
#include "support/program.hpp"
#include "viewport/framing.hpp"
#include "viewport/sketch.hpp"
#include "viewport/status.hpp"
#include "workspace/actions.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Point seen(const Studio& studio, const Vec3& point) { return project(camera_of(studio.workspace()), point).value(); }

bool in_view(const Studio& studio, const Vec3& point) {
    const Camera camera = camera_of(studio.workspace());
    const auto at = project(camera, point);
    return at && at->x > 0 && at->x < camera.width && at->y > 0 && at->y < camera.height;
}

TEST(Camera, TurnsAboutItsTargetWithTheNearSideFollowingThePointer) {
    Studio studio = studio_of(drifting);
    const Orbit before = orbit_of(studio.workspace());
    const Vec3 near_side = before.target + Vec3{0, 0, before.distance / 2};
    drag_view(studio.workspace(), PointerButton::left, false, {100, 100}, {130, 120});
    EXPECT_EQ(orbit_of(studio.workspace()).target, before.target);
    EXPECT_EQ(orbit_of(studio.workspace()).distance, before.distance);
    EXPECT_GT(seen(studio, near_side).x, 660);
    EXPECT_GT(seen(studio, near_side).y, 380);
    drag_view(studio.workspace(), PointerButton::left, false, {0, 0}, {0, 1e5});
    EXPECT_EQ(orbit_of(studio.workspace()).pitch, pi / 2);
    perform(studio, "reset_view");
    EXPECT_EQ(orbit_of(studio.workspace()), before);
}

TEST(Camera, PansTheSceneExactlyWithThePointer) {
    for (const auto& [button, shift] : {std::pair{PointerButton::middle, false}, {PointerButton::left, true}}) {
        Studio studio = studio_of(drifting);
        turn_view(studio.workspace(), 0.7, 0.4);
        const Vec3 target = orbit_of(studio.workspace()).target;
        drag_view(studio.workspace(), button, shift, {10, 20}, {110, -30});
        EXPECT_LT(length(seen(studio, target) - Point{740, 310}), 1e-9);
    }
}

TEST(Camera, ZoomsFromAnOrbitDownToTheBodyUnderThePointer) {
    Studio studio = settled_studio(read_scene(read_bytes(FREEBODY_CASES "/mechanics/satellite.json")).scene);
    const Vec3 satellite{7e6, 0, 0};
    const Point at = seen(studio, satellite);
    for (int notch = 0; notch < 300; ++notch) scroll_view(studio.workspace(), 1, at + Point{3, -2});
    EXPECT_LT(length(seen(studio, satellite) - at), 0.5);
    // The picture is then about a metre high.
    const Camera camera = camera_of(studio.workspace());
    EXPECT_THAT(camera.height * pixel_size(camera, depth_of(camera, satellite)),
                testing::AllOf(testing::Gt(0.27), testing::Lt(1.08)));
    drag_view(studio.workspace(), PointerButton::right, false, {0, 0}, {0, 1e9});
    EXPECT_TRUE(is_finite(camera_of(studio.workspace()).pose.position));
}

TEST(Camera, StartsWhereTheSceneSays) {
    const Studio studio =
        studio_of(drifting + R"(, "view": {"camera": {"position": [-3, 4, -5], "target": [1, 1, 1]}})");
    EXPECT_LT(length(camera_of(studio.workspace()).pose.position - Vec3{-3, 4, -5}), 1e-12);
    EXPECT_LT(length(seen(studio, {1, 1, 1}) - Point{640, 360}), 1e-9);
}

TEST(Framing, HoldsAWholeFlightSnuglyInAnyShapeOfWindow) {
    Studio studio = studio_of(R"("world": {"gravity": 10, "duration": 4},
        "bodies": [{"name": "ball", "shape": "sphere", "radius": 0.05, "velocity": [10, 20, 0]}])");
    for (const auto& [width, height] : {std::pair{1280, 720}, {400, 900}, {2000, 300}}) {
        resize_view(studio.workspace(), width, height);
        for (const double t : {0, 1, 2, 3, 4}) EXPECT_TRUE(in_view(studio, {10 * t, 20 * t - 5 * t * t, 0})) << t;
        const double wide = (seen(studio, {40, 0, 0}).x - seen(studio, {}).x) / width;
        const double tall = (seen(studio, {}).y - seen(studio, {20, 20, 0}).y) / height;
        EXPECT_GT(std::max(wide, tall), 0.7);
    }
}

TEST(Framing, IsNotRuledByAnEndlessFallOrAVastFloor) {
    for (const std::string table : {R"("size": [2, 0.1, 1])", R"("size": [1000, 0.1, 1000])"}) {
        const Studio studio =
            studio_of(R"("bodies": [{"name": "table", "shape": "box", "active": false, )" + table + R"(},
            {"name": "puck", "shape": "box", "size": [0.1, 0.1, 0.1], "on": "table", "velocity": [1, 0, 0]}])");
        EXPECT_GT(0.1 / pixel_size(camera_of(studio.workspace()), depth_of(camera_of(studio.workspace()), {})), 8)
            << table;
    }
}

TEST(Framing, ShowsEveryBodyOfEveryWorkedProblemAtTheStart) {
    int scenes = 0;
    for (const auto& file : std::filesystem::directory_iterator(FREEBODY_CASES "/mechanics")) {
        const Studio studio = settled_studio(read_scene(read_bytes(file.path())).scene);
        for (const Body& body : studio.workspace().setup().model->bodies) {
            EXPECT_TRUE(!body.active || in_view(studio, body.pose.position)) << file.path();
        }
        ++scenes;
    }
    EXPECT_GT(scenes, 50);
}

TEST(Framing, CopesWithNothingToShow) {
    for (const std::string members : {R"("title": "")", R"("bodies": [{"name": "floor", "shape": "ground"}])",
                                      R"("effectors": [{"type": "magnet", "position": [1, 2, 3], "strength": 1}])"}) {
        const Studio studio = studio_of(members);
        EXPECT_TRUE(is_finite(studio.frame().camera.pose.position)) << members;
        EXPECT_GT(orbit_of(studio.workspace()).distance, 1) << members;
    }
}

TEST(Status, KeepsTheClocksWidthSteady) {
    EXPECT_EQ(clock_text(0, 5), "0.00 s");
    EXPECT_EQ(clock_text(1.999, 5), "2.00 s");
    EXPECT_EQ(clock_text(0.0123, 0.1), "0.012 s");
    EXPECT_EQ(clock_text(1234.4, 43800), "1234 s");
}

TEST(Status, GivesReadingsToThreeFigures) {
    EXPECT_EQ(with_unit(3, "N"), "3.00 N");
    EXPECT_EQ(with_unit(0.0501, "N"), "0.0501 N");
    EXPECT_EQ(with_unit(9.999, "N"), "10.0 N");
    EXPECT_EQ(with_unit(1234, "N"), "1230 N");
    EXPECT_EQ(with_unit(30000, "m/s"), "30.0 km/s");
}

TEST(Status, NamesTheSolverAndShowsWarnings) {
    const Scene scene = read_scene(R"({"freebody": 2, "bodies": [{"name": "one", "shape": "box"},
        {"name": "two", "shape": "box", "position": [0.5, 0, 0]}]})")
                            .scene;
    EXPECT_EQ(solver_text(settled_studio(scene).workspace()), "Exact solver");
    const Studio stepped = settled_studio(scene, SolverChoice::stepped);
    EXPECT_EQ(solver_text(stepped.workspace()), "Stepped solver, as chosen");
    EXPECT_THAT(notices_of(stepped.workspace()).at(0).text, testing::AllOf(HasSubstr("one"), HasSubstr("two")));
}

TEST(Status, SaysWhichBodiesAreApproximateAndWhy) {
    std::string bodies = R"({"name": "ball", "shape": "sphere", "radius": 0.1, "position": [-50, 0, 0]})";
    for (int i = 1; i <= 70; ++i) {
        const std::string number = std::to_string(i);
        bodies += R"(, {"name": "c)" + number + R"(", "shape": "box", "size": [0.5, 0.5, 0.5], "position": [)" +
                  number + ", 0, 0]}";
    }
    const Studio studio = settled_studio(read_scene(R"({"freebody": 2, "bodies": [)" + bodies + "]}").scene);
    EXPECT_EQ(solver_text(studio.workspace()),
              R"(Bodies "c1", "c2", "c3" and 67 more are approximate, because there are )"
              "too many to follow exactly. The others are exact");
    const auto rows = readings_panel(studio.workspace()).sections.at(0).rows.back().fields.at(0).table->rows;
    using Row = std::vector<std::string>;
    EXPECT_THAT(rows, testing::IsSupersetOf({Row{"ball.x", "−50.0 m"}, Row{"c1.x", "≈ 1.00 m"}}));
}

TEST(Actions, AreExplainedAndShareNoId) {
    std::set<std::string> taken;
    for (const ActionInfo& info : all_actions()) {
        EXPECT_TRUE(taken.insert("id " + std::string(info.id)).second);
        EXPECT_FALSE(info.label.empty() || info.help.empty());
        for (const std::string_view key : info.keys) {
            EXPECT_THAT(parse_keys(fold(key)), testing::Contains(info.id));
        }
    }
}

TEST(Actions, ThatShareAKeyAreNeverEnabledTogether) {
    Studio studio(load_scene("puzzles/01-first-shot").scene);
    for (const char* step : {"aim_up", "fire", "retry", "edit", "select_all"}) {
        perform(studio, step);
        studio.finish_tasks();
        std::set<std::string> taken;
        for (const ActionInfo& info : all_actions()) {
            for (const std::string& key : info.keys)
                EXPECT_TRUE(!state_of(studio.workspace(), info).enabled || taken.insert(fold(key)).second) << key;
        }
    }
}

TEST(Actions, AreReadFromAListOfKeys) {
    EXPECT_THAT(parse_keys("a, Left,ALT+SPACE,+"), ElementsAre("velocity_arrows", "pen_left", "drive_left", "turn_left",
                                                               "aim_slower", "steer_left", "reset", "zoom_in"));
    EXPECT_THAT([] { parse_keys("Q"); }, testing::ThrowsMessage<BadInput>(HasSubstr("Shift+Q")));
    EXPECT_THAT([] { parse_keys("a,lfet"); }, testing::ThrowsMessage<BadInput>(HasSubstr("lfet")));
}

TEST(Manual, HasTheKeySheet) {
    std::string table = "<!-- keys -->\n| action | keys | does |\n|---|---|---|\n";
    for (const ActionInfo& info : all_actions()) {
        std::string keys;
        for (const std::string& key : info.keys) keys += (keys.empty() ? "`" : " or `") + key + "`";
        if (!keys.empty()) table += "| " + info.label + " | " + keys + " | " + info.help + " |\n";
    }
    std::string page = read_file(FREEBODY_DOCS "/keys.md");
    const std::size_t first = page.find("<!-- keys -->"), size = page.find("<!-- end -->") - first;
    if (std::getenv("FREEBODY_UPDATE_DOCS") != nullptr) {
        std::ofstream(FREEBODY_DOCS "/keys.md") << page.replace(first, size, table);
    } else {
        EXPECT_EQ(page.substr(first, size), table) << "Run this test with FREEBODY_UPDATE_DOCS=1";
    }
}

}  // namespace
}  // namespace freebody::test
