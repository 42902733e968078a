// Building by hand, as a teacher does, gives the textbook's set-up and so its numbers.
#include <gmock/gmock.h>

#include <cmath>

#include "lab/sensing.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/pose.hpp"
#include "scene/path.hpp"
#include "scene/properties.hpp"
#include "studio/building.hpp"
#include "studio/controls.hpp"
#include "studio/features.hpp"
#include "studio/scenes.hpp"
#include "viewport/drawing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/document.hpp"
#include "workspace/measure_results.hpp"
#include "workspace/panel.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

constexpr double g = 9.8;

const std::string slope_and_two_boxes = R"("bodies": [
    {"name": "ramp", "shape": "ramp", "angle": 30, "length": 3, "width": 0.6, "active": false},
    {"name": "block", "shape": "box", "size": [0.3, 0.2, 0.2], "mass": 2, "rotates": false, "on": "ramp"},
    {"name": "hanger", "shape": "box", "size": [0.15, 0.15, 0.15], "mass": 3, "position": [1.5, 1, 0]}])";

// a = g (m₂ − m₁ sin θ) / (m₁ + m₂)
TEST_F(Building, APulleyOnARampKeepsItsRopeParallelAndPlumbThroughLaterEdits) {
    open(slope_and_two_boxes);
    press("add_wheel");
    drag("hanger", start_of("pulley").position + Vec3{-0.11, -0.6, 0});
    tie({"block", "pulley", "hanger"});
    EXPECT_EQ(field("leg.0").value, "parallel to ramp");
    EXPECT_EQ(field("leg.1").value, "plumb");
    EXPECT_NEAR(rise_of("hanger"), -g * (3 - 2 * 0.5) / 5, 1e-7);
    type("ramp", "angle", "50");
    type("ramp", "length", "2.2");
    EXPECT_NEAR(rise_of("hanger"), -g * (3 - 2 * std::sin(50 * pi / 180)) / 5, 1e-7);
}

// A rod that is pinned at one end starts with α = 3g cos θ / 2L, whatever is typed afterwards.
TEST_F(Building, AHingeAndAMarkerStayAtASticksEndsWhenItIsSizedAndTurned) {
    open(R"("bodies": [{"name": "rod", "shape": "stick", "length": 1}])");
    press("frame");
    press("add_hinge");
    click_near({-0.5, 0, 0});
    click_near({-0.5, 0.3, 0});
    press("add_marker");
    click_near({0.5, 0, 0});
    EXPECT_NEAR(reading("marker.ay"), -1.5 * g, 1e-6);
    type("rod", "length", "3");
    type("rod", "rotation.z", "60");
    studio().finish_tasks();
    EXPECT_NEAR(reading("rod.alpha.z"), -g / 4, 1e-6);
    EXPECT_NEAR(reading("marker.x"), 0.75, 1e-9);
}

TEST_F(Building, ACornerThatIsDraggedToAnotherStaysThereUntilItIsDraggedAway) {
    open(R"("bodies": [{"name": "table", "shape": "box", "size": [1.13, 0.57, 1], "active": false},
        {"name": "shelf", "shape": "box", "size": [0.62, 0.21, 1], "position": [1.5, 1, 0], "active": false}])");
    drag("shelf", {0.565 + 0.31 + 0.005, 0.285 - 0.105 - 0.005, 0});
    type("table", "size.x", "2");
    type("shelf", "size.y", "0.4");
    EXPECT_LT(length(start_of("shelf").position - Vec3{1.31, 0.285 - 0.2, 0}), 1e-12);
    drag("shelf", {1.6, 1, 0});
    const Vec3 left_at = start_of("shelf").position;
    type("table", "size.x", "1");
    EXPECT_EQ(start_of("shelf").position, left_at);
}

// Lami's theorem: each tension is the weight times the cosine of the other rope's angle, over the sine between them.
TEST_F(Building, TypedAnglesOfTwoRopesGiveAHangingSign) {
    open(R"("bodies": [{"name": "sign", "shape": "point", "mass": 5}],
        "links": [{"name": "left", "type": "rope", "ends": [[-1, 1, 0], "sign"]},
                  {"name": "right", "type": "rope", "ends": ["sign", [2, 1, 0]]}])");
    select({"left"});
    EXPECT_EQ(field("slant").value, "135");
    type("left", "slant", "150");
    type("right", "slant", "pi/3 * 1 rad");
    studio().finish_tasks();
    EXPECT_NEAR(reading("left.tension"), 5 * g / 2, 1e-6);
    EXPECT_NEAR(reading("right.tension"), 5 * g * std::sqrt(0.75), 1e-6);
}

