// Building experiments: adding, linking, dragging and the outliner.
#include <cmath>

#include "desktop/driver.hpp"
#include "scene/edit/entities.hpp"
#include "scene/properties.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Building : public Driver {
protected:
    /// Saves the scene, and asks the command line.
    double reading(const std::string& column, const char* time) {
        if (studio().workspace().playback().playing()) press("Space");
        press("Ctrl+Shift+S");
        const std::string name = std::to_string(++saved_) + ".freebody";
        choose_file(name);
        const Finished done = freebody({"run", name, "--at", time, "--columns", column});
        EXPECT_EQ(done.err, "");
        return std::stod(split(split(done.out, '\n').at(1), ',').at(1));
    }

    void open_flat(const std::string& members) {
        open_members(members + R"(, "view": {"camera": {"position": [0, 1, 10], "target": [0, 1, 0]}})");
        press("5");
    }

    /// By a displacement in the world, from a handle of the selection.
    void drag_knob(const std::string& id, const Vec3& by) {
        drag(knob(id), knob(id) + (pixel_of(by) - pixel_of(Vec3{})));
    }

    const std::string two_boxes =
        R"("bodies": [{"name": "a", "shape": "box", "position": [-1, 1, 0], "size": [0.6, 0.6, 0.6]},
        {"name": "b", "shape": "box", "position": [1, 1, 0], "size": [0.6, 0.6, 0.6]}])";

private:
    int saved_ = 0;
};

TEST_F(Building, AnAtwoodMachineRunsWithinSevenActions) {
    open(empty_scene());
    add("pulley");
    type("properties/left.mass", "3");
    type("properties/right.mass", "2 kg");
    screenshot("atwood");
    press("Space");
    EXPECT_LE(actions(), 7);
    wait_for([&] { return studio().workspace().playback().now().time > 0; });
    EXPECT_NEAR(reading("right.ay", "0.2"), 9.8 * (3 - 2) / (3 + 2), 1e-9);
}

TEST_F(Building, ABlockOnARoughRampTiedToAHangingMassRunsWithinTwelve) {
    open(empty_scene());
    add("ramp_and_pulley");
    type("properties/value theta", "37");
    type("properties/block.mass", "2");
    type("properties/block.friction", "0.25");
    type("properties/hanger.mass", "3");
    screenshot("ramp");
    click("play");
    EXPECT_LE(actions(), 12);
    wait_for([&] { return studio().workspace().playback().now().time > 0; });
    const double theta = 37 * pi / 180;
    EXPECT_NEAR(reading("hanger.ay", "0.2"), -9.8 * (3 - 2 * std::sin(theta) - 0.25 * 2 * std::cos(theta)) / (3 + 2),
                1e-9);
}

TEST_F(Building, TheOtherAssembliesAreTheTextbooks) {
    open(empty_scene());
    for (const char* id : {"pendulum", "block_on_ramp", "ball_on_ramp", "spring_and_mass", "cart"}) add(id);
    EXPECT_THAT(studio().workspace().setup().warnings, IsEmpty());
    press("Space");
    EXPECT_TRUE(studio().workspace().playback().playing());
    press("Shift+Space");
    press("F");
    screenshot("cart");
    press("Esc");
    press("F");
    screenshot("assemblies");
    const double degree = pi / 180;
    EXPECT_NEAR(reading("string.tension", "0"), 0.5 * 9.8 * std::cos(20 * degree), 1e-9);
    EXPECT_NEAR(reading("block.speed", "0.5"), 0.5 * 9.8 * (std::sin(30 * degree) - 0.2 * std::cos(30 * degree)), 1e-9);
    EXPECT_NEAR(reading("ball.speed", "0.5"), 0.5 * 9.8 * std::sin(20 * degree) * 5 / 7, 1e-9);
    // It is let go 0.145 m above where it would rest.
    EXPECT_NEAR(reading("load.y", "0.5"), 0.655 + 0.245 * std::cos(0.5 * std::sqrt(20 / 0.5)), 1e-8);
    EXPECT_NEAR(reading("cart.vx", "0.5"), 0.4, 1e-12);
}

