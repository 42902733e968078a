// Parameters, setting them, and a puzzle's use of them.
#include <cmath>

#include "scene/support.hpp"

namespace freebody {
namespace {

Parameter first_of(const Scene& scene) { return compile(scene).parameters.at(0); }

Scene after_setting(const std::string& members, const char* name, const char* text) {
    Scene scene = scene_of(members);
    set_parameter(scene, name, text);
    return scene;
}

const std::string pendulum = "`parameters`: {`theta`: {`value`: `20 deg`, `min`: 1, `max`: 90}, `L`: `50 cm`}";

const std::string level = "`parameters`: {`speed`: {`value`: `18 km/h`, `min`: 1, `max`: 72}, `free`: 1}, " +
                          ball_with("") +
                          ", `puzzle`: {`ball`: `BALL`, `exit`: {`position`: [10, 0], `radius`: `30 cm`}, ";

TEST(Parameters, UseEachOtherInAnyOrderAndKeepTheirCase) {
    const auto all =
        setup_of("`parameters`: {`W`: `(M + m)*g`, `M`: `3 kg`, `m`: {`value`: `M/3`}, `T`: 2}").parameters;
    EXPECT_DOUBLE_EQ(all[0].si, 39.2);
    EXPECT_EQ(all[0].unit, "N");
    EXPECT_EQ(all[2].si, 1);
}

TEST(Parameters, AndGravityMayUseEachOther) {
    const auto setup = setup_of("`parameters`: {`twice`: `2*g`, `down`: 4}, `world`: {`gravity`: [3, `-down`]}");
    EXPECT_EQ(setup.parameters[0].si, 10);
    EXPECT_TRUE(refused("`parameters`: {`a`: `g/6`}, `world`: {`gravity`: `a`}", {"circle", "`a` → `g` → `a`"}));
    EXPECT_TRUE(refused("`world`: {`gravity`: `g/6`}", {"world, gravity", "circle"}));
}

TEST(Parameters, OneCalledGIsTheScenesOwn) {
    const auto moon = setup_of("`parameters`: {`g`: 1.6}, `world`: {`gravity`: `g`}");
    EXPECT_EQ(moon.model->world.gravity.y, -1.6);
    EXPECT_TRUE(moon.warnings.empty());
    EXPECT_TRUE(warned("`parameters`: {`g`: 1.6}", {"does not set gravity"}));
}

TEST(Parameters, AFaultyOneIsRefusedOnceEvenIfUnused) {
    EXPECT_TRUE(refused("`parameters`: {`a`: `1/0`}", {"parameter `a`", "zero"}));
    EXPECT_TRUE(refused("`parameters`: {`a`: `1/0`, `b`: `a`}, " + ball_with("`mass`: `b`"), {"parameter `a`"}));
    EXPECT_TRUE(refused("`parameters`: {`alpha`: `2*beta`, `beta`: `alpha`}", {"`alpha` → `beta` → `alpha`"}));
    EXPECT_TRUE(refused("`parameters`: {`a`: [1, 2]}", {"parameter `a`", "a list"}));
    EXPECT_TRUE(refused("`parameters`: {`a`: {`min`: 1}}", {"value", "missing"}));
    EXPECT_TRUE(refused("`parameters`: {`a`: 1, `a`: 2}", {"`a`", "repeated"}));
    EXPECT_TRUE(refused("`parameters`: {`2a`: 1}", {"starts with a letter"}));
    for (const std::string word : {"t", "pi", "energy"})
        EXPECT_TRUE(refused("`parameters`: {`" + word + "`: 1}", {"reserved"}));
}

TEST(Parameters, ALongChainNeedsNoDeepStack) {
    constexpr int count = 30'000;
    std::string members = "`parameters`: {";
    for (int i = 0; i < count; ++i) members += "`p" + std::to_string(i) + "`: `1 + p" + std::to_string(i + 1) + "`,";
    EXPECT_EQ(first_of(scene_of(members + "`p30000`: 0}")).si, count);
}

TEST(Ranges, AreInTheUnitOfTheValue) {
    EXPECT_EQ(first_of(scene_of(pendulum)), (Parameter{"theta", 20 * pi / 180, 20, "deg", 1, 90}));
    const Parameter mixed = first_of(scene_of("`parameters`: {`L`: {`value`: `100 cm`, `min`: `2,5`, `max`: `1 m`}}"));
    EXPECT_EQ(mixed.min, 2.5);
    EXPECT_EQ(mixed.max, 100);
    EXPECT_EQ(first_of(scene_of("`parameters`: {`b`: {`value`: `2*a`, `max`: 1}, `a`: `20 cm`}")),
              (Parameter{"b", 0.4, 0.4, "m", {}, 1}));
}

TEST(Ranges, RefuseWhatIsOutsideOrSenseless) {
    EXPECT_TRUE(refused("`parameters`: {`L`: {`value`: `5 cm`, `min`: 10}}", {"`L`", "5 cm", "min 10 cm"}));
    EXPECT_TRUE(refused("`parameters`: {`L`: {`value`: 5, `min`: 9, `max`: 1}}", {"more than its max"}));
    EXPECT_TRUE(refused("`parameters`: {`L`: {`value`: `5 cm`, `max`: `1 kg`}}", {"max", "a mass", "a length"}));
    EXPECT_TRUE(
        says(message_of([] { compile(after_setting(pendulum, "theta", "91")); }), {"theta", "91 deg", "max 90 deg"}));
    EXPECT_EQ(first_of(after_setting(pendulum, "theta", "0.25 rev")).si, pi / 2);
}

TEST(Setting, APlainNumberIsInTheParametersUnitAndIsSavedWithIt) {
    Scene scene = after_setting(pendulum, "theta", "7,5");
    set_parameter(scene, "L", 80.0);
    EXPECT_TRUE(says(write_scene(scene), {"`value`: `7.5 deg`, `min`: `1 deg`, `max`: `90 deg`", "`L`: `80 cm`"}));
    EXPECT_EQ(compile(scene).parameters[1].si, 0.8);
}

TEST(Setting, AnotherUnitLeavesTheRangeWhereItWas) {
    const Parameter theta = first_of(after_setting(pendulum, "theta", "1 rad"));
    EXPECT_EQ(theta.si, 1);
    EXPECT_DOUBLE_EQ(*theta.max, pi / 2);
    EXPECT_EQ(first_of(after_setting("`parameters`: {`L`: {`value`: 1, `max`: 2}}", "L", "50 cm")).max, 200);
}

TEST(Setting, AUnitlessAngleKeepsItsSense) {
    const std::string bare = "`parameters`: {`a`: {`value`: 1, `max`: 2}}, ";
    EXPECT_DOUBLE_EQ(*first_of(after_setting(bare + ball_with("`rotation`: [0, 0, `a`]"), "a", "0.01 rad")).max,
                     pi / 90);
    EXPECT_DOUBLE_EQ(*first_of(after_setting(bare + ball_with("`mass`: `sin(a*pi/4)`"), "a", "30 deg")).max, 360 / pi);
    EXPECT_EQ(in_parameter_unit(scene_of(bare + ball_with("`rotation`: [0, 0, `a`]")), "a", "0.5 rev"), 180);
}

TEST(Setting, AFormulaWithNoAngleStaysDegreesForAnAngle) {
    EXPECT_DOUBLE_EQ(first_of(after_setting(pendulum, "theta", "90/4")).si, pi / 8);
    EXPECT_TRUE(says(message_of([] { after_setting(pendulum, "theta", "pi/4"); }), {"deg", "rad"}));
}

TEST(Setting, AFormulasParameterTakesSi) {
    const std::string members = "`parameters`: {`W`: `9.8*m`, `half`: `a/2`, `m`: `200 g`, `a`: `30 deg`}, " +
                                ball_with("") + ", `effectors`: [{`type`: `push`, `body`: `ball`, `force`: [`W`, 0]}]";
    EXPECT_EQ(first_of(after_setting(members, "W", "5")), (Parameter{"W", 5, 5, "N"}));
    EXPECT_TRUE(says(write_scene(after_setting(members, "half", "1")), {"`half`: `1 rad`"}));
}

TEST(Setting, RefusesUnknownNamesAndWrongKinds) {
    EXPECT_TRUE(says(message_of([] { after_setting(pendulum, "thetta", "1"); }), {"`thetta`", "`theta`"}));
    EXPECT_TRUE(says(message_of([] { after_setting(pendulum, "L", "2 kg"); }), {"`L`", "a mass", "a length"}));
    EXPECT_TRUE(says(message_of([] { after_setting(pendulum, "L", "1,000"); }), {"1000", "1.000"}));
    EXPECT_TRUE(says(message_of([] { after_setting("", "L", "1"); }), {"has none"}));
    EXPECT_TRUE(says(message_of([] { compile(after_setting(pendulum, "L", "2*L")); }), {"circle"}));
}

TEST(Setting, ConvertsToTheParametersUnit) {
    const Scene scene = scene_of(pendulum);
    EXPECT_EQ(in_parameter_unit(scene, "L", "7"), 7);
    EXPECT_EQ(in_parameter_unit(scene, "L", "1.1 m"), 110);
    EXPECT_EQ(in_parameter_unit(scene, "theta", "pi/6 rad"), 30);
    EXPECT_DOUBLE_EQ(in_parameter_unit(scene, "L", "(1/3) cm"), 1.0 / 3);
}

TEST(Puzzles, AreReadWithTheSolutionInEachControlsUnit) {
    const std::string members = level + "`controls`: [`speed`], `solution`: {`speed`: 36}}";
    EXPECT_EQ(setup_of(members).puzzle, (Puzzle{0, {10, 0, 0}, 0.3, {"speed"}, {{"speed", 36}}}));
    EXPECT_EQ(compile(after_setting(members, "speed", "2 m/s")).puzzle->solution[0].value, 10);
    EXPECT_TRUE(says(write_scene(scene_of(members)), {"`speed`: `36 km/h`"}));
    EXPECT_EQ(setup_of("").puzzle, std::nullopt);
}

TEST(Puzzles, HaveTheirNamesChecked) {
    EXPECT_TRUE(refused(level + "`controls`: [`sped`]}", {"controls", "`sped`", "`speed`"}));
    EXPECT_TRUE(refused(level + "`controls`: [`free`]}", {"`free`", "a min and a max"}));
    EXPECT_TRUE(
        refused(level + "`controls`: [`speed`], `solution`: {`free`: 1}}", {"solution", "not one of the controls"}));
    EXPECT_TRUE(refused(level + "`controls`: [`speed`], `solution`: {`speed`: 99}}", {"solution", "max 72 km/h"}));
}

}  // namespace
}  // namespace freebody