// T₂ = T₁ exp(μπ), so a = g (m₂ − m₁ exp(μπ)) / (m₂ + m₁ exp(μπ)).
TEST_F(Building, ANewRopeTakesTheFrictionOfItsPost) {
    open(
        R"("bodies": [{"name": "post", "shape": "cylinder", "radius": 0.2, "length": 0.2, "active": false, "friction": 0.2},
        {"name": "a", "shape": "point", "position": [-0.2, -1, 0]},
        {"name": "b", "shape": "point", "mass": 3, "position": [0.2, -1, 0]}])");
    tie({"a", "post", "b"});
    const double gain = std::exp(0.2 * pi);
    EXPECT_NEAR(rise_of("a"), g * (3 - gain) / (3 + gain), 1e-6);
}

TEST_F(Building, MovingABodyStretchesItsNewSpring) {
    open(
        R"("world": {"gravity": 0}, "bodies": [{"name": "wall", "shape": "box", "active": false}, {"name": "block", "shape": "point", "position": [2, 0, 0]}])");
    select({"wall", "block"});
    press("add_spring");
    type("spring", "stiffness", "90");
    type("block", "position.x", "2.06");
    studio().finish_tasks();
    EXPECT_NEAR(reading("spring.tension"), 90 * 0.06, 1e-9);
}

// v² = gR (tan θ + μ) / (1 − μ tan θ)
TEST_F(Building, ARoughBankedBendHoldsItsCarUpToTheTextbooksSpeed) {
    const double slope = std::tan(15 * pi / 180);
    const double limit = std::sqrt(g * 50 * (slope + 0.3) / (1 - 0.3 * slope));
    open(R"("bodies": [])");
    press("add_bank");
    type("car", "friction", "0.3");
    for (const double share : {0.999, 1.001}) {
        workspace().edit("Set", [&](Scene& scene) { set_parameter(scene, "v", share * limit); });
        scrub_to(studio(), 2);
        EXPECT_EQ(reading("car.vy") > 1e-6, share > 1);
    }
}

TEST_F(Building, RopesStayInLineWhenAPulleyOrABlockIsSized) {
    open(R"("bodies": [])");
    press("add_pulley");
    type("pulley", "radius", "0.3");
    EXPECT_NEAR(rise_of("left"), g * 0.2 / 2.2, 1e-7);

    open(slope_and_two_boxes);
    press("add_wheel");
    drag("hanger", start_of("pulley").position + Vec3{-0.11, -0.6, 0});
    tie({"block", "pulley", "hanger"});
    type("block", "size.y", "0.5");
    EXPECT_NEAR(rise_of("hanger"), -g * (3 - 2 * 0.5) / 5, 1e-7);
}

// At the bottom, T = mg (3 − 2 cos θ).
TEST_F(Building, ALongPendulumClearsTheGroundAndHasAPeriodAfterOneSwing) {
    open(R"("bodies": [])");
    press("add_pendulum");
    workspace().edit("Set", [](Scene& scene) {
        make_at(scene.root, {"parameters", "L"}) = Value{std::string("4 m")};
        set_parameter(scene, "theta", 60);
    });
    for (const char* typed : {"F = max string.tension", "T = period bob.x", "T2 = period -bob.x"})
        ASSERT_TRUE(set_field(studio(), "readings", "measure", typed));
    const std::vector<Result> results = measure(workspace().setup()).results;
    EXPECT_NEAR(results[0].value.value_or(0), 2 * 0.5 * g, 1e-6);
    for (const int i : {1, 2})
        EXPECT_NEAR(results[i].value.value_or(0), 4 * std::sqrt(4 / g) * std::comp_ellint_1(0.5), 1e-6);
}

TEST_F(Building, ATypedPlaceKeepsASeatAndATallerTankItsFooting) {
    open(R"("bodies": [{"name": "floor", "shape": "ground"}, {"name": "crate", "shape": "box", "on": "floor"}],
        "effectors": [{"name": "tank", "type": "tank", "size": [1, 1, 1], "position": [5, 0.5, 0]}])");
    type("crate", "position.x", "2");
    type("crate", "size.y", "0.1");
    EXPECT_EQ(start_of("crate").position, (Vec3{2, 0.05, 0}));
    type("tank", "size.y", "2");
    EXPECT_EQ(start_of("tank").position, (Vec3{5, 1, 0}));
}

// The smooth wall pushes with mg / (2 tan θ).
TEST_F(Building, TheLadderLeansAtAnyLengthAndAngle) {
    open(R"("bodies": [])");
    press("add_ladder");
    workspace().edit("Set", [](Scene& scene) {
        set_parameter(scene, "L", 5);
        set_parameter(scene, "theta", 70);
    });
    scrub_to(studio(), 1);
    EXPECT_NEAR(reading("ladder.F.normal.wall"), 5 * g / std::tan(70 * pi / 180), 1e-6);
    EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty());
}