TEST_F(Building, EveryShapeAndEffectorOfTheFormatCanBeAdded) {
    open(empty_scene());
    add("ground");
    for (const char* list : {"bodies", "effectors"}) {
        const Table& table = *find_property(scene_table(), list)->table;
        for (const Table& variant : table.variants) {
            // A push and a marker are made by a click.
            if (variant.noun == "ground" || variant.noun == "push" || variant.noun == "marker") continue;
            press("Esc");
            add(std::string(variant.noun));
            ASSERT_EQ(studio().workspace().selection().size(), 1) << variant.noun;
            EXPECT_EQ(*entry_of(studio().workspace().scene(), studio().workspace().selection()[0])
                           .find(table.chosen_by)
                           ->text(),
                      variant.noun);
        }
    }
    EXPECT_THAT(studio().workspace().setup().warnings, IsEmpty());
    screenshot("everything");
}

TEST_F(Building, ATrackIsPickedAndLengthenedAndTakesABall) {
    open(empty_scene());
    add("track");
    add("sphere");
    EXPECT_EQ(stated("ball", "on"), R"("track")");
    press("Esc");
    const Body track = body("track");
    click_at(pixel_of(to_world(track.pose, {0.5, 0.9, 0})));  // on its first line, from (0, 1.4) down at 45°
    EXPECT_EQ(text_in("properties/name"), "track");
    for (const char* segment : {"An arc", "A line", "A curve to a point"}) choose("properties/path.add", segment);
    screenshot("track");
    EXPECT_GT(longest_dimension(body("track").shape), longest_dimension(track.shape) + 1);
}

TEST_F(Building, LinksAreMadeByClickingTheirEnds) {
    open_flat(two_boxes);
    const Point a = centre_of("a"), b = centre_of("b"), above = pixel_of({-1.01, 3.01, 0});
    const auto link = [&](const char* type, const Point& first, const Point& second) {
        press("Esc");
        add(type);
        click_at(first);
        mouse_move(second);
        screenshot(std::string("linking ") + type);
        click_at(second);
    };
    link("spring", a, b);
    EXPECT_EQ(stated("spring", "ends"), R"(["a", "b"])");
    link("rod", a, above);
    EXPECT_EQ(stated("rod", "ends"), R"(["a", [-1, 3, 0]])");
    link("hinge", pixel_of({1.2, 1.2, 0}), above);
    EXPECT_EQ(stated("hinge", "bodies") + stated("hinge", "at"), R"(["b"][1.2, 1.2, 0])");
    link("weld", b, a);
    EXPECT_EQ(stated("weld", "bodies"), R"(["b", "a"])");
    link("rail", a, above);
    EXPECT_EQ(stated("rail", "direction"), "[0, 1, 0]");
    link("push", b, pixel_of({-2.5, 1, 0}));
    EXPECT_EQ(stated("push", "force"), "[-5, 0, 0]");
    link("contact", a, b);
    EXPECT_EQ(model().contacts.size(), 1);

    add("rod");
    click_at(a);
    press("Esc");
    click_at(b);
    EXPECT_EQ(model().links.size(), 5);
}

TEST_F(Building, ARopeIsMadeByClickingWhatItPassesOver) {
    open_flat(R"("bodies": [{"name": "a", "shape": "box", "position": [-1.5, 0, 0], "size": [0.4, 0.4, 0.4], "mass": 3},
        {"name": "b", "shape": "box", "position": [1, 0, 0], "size": [0.4, 0.4, 0.4]},
        {"name": "wheel", "shape": "cylinder", "radius": 0.5, "length": 0.2, "position": [-1, 2, 0], "active": false}])");
    add("rope");
    for (const Point& at : {centre_of("a"), centre_of("wheel"), pixel_of({1, 2.5, 0}), centre_of("b")}) click_at(at);
    EXPECT_EQ(stated("rope", "over"), R"(["wheel", [1, 2.5, 0]])");
    screenshot("rope");
    EXPECT_NEAR(reading("b.ay", "0.1"), 9.8 * (3 - 1) / (3 + 1), 1e-9);
    drag_knob("point 1", {0.5, 0, 0});
    EXPECT_EQ(stated("rope", "over"), R"(["wheel", [1.5, 2.5, 0]])");
}

