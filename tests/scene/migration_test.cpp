// What format 2 refuses, and how a file in format 1 is brought to it.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "scene/path.hpp"
#include "scene/support.hpp"

namespace freebody {
namespace {

LoadedScene first_format(const std::string& members) {
    std::string text = scene_text(members);
    return read_scene(text.replace(text.find('2'), 1, "1"));
}

std::string thrown_at(const std::string& parameters, const std::string& speed) {
    return "`parameters`: {" + parameters + "}, " + ball_with("`velocity`: [`" + speed + "`, 0]");
}

double speed_in(const Scene& scene) { return compile(scene).model->bodies[0].velocity.x; }

TEST(BareAngles, AreRefusedWithBothReadings) {
    EXPECT_TRUE(refused(thrown_at("", "10*cos(30)"), {"cos(30 deg)", "cos(30 rad)"}));
    EXPECT_TRUE(refused(thrown_at("", "TAN(-0.5)"), {"TAN(-0.5 deg)", "TAN(-0.5 rad)"}));
    EXPECT_TRUE(refused(thrown_at("`a`: 0", "sin(a)"), {"sin(a*1 deg)", "give \"a\" its unit"}));
    EXPECT_TRUE(refused(thrown_at("`a`: 15, `b`: `2*a`", "sin(b + 1)"), {"31 deg", "sin((b+1)*1 rad)"}));
    const freebody::Setup setup = setup_of(thrown_at("`a`: 30", "1"));
    EXPECT_TRUE(says(message_of([&] { parse_column(setup, "ball.vx*cos(a)"); }), {"30 deg", "30 rad"}));
    EXPECT_TRUE(says(message_of([&] { evaluate_value(setup, "sin(1)", dimensions::time); }), {"1 deg", "1 rad"}));
}

TEST(BareAngles, AreNotThoseWithAUnitOrPi) {
    const std::string parameters = "`a`: 30, `b`: `30 deg`, `c`: `pi/6`, `x`: `2 m`, `n`: 6";
    for (const char* half : {"sin(a*1 deg)", "sin(b)", "sin(c)", "sin(pi/n)", "sin(asin(0.5))", "0.5 + sin(0)"})
        EXPECT_NEAR(speed_in(scene_of(thrown_at(parameters, half))), 0.5, 1e-15) << half;
    EXPECT_NEAR(speed_in(scene_of(thrown_at(parameters, "sin(x/(4 m))"))), std::sin(0.5), 1e-15);
    EXPECT_TRUE(refused(thrown_at(parameters, "sin(b*1 deg)"), {"an angle already"}));
}

TEST(Migration, KeepsRadiansButForALoneAngleOfTenOrMore) {
    struct Row {
        std::string parameters;
        std::string formula;
        double value = 0;
        std::size_t changes = 0;
    };
    const std::vector<Row> rows{{"", "sin(0.5)", std::sin(0.5)},
                                {"", "sin(9.9)", std::sin(9.9)},
                                {"", "2*sin( -30 )", -1, 1},
                                {"", "sin(2*15)", std::sin(30.0)},
                                {"", "sin(cos(1)) + cos(60)", std::sin(std::cos(1.0)) + 0.5, 1},
                                {"`θ`: 30", "2×sin(θ)² + cos(θ)²", 1.25, 1},
                                {"`a`: 30", "a*sin(a)", 15, 1},
                                {"`a`: 0.5", "a*sin(a) + cos(2*a)", std::sin(0.5) / 2 + std::cos(1.0)},
                                {"`a`: 15, `b`: `2*a`", "sin(b)", 0.5, 1},
                                {"`a`: `sin(0.5)`, `b`: `cos(a)`", "b", std::cos(std::sin(0.5))}};
    for (const Row& row : rows) {
        const LoadedScene loaded = first_format(thrown_at(row.parameters, row.formula));
        EXPECT_NEAR(speed_in(loaded.scene), row.value, 1e-14) << row.formula;
        EXPECT_EQ(loaded.changes.size(), row.changes) << row.formula;
        const LoadedScene again = read_scene(write_scene(loaded.scene));
        EXPECT_EQ(again.scene, loaded.scene) << row.formula;
        EXPECT_TRUE(again.changes.empty());
    }
}

TEST(Migration, GivesAParameterThatIsOnlyAnAngleItsUnit) {
    Scene scene = first_format(thrown_at("`a`: {`value`: 45, `min`: 10, `max`: 80}", "sin(a)")).scene;
    for (const char* setting : {"30", "30 deg", "pi/6 rad"}) {
        set_parameter(scene, "a", setting);
        EXPECT_NEAR(speed_in(scene), 0.5, 1e-15) << setting;
    }
}

TEST(Migration, ReachesGraphsAndSweepsAndLeavesWordsAlone) {
    const Value root =
        first_format(thrown_at("`v`: 1", "v") + ", `notes`: `sin(30)`, `graphs`: [{`y`: `ball.x*cos(1)`}]," +
                     "`sweep`: {`vary`: `v`, `find`: `k = slope/sin(30)`}")
            .scene.root;
    EXPECT_EQ(*root.text_at("notes"), "sin(30)");
    EXPECT_EQ(*find_at(root, {"graphs", 0, "y"})->text(), "ball.x*cos(1 rad)");
    EXPECT_EQ(*find_at(root, {"sweep", "find"})->text(), "k = slope/sin(30 deg)");
}

TEST(Migration, LeavesRefusedAParameterThatWasBothDegreesAndRadians) {
    const std::string members =
        "`parameters`: {`a`: 5}, " + ball_with("`rotation`: [0, 0, `a`], `velocity`: [`sin(a)`, 0]");
    EXPECT_TRUE(says(message_of([&] { compile(first_format(members).scene); }), {"5 deg", "5 rad"}));
}

TEST(Migration, MarksOnlyTheMeasuresOfATouch) {
    const freebody::Setup setup =
        compile(first_format("`bodies`: [{`name`: `a`, `shape`: `box`}, {`name`: `it touches`, `shape`: `ground`, "
                             "`position`: [0, -3]}], `measures`: {`x`: {`of`: `t`, `when`: `a Touches it touches`},"
                             "`y`: {`of`: `t`, `when`: `a leaves it touches`}}")
                    .scene);
    EXPECT_TRUE(setup.measures[0].after);
    EXPECT_FALSE(setup.measures[1].after);
    EXPECT_TRUE(
        refused(ball_with("`mass`: 1") + ", `measures`: {`x`: {`max`: `t`, `after`: true}}", {"after", "when"}));
}

TEST(StatedMass, IsNeededOfASphereThatShouldAttract) {
    const std::string world = "`world`: {`gravitation`: true}, ";
    EXPECT_TRUE(refused(world + ball_with("`active`: false"), {"ball", "mass", "or 0"}));
    EXPECT_EQ(setup_of(world + ball_with("`active`: false, `mass`: 0")).model->bodies[0].mass, 0);
    EXPECT_GT(setup_of(world + ball_with("`active`: false, `density`: 1")).model->bodies[0].mass, 0);
    EXPECT_EQ(first_format(world + ball_with("`active`: false")).scene,
              scene_of(world + ball_with("`active`: false, `mass`: 0")));
    EXPECT_TRUE(refused(ball_with("`mass`: 0"), {"mass", "positive"}));
}

TEST(StatedMass, IsNeededForTheForcesOfAMovingBody) {
    const std::string moving = ball_with("`active`: false, `motion`: {`velocity`: [1, 0]}");
    const freebody::Setup setup = setup_of(moving);
    const freebody::Setup migrated = compile(first_format(moving).scene);
    for (const char* reading : {"ball.F.net", "ball.F.weight.y", "ball.px", "ball.ke", "ball.L.z", "ball.work.drive"}) {
        EXPECT_TRUE(says(message_of([&] { parse_column(setup, reading); }), {"ball", "mass", "or 0"})) << reading;
        EXPECT_EQ(message_of([&] { parse_column(migrated, reading); }), "") << reading;
    }
    EXPECT_EQ(message_of([&] { parse_column(setup, "ball.vx + ball.ax + ball.pressure"); }), "");
}

TEST(Drive, GivesWayToALinkOfThatName) {
    const freebody::Setup setup =
        setup_of(ball_with("`mass`: 1") + ", `links`: [{`name`: `drive`, `type`: `rod`, `ends`: [`ball`, [0, 2]]}]");
    EXPECT_EQ(parse_column(setup, "ball.F.drive").readings[0].cause, Cause::link);
}

TEST(ResultUnits, AreAsATextbookWritesThem) {
    const freebody::Setup setup =
        setup_of("`parameters`: {`r`: `1 m`, `R`: `2 m`, `I`: `1 kg·m²`, `tau`: `2 N·m`}, " + ball_with("`mass`: 1"));
    const std::vector<std::pair<const char*, const char*>> rows{
        {"-ball.torque.net.z", "N·m"}, {"abs(ball.torque.net.z)/2 + tau", "N·m"},
        {"I*ball.alpha.z", "N·m"},     {"ball.torque.net.z*ball.angle", "J"},
        {"I*ball.wz^2/2", "J"},        {"-ball.impulse.net.x", "N·s"},
        {"-ball.px", "kg·m/s"},        {"ball.wz^2*r/g", ""},
        {"ball.alpha*r/g", ""},        {"ball.wz^2*r + ball.ax", "m/s²"},
        {"ball.wz*r/R", "rad/s"},      {"ball.angle*r/R", "rad"},
        {"ball.wz*t", "rad"},          {"ball.wz^2", "rad²/s²"}};
    for (const auto& [formula, unit] : rows) EXPECT_EQ(parse_column(setup, formula).unit, unit) << formula;
}

}  // namespace
}  // namespace freebody