TEST_F(Building, AnAssemblysRampStaysOnTheGroundWhenItIsSized) {
    for (const char* id : {"add_block_on_ramp", "add_ball_on_ramp", "add_ramp_and_pulley"}) {
        open(R"("bodies": [])");
        press(id);
        const auto foot = [&] {
            return starting_place(*workspace().setup().model, Spot{entity("ramp").index, {-1, -1}});
        };
        const Vec3 before = foot();
        type("ramp", "length", "5");
        EXPECT_LT(length(foot() - before), 1e-9) << id;
        EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty()) << id;
    }
}

// a = g (m₂ − μm₁) / (m₁ + m₂)
TEST_F(Building, TheTableAndPulleyIsTheTextbooksAtAnySize) {
    open(R"("bodies": [])");
    press("add_table_and_pulley");
    type("table", "size.y", "3");
    type("hanger", "mass", "2");
    scrub_to(studio(), 0.2);
    EXPECT_NEAR(reading("block.ax"), g * (2 - 0.2) / 3, 1e-8);
    EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty());
}

TEST_F(Building, ATypedVolumeGivesAMassAtADensity) {
    open(
        R"("bodies": [{"name": "box", "shape": "box", "size": [1, 2, 3]}, {"name": "ball", "shape": "sphere", "radius": 1, "position": [9, 0, 0]}])");
    for (const char* name : {"box", "ball"}) {
        type(name, "density", "2700");
        type(name, "volume", "2 kg / (2700 kg/m^3)");
        EXPECT_NEAR(workspace().setup().model->bodies[entity(name).index].mass, 2, 1e-8);
    }
}

// Both bodies move, so v² = G (M + m) / r.
TEST_F(Building, ACircularOrbitKeepsItsRadius) {
    open(R"("world": {"gravitation": 1}, "bodies": [{"name": "sun", "shape": "sphere", "radius": 0.1, "mass": 6},
        {"name": "planet", "shape": "point", "mass": 2, "position": [1.2, 1.6, 0]}])");
    type("planet", "orbit", "");
    EXPECT_NEAR(reading("planet.speed"), 2, 1e-9);
    EXPECT_GT(workspace().setup().duration, 4 * pi);
    scrub_to(studio(), 1.3);
    EXPECT_NEAR(reading("sqrt((planet.x - sun.x)^2 + (planet.y - sun.y)^2)"), 2, 1e-8);
    select({"sun"});
    EXPECT_EQ(find_field(panel_of(workspace(), "properties"), "orbit"), nullptr);
}

// ½at² = vt
TEST_F(Building, ACarFromRestCatchesASteadyOneAndPassesThroughIt) {
    open(R"("bodies": [])");
    press("add_steady");
    press("add_steady");

    workspace().edit("Set", [](Scene& scene) {
        set_parameter(scene, "v0", 3);
        set_parameter(scene, "a", 0);
    });
    scrub_to(studio(), 3);
    EXPECT_NEAR(reading("car.x"), 9, 1e-8);
    EXPECT_NEAR(workspace().playback().now().bodies[1].pose.position.x, 9, 1e-8);
    workspace().edit("Set", [](Scene& scene) {
        set_parameter(scene, "a", -2);
        set_parameter(scene, "delay", 3);
    });
    scrub_to(studio(), 4);
    EXPECT_NEAR(reading("car.vx"), 1, 1e-8);
    EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty());
}

// ½kx² = μmg d
TEST_F(Building, TheLaunchersBlockSlidesUntilFrictionHasTakenTheSpringsEnergy) {
    open(R"("bodies": [])");
    press("add_launcher");
    workspace().edit("Set", [](Scene& scene) { set_parameter(scene, "compression", 0.15); });
    const double start = reading("block.x");
    scrub_to(studio(), 4);
    EXPECT_NEAR(reading("block.x") - start, 250 * 0.15 * 0.15 / (0.2 * g), 1e-7);
    EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty());
}

// v² = v₀² + 2gh
TEST_F(Building, NowSaysHowFastAProjectileArrived) {
    open(R"("bodies": [])");
    press("add_projectile");
    press("next_event");
    studio().finish_tasks();
    const Panel panel = panel_of(workspace(), "properties");
    const Field* arrival = find_field(panel, "ball.now.arrival");
    ASSERT_NE(arrival, nullptr);
    EXPECT_NEAR(std::stod(arrival->value), std::sqrt(25 + 2 * g * 2), 5e-3);
}