TEST_F(Building, LinksAreMadeFromTheSelectionByKeyboard) {
    open_flat(two_boxes);
    press("Ctrl+A");
    press("Ctrl+K");
    type_text("spring\n");
    EXPECT_EQ(stated("spring", "ends"), R"(["a", "b"])");
    press("Ctrl+Up");
    for (int twice = 0; twice < 2; ++twice) {
        press("Ctrl+K");
        type_text("hinge\n");
    }
    EXPECT_EQ(stated("hinge", "bodies"), R"(["b"])");
}

TEST_F(Building, HandlesMoveRotateAndScaleOnAGridInOneStepEach) {
    open_flat(two_boxes);
    const Scene before = studio().workspace().scene();
    select("a");
    screenshot("move");
    drag_knob("move y", {0.3, 1.02, 0});
    EXPECT_EQ(stated("a", "position"), "[-1, 2, 0]");
    press("Y");
    const Point centre = centre_of("a"), spoke = knob("rotate z") - centre;
    drag(centre + spoke, centre + Point{spoke.y, -spoke.x + 1});
    EXPECT_EQ(stated("a", "rotation"), "[0, 0, 90]");
    screenshot("rotate");
    click("scale");
    drag_knob("scale x", {0, 0.2, 0});
    EXPECT_EQ(stated("a", "size"), "[1, 0.6, 0.6]");
    screenshot("scale");
    drag_knob("scale", {-0.354, 0.354, 0});
    EXPECT_EQ(stated("a", "size"), "[2, 1.2, 1.2]");
    for (int i = 0; i < 4; ++i) press("Ctrl+Z");
    EXPECT_EQ(studio().workspace().scene(), before);

    press("G");
    click("snap");
    drag_knob("move x", {0.33, 0, 0});
    EXPECT_NEAR(body("a").pose.position.x, -0.67, 0.015);
    mouse_down(knob("move x"));
    mouse_move(knob("move x") + Point{50, 0});
    press("Esc");
    mouse_up(knob("move x"));
    EXPECT_NEAR(body("a").pose.position.x, -0.67, 0.015);
    press("Alt+G");
    press("Alt+S");
    EXPECT_EQ(body("a").pose.position, Vec3{});
    EXPECT_EQ(body("a").shape, Shape(Box{{1, 1, 1}}));
}

TEST_F(Building, DraggingTheArrowSetsTheVelocity) {
    open_flat(two_boxes);
    select("a");
    for (const Vec3& velocity : {Vec3{4, 6, 0}, Vec3{-2, -4, 0}}) {
        drag(knob("velocity"),
             pixel_of(body("a").pose.position + studio().workspace().viewpoint().arrow_time * velocity));
        EXPECT_EQ(body("a").velocity, velocity);
    }
}

TEST_F(Building, ABodyDraggedOntoASurfaceSitsOnItAndStaysSeated) {
    open_flat(
        R"("bodies": [{"name": "floor", "shape": "ground"}, {"name": "block", "shape": "box", "size": [0.4, 0.4, 0.4], "position": [2.5, 2, 0]},
        {"name": "ramp", "shape": "ramp", "angle": 30, "length": 3, "active": false, "on": {"body": "floor", "at": [-1, 0]}}])");
    const auto expect_seated = [&](double degrees) {
        const Vec3 normal{std::sin(degrees * pi / 180), std::cos(degrees * pi / 180), 0};
        const Vec3 foot{-1 + 2 * std::cos(degrees * pi / 180), 0, 0};
        EXPECT_NEAR(dot(body("block").pose.position - foot, normal), 0.2, 1e-12);
        EXPECT_NEAR(length(rotate(body("block").pose.rotation, {0, 1, 0}) - normal), 0, 1e-12);
    };
    select("block");
    drag(centre_of("block"), pixel_of({-0.6, 0.8, 0}));
    EXPECT_THAT(stated("block", "on"), HasSubstr("ramp"));
    expect_seated(30);
    screenshot("seated");
    drag_knob("move x", {0.4, -0.23, 0});
    expect_seated(30);
    select("ramp");
    type("properties/angle", "50");
    expect_seated(50);
    select("block");
    drag(centre_of("block"), pixel_of({2, 0.1, 0}));
    EXPECT_EQ(body("block").pose, (Pose{{2, 0.2, 0}}));
    drag(centre_of("block"), pixel_of({2, 2, 0}));
    EXPECT_EQ(stated("block", "on") + stated("block", "position"), "[2, 2, 0]");
    choose("properties/on", "ramp");
    expect_seated(50);
}