// A ball rolls down with 5/7 of g sin θ.
TEST_F(Building, NowSaysHowFastABallArrivedAtAnEventThatWasForeseen) {
    open(R"("bodies": [])");
    press("add_ball_on_ramp");
    workspace().edit("Set", [](Scene& scene) {
        for (const auto& [name, value] : {std::pair{"theta", 25.0}, {"travel", 3.0}, {"r", 0.1}})
            set_parameter(scene, name, value);
    });
    studio().finish_tasks();
    select({"ball"});
    press("next_event");
    studio().finish_tasks();
    EXPECT_NEAR(std::stod(field("now.arrival").value), std::sqrt(2 * 3 * 5 * g * std::sin(25 * pi / 180) / 7), 5e-3);
}

TEST_F(Building, AMeasureThatIsAddedLengthensTheRunUntilItHappens) {
    open(R"("bodies": [{"name": "ball", "shape": "point"}])");
    EXPECT_TRUE(set_field(studio(), "readings", "measure", "fall = t when ball.y = -1960"));
    studio().finish_tasks();
    EXPECT_NEAR(workspace().part<MeasureResults>().all.at(0).value.value_or(0), 20, 1e-9);
    const Scene before = workspace().scene();
    EXPECT_TRUE(set_field(studio(), "readings", "measure", "t when ball.y > 1"));
    studio().finish_tasks();
    EXPECT_EQ(*workspace().scene().root.find("world"), *before.root.find("world"));
}

TEST_F(Building, TheConeTheCollisionTheWinchAndTheGliderKeepTheirFormulas) {
    const auto run = [&](const char* assembly, const char* slider, double value) {
        open(R"("bodies": [])");
        press(assembly);
        workspace().edit("Set", [&](Scene& scene) { set_parameter(scene, slider, value); });
        EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty());
        scrub_to(studio(), 2);
    };
    run("add_conical", "theta", 60);
    EXPECT_NEAR(reading("string.tension"), 0.5 * g / 0.5, 1e-6);
    run("add_collision", "e", 0);
    EXPECT_NEAR(reading("second.vx"), 2.0 / 3, 1e-9);
    run("add_winch", "a", 2);
    EXPECT_NEAR(reading("cable.tension"), 100 * (g + 2), 1e-6);
    run("add_glider", "A", 0.3);
    EXPECT_NEAR(reading("block.x"), 0.3 * std::cos(2 * std::sqrt(40)), 1e-7);
}

TEST_F(Building, ABodyThatIsChosenInTheOutlinerServesTheLinkInHand) {
    open(R"("bodies": [{"name": "a", "shape": "point"}, {"name": "b", "shape": "point", "position": [1, 0]}])");
    press("add_rod");
    for (const int body : {0, 1}) select_from_list(workspace(), {{EntityType::body, body}});
    studio().finish_tasks();
    EXPECT_EQ(reading("rod.length"), 1);
}

// It leaves the track if it rises past the loop's centre, and was let go below 5R/2.
TEST_F(Building, SolveFindsTheHeightsBetweenWhichTheLoopsCarFallsOff) {
    open(R"("bodies": [])");
    press("add_loop_the_loop");
    EXPECT_NEAR(reading("car.y"), 1.5, 1e-6);
    EXPECT_THAT(workspace().setup().warnings, testing::IsEmpty());
    for (const auto& [id, text] : {std::pair("aim", "onset"), {"result 1", "t when car leaves loop"}, {"run", ""}})
        EXPECT_TRUE(set_field(studio(), "solve", id, text)) << id;
    studio().finish_tasks();
    EXPECT_NEAR(parameter("h"), 1.25, 1e-6);
}

// v² = 2ad, where a = (5/7) g sin θ for the ball and g (sin θ − μ cos θ) for the block.
TEST_F(Building, ABodyOnARampGoesItsTravelBeforeItMeetsTheGround) {
    const double rolling = 5 * g * std::sin(pi / 9) / 7;
    const double sliding = g * (0.5 - 0.1 * std::sqrt(3));
    for (const auto& [name, acceleration] : {std::pair<std::string, double>("ball", rolling), {"block", sliding}}) {
        open(R"("bodies": [])");
        press(("add_" + name + "_on_ramp").c_str());
        workspace().edit("Set", [](Scene& scene) { set_parameter(scene, "travel", 3); });
        const double arrival = std::sqrt(2 * 3 / acceleration);
        scrub_to(studio(), arrival - 1e-6);
        EXPECT_NEAR(reading((name + ".speed").c_str()), acceleration * arrival, 1e-5) << name;
        scrub_to(studio(), arrival + 1e-5);
        EXPECT_LT(reading((name + ".speed").c_str()), 0.99 * acceleration * arrival) << name;
    }
}

TEST_F(Building, NowGivesAMotorsPowerAndAPipesSpeeds) {
    open(R"("bodies": [{"name": "wheel", "shape": "cylinder", "radius": 1, "length": 1, "mass": 2, "spin": [0, 0, 3]}],
        "links": [{"name": "axle", "type": "hinge", "bodies": ["wheel"], "motor": {"torque": 2}}],
        "effectors": [{"name": "pipe", "type": "pipe", "flow": 0.1, "sections": [{"length": 1, "radius": 0.1}]}])");
    select({"axle"});
    EXPECT_EQ(field("now.power").value, "6.00 W");
    select({"pipe"});
    EXPECT_EQ(field("now.speed 1").value, "3.18 m/s");
}

TEST_F(Building, MotionOverTheGroundHasAnAngleFromAbove) {
    open(R"("bodies": [{"name": "car", "shape": "point", "velocity": [3, 0, -3]}])");
    select({"car"});
    EXPECT_EQ(field("now.speed").value, "4.24 m/s at 45.0° from above");
}

TEST_F(Building, ATrackSaysWhereItEnds) {
    open(R"("bodies": [{"name": "slide", "shape": "track", "start": [0, 3], "angle": -90, "position": [1, 0, 0],
        "path": [{"arc": 90, "radius": 2}, {"line": 1}]}])");
    select({"slide"});
    EXPECT_EQ(field("end").value, "x = 4 m, y = 1 m, which is 2 m below its start");
}

// The spring bears mg from the first.
TEST_F(Building, TheScenePanelBalancesTheStartAndHasEveryKeyOfTheWorld) {
    open(R"("bodies": [])");
    press("add_spring_and_mass");
    EXPECT_TRUE(set_field(studio(), "scene", "world.start", "balanced"));
    scrub_to(studio(), 0.3);
    EXPECT_NEAR(reading("spring.tension"), 0.5 * g, 1e-8);

    const Panel panel = panel_of(workspace(), "scene");
    const Table& world = *find_property(scene_table(), "world")->table;
    for (const auto& [table, prefix] :
         {std::pair(&world, "world."), {find_property(world, "air")->table, "world.air."}}) {
        for (const Property& property : table->properties) {
            const std::string id = prefix + std::string(property.key);
            EXPECT_TRUE(property.table != nullptr || find_field(panel, id) != nullptr ||
                        find_field(panel, id + ".x") != nullptr)
                << id;
        }
    }
}

TEST_F(Building, KineticFrictionTakesTheStaticAlong) {
    open(R"("bodies": [{"name": "block", "shape": "box", "friction": 0.2}])");
    type("block", "friction.kinetic", "0.35");
    EXPECT_EQ(workspace().setup().model->bodies[0].friction, (Friction{0.35, 0.35}));
}

// At v² = gR tan θ the car keeps its height.
TEST_F(Building, TheBankedBendsCarStaysOnItsRoadWhenItsSlidersMove) {
    open(R"("bodies": [])");
    press("add_bank");
    workspace().edit("Set", [](Scene& scene) {
        set_parameter(scene, "R", 80);
        set_parameter(scene, "theta", 45);
        set_parameter(scene, "v", 28);
    });
    scrub_to(studio(), 2);
    EXPECT_NEAR(reading("car.vy"), 0, 1e-6);
    EXPECT_NEAR(reading("car.F.normal"), 1000 * g * std::sqrt(2), 1e-3);
}

TEST_F(Building, PlayDrawsBackToHoldTheMotionUnlessTheUserHasAimedTheCamera) {
    for (const bool aimed : {false, true}) {
        open(R"("world": {"gravity": 0, "duration": 2}, "bodies": [])");
        press("add_point");
        type("point", "velocity.x", "100");
        studio().finish_tasks();
        if (aimed) press("zoom_in");
        press("play");
        studio().settle();
        const Point landing = pixel_of({200, 0, 0});
        EXPECT_EQ(landing.x < workspace().viewpoint().width, !aimed);
    }
}

TEST_F(Building, AMeasureIsTypedIntoReadingsWithNoSlider) {
    open(R"("bodies": [{"name": "ball", "shape": "point", "velocity": [0, 9.8, 0]}])");
    ASSERT_TRUE(set_field(studio(), "readings", "measure", "top = max ball.y"));
    ASSERT_TRUE(set_field(studio(), "readings", "measure", "low = min ball.y"));
    studio().finish_tasks();
    const Panel panel = panel_of(workspace(), "readings");
    EXPECT_THAT(find_field(panel, "table")->table->rows,
                testing::IsSupersetOf(std::vector<std::vector<std::string>>{
                    {"measure top", "4.90 m"}, {"measure low", "−73.5 m, as the run ends at 5 s"}}));
}