TEST_F(Building, DraggingNeverDestroysAFormula) {
    open_flat(R"("parameters": {"h": "1 m"}, "bodies": [{"name": "floor", "shape": "ground"},
        {"name": "ball", "shape": "sphere", "radius": "h/4", "position": ["50 cm", "2*h", 0]}])");
    select("ball");
    drag(centre_of("ball"), pixel_of({1, 2.5, 0}));
    EXPECT_EQ(stated("ball", "position"), R"(["100 cm", "2*h + 0.5 m", 0])");
    drag(centre_of("ball"), pixel_of({1, 0.1, 0}));
    EXPECT_EQ(stated("ball", "position"), R"(["100 cm", "2*h - 1.75 m", 0])");
    press("S");
    drag_knob("scale x", {0.25, 0, 0});
    EXPECT_EQ(stated("ball", "radius"), R"("h/4 + 0.25 m")");
}

TEST_F(Building, AGroupMovesAllThatIsInIt) {
    open_flat(two_boxes + R"(, "links": [{"name": "cord", "type": "rope", "ends": [[-1, 2, 0], "a"]}])");
    select("a");
    select("cord", Qt::ControlModifier);
    press("Ctrl+G");
    type("properties/position.x", "0.5");
    drag_knob("move y", {0, -1, 0});
    EXPECT_EQ(body("a").pose.position, (Vec3{-0.5, 0, 0}));
    EXPECT_EQ(std::get<Rope>(model().links[0].kind).ends[0].at, (Vec3{-0.5, 1, 0}));
    select("a");
    EXPECT_EQ(text_in("properties/position.x") + " " + text_in("properties/world.position.x"), "-1 -0.5");
    type("properties/world.position.x", "0");
    EXPECT_EQ(stated("a", "position"), "[-0.5, 1, 0]");
    select("b");
    choose("properties/parent", "a");
    EXPECT_EQ(stated("b", "position"), "[1, 1, 0]");
    screenshot("tree");
    select("group");
    press("Ctrl+Shift+G");
    EXPECT_EQ(stated("a", "parent") + stated("a", "position"), "[0, 0, 0]");
    EXPECT_EQ(body("b").pose.position, (Vec3{1, 1, 0}));
}

TEST_F(Building, TheOutlinerRenamesAndReferencesFollow) {
    open_flat(
        two_boxes +
        R"(, "links": [{"name": "coil", "type": "spring", "ends": ["a", "b"], "stiffness": 1}], "measures": {"top": {"max": "a.y - b.y"}})");
    select("a");
    press("F2");
    type_text("big crate\n");
    EXPECT_EQ(stated("coil", "ends"), R"(["big crate", "b"])");
    EXPECT_THAT(write_scene(studio().workspace().scene()), HasSubstr("'big crate'.y - b.y"));
    press("F2");
    type_text("B\n");
    EXPECT_THAT(text_in("message"), HasSubstr("already"));
    select("big crate");
    press("Backspace");
    EXPECT_THAT(model().links, IsEmpty());
    EXPECT_THAT(studio().workspace().setup().measures, IsEmpty());
    select("b");
    press("Delete");
    EXPECT_THAT(model().bodies, IsEmpty());
}

TEST_F(Building, DuplicatesCopiesAndPastes) {
    open(empty_scene());
    add("pendulum");
    press("Ctrl+D");
    EXPECT_EQ(stated("string2", "ends"), R"json([[0, "max(2 m, L2 + 0.1 m)", 0], "bob2"])json");
    EXPECT_THAT(stated("bob2", "position"), HasSubstr("L2*sin(theta2)"));
    EXPECT_GT(body("bob2").pose.position.x, body("bob").pose.position.x + 0.1);
    press("Ctrl+X");
    EXPECT_EQ(model().links.size(), 1);
    press("Ctrl+N");
    press("Ctrl+V");
    EXPECT_EQ(studio().workspace().setup().parameters.size(), 2);
    select("bob2");
    press("Ctrl+C");
    press("Ctrl+V");
    EXPECT_EQ(model().bodies.size(), 2);
    EXPECT_THAT(studio().workspace().setup().warnings, IsEmpty());
}

}  // namespace
}  // namespace freebody::test