TEST_F(Building, ARopeThatIsOutOfLineSaysByHowMuchAndCanBeLinedUp) {
    // The rope rises at 30° over 1.2 m of table, and the centre of the wheel is square to it there.
    open(R"json("bodies": [{"name": "table", "shape": "box", "size": [2, 1, 1], "active": false},
        {"name": "block", "shape": "box", "size": [0.2, 0.2, 0.2], "rotates": false, "on": "table"},
        {"name": "pulley", "shape": "cylinder", "radius": 0.1, "length": 0.05, "active": false,
         "position": ["1.2 + 0.1*sin(30 deg)", "0.6 + 1.2*tan(30 deg) - 0.1*cos(30 deg)", 0]},
        {"name": "hanger", "shape": "box", "size": [0.2, 0.2, 0.2], "position": [1.9, 0, 0]}])json");
    tie({"block", "pulley", "hanger"});
    EXPECT_EQ(field("leg.0").value, "30° from parallel to table");
    EXPECT_THAT(field("leg.1").value, HasSubstr("° from plumb"));
    for (const char* button : {"leg.0.line_up", "leg.1.line_up"})
        EXPECT_TRUE(set_field(studio(), "properties", button, ""));
    EXPECT_NEAR(rise_of("hanger"), -g / 2, 1e-7);
}

TEST_F(Building, ARopeBetweenTwoSlopesIsMadeParallelToBoth) {
    open(
        R"("bodies": [{"name": "right", "shape": "ramp", "size": [2.4, 1.8, 1], "position": [0.8, 0.6, 0], "active": false},
        {"name": "left", "shape": "ramp", "size": [1.35, 1.8, 1], "position": [-0.45, 0.6, 0], "rotation": [0, 180, 0], "active": false},
        {"name": "a", "shape": "box", "size": [0.2, 0.3, 0.2], "rotates": false, "on": "right"},
        {"name": "b", "shape": "box", "size": [0.2, 0.4, 0.2], "rotates": false, "on": "left"},
        {"name": "pulley", "shape": "cylinder", "radius": 0.05, "length": 0.05, "active": false, "position": [0, 2.05, 0]}])");
    tie({"a", "pulley", "b"});
    EXPECT_NEAR(rise_of("a"), 0.6 * g * (0.8 - 0.6) / 2, 1e-7);
}

// a = g (m₂ − m₁) / (m₁ + m₂ + M / 2)
TEST_F(Building, AWheelThatWouldFallGetsAnAxle) {
    const auto atwood = [](const std::string& active) {
        return R"("bodies": [{"name": "a", "shape": "box", "size": [0.1, 0.1, 0.1], "position": [-0.25, 0, 0]},
            {"name": "b", "shape": "box", "size": [0.1, 0.1, 0.1], "mass": 2, "position": [0.15, 0, 0]},
            {"name": "wheel", "shape": "cylinder", "radius": 0.2, "length": 0.05, "mass": 4, "position": [0, 1, 0],
             "active": )" +
               active + "}]";
    };
    open(atwood("true"));
    tie({"a", "wheel", "b"});
    EXPECT_THAT(workspace().message().text, HasSubstr("axle"));
    EXPECT_NEAR(rise_of("a"), g / 5, 1e-7);
    workspace().undo();
    EXPECT_FALSE(workspace().document().can_undo());

    open(atwood("false"));
    tie({"a", "wheel", "b"});
    EXPECT_NEAR(rise_of("a"), g / 3, 1e-7);
    type("wheel", "active", "true");
    EXPECT_NEAR(rise_of("a"), g / 5, 1e-7);
    type("wheel", "active", "false");
    EXPECT_NEAR(rise_of("a"), g / 3, 1e-7);
}

const std::string drum_and_bucket = R"("bodies": [
    {"name": "drum", "shape": "cylinder", "radius": 0.2, "length": 0.1, "mass": 4, "position": [0, 2, 0]},
    {"name": "bucket", "shape": "box", "size": [0.1, 0.1, 0.1], "mass": 3, "position": [0.05, 1, 0]}])";

// a = mg / (m + M/2)
TEST_F(Building, ARopeToADrumOnAnAxleIsWoundOnIt) {
    open(drum_and_bucket + R"(, "links": [{"type": "hinge", "bodies": ["drum"]}])");
    tie({"bucket", "drum"});
    EXPECT_NEAR(rise_of("bucket"), -g * 3 / (3 + 2), 1e-7);
}

TEST_F(Building, ALooseDrumGetsAnAxleWhenItsLoadsRopeIsWound) {
    open(drum_and_bucket);
    tie({"drum", "bucket"});
    EXPECT_THAT(workspace().message().text, HasSubstr("Wind it"));
    EXPECT_TRUE(set_field(studio(), "properties", "wind.0", ""));
    EXPECT_NEAR(rise_of("bucket"), -g * 3 / (3 + 2), 1e-7);
}

// a = 2g/3
TEST_F(Building, ADrumThatHangsFromItsWoundRopeIsAYoYo) {
    open(drum_and_bucket + R"(, "links": [{"name": "string", "type": "rope", "ends": [[0, 4, 0], "drum"]}])");
    select({"string"});
    EXPECT_TRUE(set_field(studio(), "properties", "wind.1", ""));
    EXPECT_NEAR(rise_of("drum"), -2 * g / 3, 1e-7);
}

TEST_F(Building, AWheelThatHangsInItsRopeIsLeftFree) {
    open(
        R"("bodies": [{"name": "a", "shape": "box", "size": [0.1, 0.1, 0.1], "position": [-0.2, 1, 0], "active": false},
        {"name": "b", "shape": "box", "size": [0.1, 0.1, 0.1], "position": [0.2, 1, 0], "active": false},
        {"name": "wheel", "shape": "cylinder", "radius": 0.2, "length": 0.05}])");
    tie({"a", "wheel", "b"});
    EXPECT_EQ(workspace().setup().model->links.size(), 1);
}

TEST_F(Building, ABodyTakenOffASlopeHangsUprightBesideIt) {
    open(slope_and_two_boxes);
    // The upright face is at x = −0.87, and this is behind the slope's plane.
    drag("block", {-1.1, 0, 0});
    EXPECT_FALSE(placement_of(workspace().setup(), entity("block")).seat);
    EXPECT_NEAR(start_of("block").position.x, -1.1, 0.06);
    EXPECT_EQ(start_of("block").rotation, Quat{});
    drag("block", {0, 0.3, 0});
    EXPECT_EQ(placement_of(workspace().setup(), entity("block")).seat, entity("ramp").index);
}

TEST_F(Building, ADragAfterARunShowsTheStartAndLeavesTheBodyWhereItIsDropped) {
    open(drifting);
    scrub_to(studio(), 1);
    drag("ball", {2, 1, 0});
    EXPECT_EQ(workspace().playback().now().time, 0);
    EXPECT_LT(length(start_of("ball").position - Vec3{2, 1, 0}), 0.15);
}

TEST_F(Building, DraggingABobMovesItsSlidersAndACopyHasItsOwn) {
    open(R"("bodies": [])");
    press("add_pendulum");
    const Vec3 pivot = start_of("bob").position + Vec3{-std::sin(pi / 9), std::cos(pi / 9), 0};
    drag("bob", pivot + 1.3 * Vec3{std::sin(pi / 3), -0.5, 0});
    EXPECT_NEAR(parameter("L"), 1.3, 1e-9);
    EXPECT_NEAR(parameter("theta"), 60, 1);
    EXPECT_NEAR(length(start_of("bob").position - pivot), 1.3, 1e-9);

    select({"pendulum"});
    press("duplicate");
    EXPECT_EQ(workspace().setup().parameters.size(), 4);
    const Vec3 first = start_of("bob").position;
    drag("bob2", start_of("bob2").position + Vec3{-0.5, 0, 0});
    EXPECT_EQ(start_of("bob").position, first);
}

TEST_F(Building, ACopiedGroupSharesWhatTheRestOfTheSceneUses) {
    open(R"("parameters": {"mu": 0.2, "m": 2, "heavy": "3*m"}, "groups": [{"name": "cart"}],
        "bodies": [{"name": "floor", "shape": "ground", "friction": "mu"},
                   {"name": "a", "shape": "box", "mass": "heavy", "friction": "mu", "on": "floor", "parent": "cart"}])");
    select({"cart"});
    press("duplicate");
    EXPECT_EQ(entry_of(workspace().scene(), entity("a2")).find("friction")[0], Value{std::string("mu")});
    workspace().edit("Slide", [](Scene& scene) { set_parameter(scene, "m", 5.0); });
    EXPECT_EQ(workspace().setup().model->bodies[entity("a").index].mass, 15);
    EXPECT_EQ(workspace().setup().model->bodies[entity("a2").index].mass, 6);
}

TEST_F(Building, ABallBesideATableIsSmallAndAGroundArrivesUnderBoth) {
    open(R"("bodies": [{"name": "table", "shape": "box", "size": [2, 0.8, 1]}])");
    press("add_sphere");
    press("add_ground");
    const double radius = std::get<Sphere>(workspace().setup().model->bodies[entity("ball").index].shape).radius;
    EXPECT_LE(radius, 0.15);
    EXPECT_NEAR(start_of("ground").position.y, -0.4, 1e-12);
    EXPECT_NEAR(start_of("ball").position.y, -0.4 + radius, 1e-12);
}

TEST_F(Building, AfterARunTheAnswersComeFirstWithTheirDirections) {
    open(R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "velocity": [4.9, 0, 0]}])");
    select({"ball"});
    scrub_to(studio(), 0.5);
    EXPECT_EQ(panel_of(workspace(), "properties").sections[0].title, "Now");
    EXPECT_THAT(field("now.x").value, HasSubstr("2.45"));
    EXPECT_THAT(field("now.speed").value, testing::ContainsRegex("6.93.* at (-|−)45(.0*)?°"));
    EXPECT_THAT(field("now.acceleration").value, testing::ContainsRegex("9.8.* at (-|−)90(.0*)?°"));
}

TEST_F(Building, ReadingsListTheScenesMeasures) {
    open(R"("bodies": [{"name": "ball", "shape": "sphere", "radius": 0.1, "position": [0, 4.9, 0]}],
        "measures": {"fall": {"of": "t", "when": "ball.y < 0"}, "rise": {"of": "t", "when": "ball.y > 9"}})");
    studio().finish_tasks();
    const Panel panel = panel_of(workspace(), "readings");
    const auto& rows = find_field(panel, "table")->table->rows;
    EXPECT_THAT(rows, testing::Contains(testing::ElementsAre("measure fall", "1.00 s")));
    EXPECT_THAT(rows, testing::Contains(testing::ElementsAre("measure rise", HasSubstr("never happens"))));
}

TEST_F(Building, NowShowsWhatIsTinyButNotWhatIsRounding) {
    open(R"("world": {"gravity": 0}, "bodies": [
        {"name": "electron", "shape": "sphere", "radius": 1e-9, "mass": 9e-31, "velocity": [2e6, 0, 0]}])");
    select({"electron"});
    scrub_to(studio(), 0.5);
    EXPECT_THAT(field("now.kinetic energy").value, testing::ContainsRegex("^1.80*(e-18|×10⁻¹⁸)"));

    open(R"("bodies": [{"name": "ramp", "shape": "ramp", "angle": 17, "length": 2, "active": false, "friction": 0.9},
        {"name": "block", "shape": "box", "size": [0.2, 0.2, 0.2], "mass": 7e8, "on": "ramp"}])");
    select({"block"});
    scrub_to(studio(), 0.5);
    EXPECT_EQ(field("now.net force").value, "0 N");
}

TEST_F(Building, EachOfTwoBodiesShowsWhichFrictionHolds) {
    const std::string bodies = R"("bodies": [{"name": "cart", "shape": "box", "friction": 0.6},
        {"name": "load", "shape": "box", "on": "cart", "friction": 0.25}])";
    open(bodies);
    select({"cart"});
    EXPECT_EQ(field("friction").note, R"(With "load" the smaller holds: 0.25)");
    select({"load"});
    EXPECT_EQ(field("friction").note, R"(With "cart" the smaller holds: 0.25)");
    open(bodies + R"(, "contacts": [{"between": ["load", "cart"], "friction": 0.4}])");
    select({"cart"});
    EXPECT_EQ(field("friction").note, R"(With "load" the contact pair's holds: 0.4)");
}

TEST_F(Building, ARulerSnapsToTheCornersOfARamp) {
    open(R"("bodies": [{"name": "ramp", "shape": "ramp", "size": [3, 1.23, 1], "active": false}],
        "instruments": [{"type": "ruler", "ends": [[0, 0.5, 0], [1, 0.5, 0]]}])");
    const std::array corners{Vec3{-1, 0.82, 0.5}, Vec3{2, -0.41, -0.5}};
    for (const int end : {0, 1}) drag_between(pixel_of({1.0 * end, 0.5, 0}), pixel_of(corners[end]) + Point{3, -2});
    // As spots, they stay on the corners when the ramp's size changes.
    for (const int end : {0, 1}) {
        const Value* spot = find_at(workspace().scene().root, {"instruments", 0, "ends", end, "spot"});
        ASSERT_NE(spot, nullptr);
        EXPECT_EQ(*spot, (Value{Value::List{{2.0 * end - 1}, {1 - 2.0 * end}, {0.0}}}));
    }
}

TEST_F(Building, TheFinderKnowsATeachersWords) {
    open(drifting);
    for (const auto& [word, label] : {std::pair("distance", "Ruler"),
                                      {"incline", "Ramp"},
                                      {"acceleration", "Graphs"},
                                      {"string", "Rope"},
                                      {"pulley", "Pulley"}}) {
        std::vector<std::string> labels;
        for (const Action& id : find_actions(workspace(), word)) labels.push_back(info_of(workspace(), id).label);
        EXPECT_THAT(labels, testing::Contains(label)) << word;
    }
}

}  // namespace
}  // namespace freebody::test
