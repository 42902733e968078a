// The world, bodies, contacts, links and effectors, as they reach the engine.
#include <cmath>

#include "physics/force_laws.hpp"
#include "scene/color.hpp"
#include "scene/support.hpp"

namespace freebody {
namespace {

Model model_of(const std::string& members) { return *setup_of(members).model; }

Body ball(const std::string& keys) { return model_of(ball_with(keys)).bodies.at(0); }

std::string one_body(const std::string& keys) { return "`bodies`: [{`name`: `it`, " + keys + "}]"; }

Vec3 axis_of(const Body& body, const Vec3& own) { return rotate(body.pose.rotation, own); }

/// `a` at the origin, `b` 5 m from it, and a wheel above.
const std::string rig =
    "`bodies`: [{`name`: `a`, `shape`: `box`}, {`name`: `b`, `shape`: `box`, `position`: [3, 4]},"
    "{`name`: `wheel`, `shape`: `cylinder`, `radius`: 1.5, `length`: 1, `position`: [1.5, 10]}], ";

std::string link_with(const std::string& keys) { return rig + "`links`: [{`name`: `tie`, " + keys + "}]"; }

std::string effector_with(const std::string& keys) { return rig + "`effectors`: [{`name`: `it`, " + keys + "}]"; }

template <class Type>
Type link_as(const std::string& keys) {
    return std::get<Type>(model_of(link_with(keys)).links.at(0).kind);
}

template <class Type>
Type effector_as(const std::string& keys) {
    return std::get<Type>(model_of(effector_with(keys)).effectors.at(0).kind);
}

TEST(World, OnlyTheVersionIsRequired) {
    const auto setup = setup_of("");
    EXPECT_EQ(setup.model->world, (World{{0, -9.8, 0}, 1, 0, {1.2, {}, false}, true}));
    EXPECT_EQ(setup.duration, 5);
    EXPECT_EQ(setup.view, View{});
}

TEST(World, TakesEveryKey) {
    const auto setup = setup_of(
        "`title`: `A`, `notes`: `B`, `world`: {`gravity`: [1, 2, 3], `duration`: `2 min`, `force_scale`: 0.5,"
        "`gravitation`: 7, `sleep`: false, `air`: {`density`: 1, `wind`: {`speed`: 2, `angle`: 180}, `resistance`: "
        "true}}");
    EXPECT_EQ(setup.model->world, (World{{1, 2, 3}, 0.5, 7, {1, {-2, 0, 0}, true}, false}));
    EXPECT_EQ(setup.duration, 120);
    EXPECT_EQ(setup.title + setup.notes, "AB");
}

TEST(World, GravitationTurnsTheDefaultGravityOff) {
    const World world = model_of("`world`: {`gravitation`: true}").world;
    EXPECT_EQ(world.gravitation, 6.6743e-11);
    EXPECT_EQ(world.gravity, Vec3{});
    EXPECT_EQ(model_of("`world`: {`gravitation`: false}").world.gravity.y, -9.8);
    EXPECT_EQ(model_of("`world`: {`gravitation`: 1, `gravity`: 2}").world.gravity.y, -2);
}

TEST(World, DoubtsAndFaultsAreTold) {
    EXPECT_TRUE(warned("`world`: {`gravity`: -9.8}", {"gravity", "upward"}));
    EXPECT_TRUE(refused("`world`: {`duration`: -1}", {"world, duration", "-1"}));
    EXPECT_TRUE(refused("`world`: {`sleep`: 1}", {"sleep", "true or false"}));
    EXPECT_TRUE(refused("`world`: [9.8]", {"world", "{ }"}));
}

TEST(Vectors, HaveThreeForms) {
    EXPECT_EQ(ball("`position`: [1, `2 cm`, 3]").pose.position, (Vec3{1, 0.02, 3}));
    EXPECT_EQ(ball("`position`: [1, 2]").pose.position, (Vec3{1, 2, 0}));
    EXPECT_EQ(ball("`position`: {`size`: 2, `angle`: 90}").pose.position, (Vec3{0, 2, 0}));
    EXPECT_TRUE(near(ball("`velocity`: {`speed`: 2, `angle`: 30}").velocity, {std::sqrt(3), 1, 0}));
    EXPECT_EQ(ball("`spin`: [0, 0, 2]").spin.z, 2);
}

TEST(Vectors, OtherFormsAreRefused) {
    EXPECT_TRUE(refused(ball_with("`position`: 1"), {"position", "[x, y, z]"}));
    EXPECT_TRUE(refused(ball_with("`position`: [0,5, 1,5]"), {"a list of 4", "decimals"}));
    EXPECT_TRUE(refused(ball_with("`velocity`: {`speed`: 1}"), {"velocity, angle", "missing"}));
    EXPECT_TRUE(refused(ball_with("`velocity`: {`speed`: 1, `size`: 1, `angle`: 0}"), {"one of the two"}));
    EXPECT_TRUE(refused(ball_with("`velocity`: {`speed`: `1 m`, `angle`: 0}"), {"a length", "a speed"}));
    EXPECT_TRUE(refused(ball_with("`position`: {`speed`: 1, `size`: 1, `angle`: 0}"), {"unknown key `speed`"}));
    EXPECT_TRUE(refused(ball_with("`rotation`: [0, 90]"), {"three values"}));
}

TEST(Bodies, TurnAboutTheFixedXThenYThenZ) {
    const Body turned = ball("`rotation`: [90, 90, 0]");
    EXPECT_TRUE(near(axis_of(turned, {0, 1, 0}), {1, 0, 0}));  // y goes to z, then z to x
    EXPECT_TRUE(near(axis_of(turned, {1, 0, 0}), {0, 0, -1}));
}

TEST(Bodies, HaveTheirDefaults) {
    Body expected{Box{{1, 1, 1}}};
    expected.inertia = diagonal({1.0 / 6, 1.0 / 6, 1.0 / 6});
    expected.drag = 1.05;
    expected.area = 1.5;
    EXPECT_EQ(model_of(one_body("`shape`: `box`")).bodies[0], expected);
    EXPECT_EQ(ball("").drag, 0.47);
    EXPECT_DOUBLE_EQ(ball("").area, pi / 4);
}

TEST(Bodies, TakeEveryKey) {
    const Body body = ball(
        "`rotates`: false, `collides`: false, `magnetic`: true, `drag`: 0, `area`: `20 cm²`,"
        "`restitution`: 0.5, `friction`: {`static`: 0.4, `kinetic`: 0.3}");
    EXPECT_TRUE(!body.rotates && !body.collides && body.magnetic);
    EXPECT_EQ(body.drag, 0);
    EXPECT_EQ(body.area, 0.002);
    EXPECT_EQ(body.restitution, 0.5);
    EXPECT_EQ(body.friction, (Friction{0.4, 0.3}));
    for (const std::string one : {"0.2", "{`static`: 0.2}", "{`kinetic`: 0.2}"}) {
        EXPECT_EQ(ball("`friction`: " + one).friction, (Friction{0.2, 0.2}));
    }
}

TEST(Bodies, GetMassAndInertia) {
    EXPECT_DOUBLE_EQ(ball("`density`: 6").mass, pi);
    EXPECT_DOUBLE_EQ(ball("`density`: 6, `hollow`: true").mass, pi);
    EXPECT_DOUBLE_EQ(ball("`mass`: 6, `hollow`: true").inertia.z.z, 1);
    const Mat3 scaled = model_of(one_body("`shape`: `box`, `size`: [1, 2, 3], `inertia`: 10")).bodies[0].inertia;
    EXPECT_TRUE(near({scaled.x.x, scaled.y.y, scaled.z.z}, {26, 20, 10}));  // as 13 : 10 : 5
}

TEST(Bodies, APassiveOneHasOnlyTheMassThatItStates) {
    EXPECT_EQ(ball("`active`: false").mass, 0);
    EXPECT_EQ(ball("`active`: false, `mass`: 3").mass, 3);
    EXPECT_DOUBLE_EQ(ball("`active`: false, `density`: 6").mass, pi);
    EXPECT_FALSE(model_of(one_body("`shape`: `ground`")).bodies[0].active);
}

TEST(Bodies, MotionThatCannotHappenIsDroppedWithAWarning) {
    EXPECT_TRUE(warned(ball_with("`rotates`: false, `spin`: [0, 0, 1]"), {"spin", "rotates"}));
    EXPECT_TRUE(warned(ball_with("`active`: false, `velocity`: [1, 0]"), {"velocity", "passive"}));
    EXPECT_TRUE(warned(one_body("`shape`: `box`, `hollow`: true"), {"hollow", "ignored"}));
    EXPECT_EQ(ball("`rotates`: false, `spin`: [0, 0, 1]").spin, Vec3{});
    EXPECT_EQ(ball("`active`: false, `velocity`: [1, 0]").velocity, Vec3{});
}

TEST(Bodies, ARampHasTwoForms) {
    EXPECT_EQ(model_of(one_body("`shape`: `ramp`, `size`: [4, 3, 2]")).bodies[0].shape, Shape(Ramp{4, 3, 2}));
    const Ramp ramp = std::get<Ramp>(model_of(one_body("`shape`: `ramp`, `angle`: 30, `length`: 2")).bodies[0].shape);
    EXPECT_TRUE(near({ramp.run, ramp.rise, ramp.width}, {std::sqrt(3), 1, 1}));
    EXPECT_TRUE(refused(one_body("`shape`: `ramp`"), {"either"}));
    EXPECT_TRUE(refused(one_body("`shape`: `ramp`, `size`: [1, 1, 1], `angle`: 30"), {"either"}));
    EXPECT_TRUE(refused(one_body("`shape`: `ramp`, `angle`: 90, `length`: 1"), {"angle", "less than 90"}));
}

TEST(Bodies, FaultsNameTheBodyAndTheKey) {
    EXPECT_TRUE(refused(ball_with("`mass`: 1, `density`: 1"), {"body `ball`", "mass", "density"}));
    EXPECT_TRUE(refused(ball_with("`mass`: 0"), {"body `ball`, mass", "positive"}));
    EXPECT_TRUE(refused(ball_with("`mass`: null"), {"mass", "null"}));
    EXPECT_TRUE(refused(ball_with("`restitution`: `3/2`"), {"from 0 to 1", "1.5"}));
    EXPECT_TRUE(refused(ball_with("`friction`: -1"), {"friction", "0 or more"}));
    EXPECT_TRUE(refused(ball_with("`friction`: {`static`: 0.2, `kinetic`: 0.3}"), {"kinetic", "0.3", "static, 0.2"}));
    EXPECT_TRUE(refused(one_body("`shape`: `box`, `size`: [1, 0, 1]"), {"size", "positive"}));
    EXPECT_TRUE(refused(one_body("`shape`: `sphere`"), {"radius", "missing"}));
    EXPECT_TRUE(refused(one_body("`shape`: `sphere`, `radius`: 1e200"), {"finite"}));
    EXPECT_TRUE(refused(one_body("`shape`: `spere`, `radius`: 1"), {"`spere`", "`sphere`"}));
    EXPECT_TRUE(refused(one_body("`shape`: `cube`"), {"`cube`", "box, sphere"}));
    EXPECT_TRUE(refused(one_body("`shape`: `box`, `radius`: 1"), {"a box has no key `radius`", "`size`"}));
    EXPECT_TRUE(refused(one_body("`shape`: `ground`, `active`: true"), {"always passive"}));
    EXPECT_TRUE(refused(one_body(""), {"shape", "missing"}));
    EXPECT_TRUE(refused("`bodies`: [{`shape`: `box`}]", {"body 1, name", "missing"}));
    EXPECT_TRUE(refused("`bodies`: [`ball`]", {"body 1", "{ }"}));
}

TEST(Bodies, ThatOverlapGetAWarningThatNamesBoth) {
    const std::string floor = "`bodies`: [{`name`: `floor`, `shape`: `ground`}, {`name`: `crate`, `shape`: `box`, ";
    EXPECT_TRUE(warned(floor + "`position`: [0, 0.4]}]", {"`floor`", "`crate`", "0.1 m"}));
    EXPECT_TRUE(setup_of(floor + "`on`: `floor`}]").warnings.empty());
}

TEST(Names, AreUniqueWhateverTheirCase) {
    const auto twins = [](const std::string& a, const std::string& b) {
        return "`groups`: [{`name`: `" + a + "`}], `bodies`: [{`name`: `" + b + "`, `shape`: `box`}]";
    };
    EXPECT_TRUE(refused(twins("Ball", "ball "), {"already"}));
    EXPECT_TRUE(refused(twins("ШАР", "шар"), {"already"}));
    EXPECT_TRUE(refused(twins("BILLE D’ÉTÉ", "bille\u00A0d'e\u0301te\u0301"), {"already"}));
    EXPECT_TRUE(refused(rig + "`links`: [{`name`: `A`, `type`: `weld`, `bodies`: [`a`]}]", {"link `A`", "body 1"}));
    for (const char* word : {"t", "Energy", "com", "weight", "net", "sky"})
        EXPECT_TRUE(refused(twins("x", word), {"reserved"}));
    EXPECT_TRUE(refused(twins("x", " "), {"empty"}));
}

TEST(Names, AreGivenToLinksThatStateNone) {
    const std::string weld = "`type`: `weld`, `bodies`: [`a`]}";
    EXPECT_EQ(setup_of(rig + "`links`: [{" + weld + ", {`name`: `Weld1`, " + weld + "]").names.links,
              (std::vector<std::string>{"weld2", "Weld1"}));
}

TEST(Seats, RestABodyOnATopFace) {
    const Model model = model_of(
        "`bodies`: [{`name`: `can`, `shape`: `cylinder`, `radius`: 0.1, `length`: 1, `on`: {`body`: `table`, `at`: "
        "[0.5, 0]}},"
        "{`name`: `table`, `shape`: `box`, `size`: [2, 1, 2], `position`: [0, 3], `rotation`: [0, 90, 0]}]");
    EXPECT_TRUE(near(model.bodies[0].pose.position, {0, 3.6, -0.5}));
    EXPECT_TRUE(near(axis_of(model.bodies[0], {0, 0, 1}), {1, 0, 0}));
}

TEST(Seats, OnARampPlusXIsDownhill) {
    const Model model = model_of(
        "`bodies`: [{`name`: `floor`, `shape`: `ground`}, {`name`: `ramp`, `shape`: `ramp`, `size`: [4, 3, 1], `on`: "
        "`floor`},"
        "{`name`: `block`, `shape`: `box`, `on`: {`body`: `ramp`, `at`: [1, 0.25]}}]");
    EXPECT_TRUE(near(model.bodies[1].pose.position, {0, 1, 0}));
    // The slope runs from (−4/3, 3) to (8/3, 0), downhill along (0.8, −0.6), with the normal (0.6, 0.8).
    EXPECT_TRUE(near(model.bodies[2].pose.position, {2.0 / 3 + 0.8 + 0.3, 1.5 - 0.6 + 0.4, 0.25}));
    EXPECT_TRUE(near(axis_of(model.bodies[2], {1, 0, 0}), {0.8, -0.6, 0}));
}

TEST(Seats, ACylinderOnItsEndHasATopFace) {
    for (const std::string turn : {"90", "-90"}) {
        const Model model =
            model_of("`bodies`: [{`name`: `disc`, `shape`: `cylinder`, `radius`: 2, `length`: 0.2, `rotation`: [" +
                     turn + ", 0, 0]}, {`name`: `coin`, `shape`: `box`, `on`: {`body`: `disc`, `at`: [1, 0.5]}}]");
        EXPECT_TRUE(near(model.bodies[1].pose.position, {1, 0.6, 0.5}));
    }
}

TEST(Seats, FaultsAreTold) {
    const auto on = [](const std::string& keys) {
        return "`bodies`: [{`name`: `ball`, `shape`: `sphere`, `radius`: 1, `position`: [9, 0]},"
               "{`name`: `table`, `shape`: `box`}, {`name`: `it`, `shape`: `box`, `on`: " +
               keys + "}]";
    };
    EXPECT_TRUE(refused(on("`ball`"), {"`ball`", "no flat top"}));
    EXPECT_TRUE(refused(on("`tabel`"), {"`tabel`", "`table`"}));
    EXPECT_TRUE(refused(on("`it`"), {"circle"}));
    EXPECT_TRUE(refused(on("`table`, `position`: [0, 0]"), {"position", "`on`"}));
    EXPECT_TRUE(refused(on("{`body`: `table`, `at`: [0, 0, 0]}"), {"[x, z]"}));
    EXPECT_TRUE(warned(on("{`body`: `table`, `at`: [2, 0]}"), {"beyond the edge"}));
}

TEST(Parents, PlaceThroughBodiesAndGroupsButLeaveVelocityAlone) {
    const Model model = model_of(
        "`groups`: [{`name`: `inner`, `parent`: `stand`, `position`: [2, 0]}, {`name`: `outer`, `position`: [0, 0, "
        "7]}],"
        "`bodies`: [{`name`: `cart`, `shape`: `box`, `parent`: `Inner`, `position`: [1, 0], `velocity`: [1, 0]},"
        "{`name`: `stand`, `shape`: `box`, `parent`: `outer`, `position`: [5, 1], `rotation`: [0, 0, 90]}]");
    EXPECT_TRUE(near(model.bodies[0].pose.position, {5, 4, 7}));
    EXPECT_TRUE(near(axis_of(model.bodies[0], {1, 0, 0}), {0, 1, 0}));
    EXPECT_EQ(model.bodies[0].velocity, (Vec3{1, 0, 0}));
    EXPECT_TRUE(model.links.empty());
    EXPECT_TRUE(refused("`groups`: [{`name`: `a`, `parent`: `b`}, {`name`: `b`, `parent`: `a`}]", {"`a` → `b` → `a`"}));
    EXPECT_TRUE(refused("`groups`: [{`name`: `rig`}], " + ball_with("`parent`: `rgi`"), {"`rgi`", "`rig`"}));
}

TEST(Contacts, OverrideAPair) {
    const auto contacts = [](const std::string& list) { return rig + "`contacts`: [" + list + "]"; };
    EXPECT_EQ(model_of(contacts("{`between`: [`b`, `A`], `friction`: 0.1, `sticky`: true}")).contacts[0],
              (ContactRule{{1, 0}, Friction{0.1, 0.1}, std::nullopt, true}));
    EXPECT_TRUE(refused(contacts("{`between`: [`a`, `a`]}"), {"itself"}));
    EXPECT_TRUE(refused(contacts("{`between`: [`a`]}"), {"two bodies"}));
    EXPECT_TRUE(refused(contacts("{`between`: [`a`, `b`]}, {`between`: [`b`, `a`]}"), {"contact 2", "repeated"}));
    EXPECT_TRUE(refused(contacts("{`between`: [`a`, `b`], `restitution`: 2}"), {"`a` and `b`", "restitution"}));
}

TEST(Links, TakeEveryKey) {
    EXPECT_EQ(link_as<Spring>("`type`: `spring`, `ends`: [{`size`: 2, `angle`: 90}, {`body`: `b`, `at`: [0.5, 0]}],"
                              "`stiffness`: `2 N/cm`, `length`: 1, `damping`: `3 N·s/m`"),
              (Spring{{{{the_world, {0, 2, 0}}, {1, {0.5, 0, 0}}}}, 200, 1, 3}));
    EXPECT_EQ(link_as<Rod>("`type`: `rod`, `ends`: [`a`, `b`]"), (Rod{{{{0, {}}, {1, {}}}}, std::nullopt}));
    EXPECT_EQ(link_as<Rope>("`type`: `rope`, `ends`: [`a`, `b`], `over`: [[0, 5], `wheel`, {`body`: `a`}]").over,
              (std::vector<Pulley>{{{the_world, {0, 5, 0}}, false}, {{2, {}}, true}, {{0, {}}, false}}));
    EXPECT_EQ(link_as<Hinge>("`type`: `hinge`, `bodies`: [`a`, `b`], `at`: [1, 1], `axis`: [0, 2, 0]"),
              (Hinge{{0, 1}, {1, 1, 0}, {0, 1, 0}}));
    EXPECT_EQ(link_as<Hinge>("`type`: `hinge`, `bodies`: [`b`]"), (Hinge{{1, the_world}, {3, 4, 0}, {0, 0, 1}}));
    EXPECT_EQ(link_as<Weld>("`type`: `weld`, `bodies`: [`b`, `a`]"), (Weld{{1, 0}}));
    EXPECT_EQ(link_as<Rail>("`type`: `rail`, `body`: `b`, `direction`: [`-3 m`, 0]"), (Rail{1, {-1, 0, 0}}));
    EXPECT_EQ(model_of(link_with("`type`: `weld`, `bodies`: `a`, `from`: 1, `until`: `1 min`")).links[0].life,
              (Lifetime{1, 60}));
}

TEST(Links, ALengthThatDoesNotFitIsRefusedWithBothFigures) {
    const auto sized = [](const std::string& type, const std::string& length) {
        return link_with("`type`: `" + type + "`, `ends`: [`a`, `b`], `length`: " + length);
    };
    EXPECT_TRUE(refused(sized("rod", "5.5"), {"link `tie`, length", "5.5 m", "5 m"}));
    EXPECT_TRUE(refused(sized("rod", "4.99999"), {"4.99999 m", "5 m"}));
    EXPECT_TRUE(refused(sized("rope", "4"), {"4 m", "5 m"}));
    // Up 10 m, half round the wheel, and down 6 m.
    EXPECT_TRUE(refused(sized("rope", "20, `over`: [`wheel`]"), {"20 m", "20.712389 m"}));
    for (const std::string& fits :
         {sized("rod", "5.000001"), sized("rope", "4.999999"), sized("rope", "9"), sized("rod", "9, `from`: 1")}) {
        EXPECT_EQ(message_of([&] { setup_of(fits); }), "");
    }
}

TEST(Links, ARodOfNoLengthIsABallJoint) {
    EXPECT_EQ(link_as<Rod>("`type`: `rod`, `ends`: [[0, 0], `a`]").length, std::nullopt);
    EXPECT_EQ(link_as<Rod>("`type`: `rod`, `ends`: [[1e-9, 0], `a`], `length`: 0").length, 0);
    EXPECT_TRUE(refused(link_with("`type`: `rod`, `ends`: [[0.01, 0], `a`], `length`: 0"), {"0 m", "0.01 m"}));
}

TEST(Links, FaultsAreTold) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"`type`: `rod`, `ends`: [`a`, {`body`: `a`, `at`: [1, 0]}]", "itself"},
        {"`type`: `hinge`, `bodies`: [`a`, `A`]", "itself"},
        {"`type`: `rod`, `ends`: [`a`]", "two ends"},
        {"`type`: `rod`, `ends`: [[0, 0], [1, 0]]", "holds no body"},
        {"`type`: `rope`, `ends`: [[0, 0], `a`]", "same point"},
        {"`type`: `rod`, `ends`: [`tie`, `a`]", "not a body"},
        {"`type`: `rope`, `ends`: [[0, 9], `a`], `over`: [`b`]", "not a cylinder"},
        {"`type`: `rope`, `ends`: [`a`, `b`], `over`: [0, 9, 0]", "[[x, y, z]]"},
        {"`type`: `rope`, `ends`: [[1, 10], `b`], `over`: [`wheel`]", "inside a wheel"},
        {"`type`: `spring`, `ends`: [`a`, `b`]", "stiffness"},
        {"`type`: `hinge`, `bodies`: [`a`], `axis`: [0, 0, 0]", "no direction"},
        {"`type`: `weld`, `bodies`: []", "one or two"},
        {"`type`: `weld`, `bodies`: [`a`], `from`: 2, `until`: 1", "before"},
        {"`type`: `sprnig`", "`spring`"}};
    for (const auto& [keys, word] : cases) EXPECT_TRUE(refused(link_with(keys), {"link `tie`", word})) << keys;
}

TEST(Effectors, APushMayChangeWithTime) {
    const Push push = effector_as<Push>(
        "`type`: `push`, `body`: `b`, `force`: {`size`: `4*t`, `angle`: `15*t`}, `torque`: [0, `2 N·m`, `t^2`]");
    EXPECT_EQ(push.body, 1);
    EXPECT_TRUE(near(wrench_of(push, std::array{2.0}, diagonal({1, 1, 1})).force, {4 * std::sqrt(3), 4, 0}));
    EXPECT_EQ(wrench_of(push, std::array{3.0}, diagonal({1, 1, 1})).torque, (Vec3{0, 2, 9}));
    EXPECT_TRUE(refused(effector_with("`type`: `push`, `body`: `a`, `force`: [`2*T`, 0]"), {"`T`", "`t`"}));
    EXPECT_TRUE(refused(effector_with("`type`: `push`, `body`: `a`"), {"a force or a torque"}));
}

TEST(Effectors, TakeEveryKeyAndHaveTheirDefaults) {
    EXPECT_EQ(
        effector_as<Fan>("`type`: `fan`, `position`: [1, 2], `size`: [3, 4, 5], `speed`: `36 km/h`, `steady`: true"),
        (Fan{{{{1, 2, 0}, {}}, {3, 4, 5}}, 10, true}));
    EXPECT_EQ(effector_as<Magnet>("`type`: `magnet`, `strength`: `-2 N`"), (Magnet{{}, -2, 2, 0.05}));
    EXPECT_EQ(effector_as<Fluid>("`type`: `fluid`, `size`: [3, 4, 5]"), (Fluid{{}, {3, 4, 5}, 1000, true}));
    EXPECT_EQ(effector_as<Fluid>("`type`: `fluid`, `size`: [3, 4, 5], `density`: 0").density, 0);
    EXPECT_EQ(effector_as<Magnet>("`type`: `magnet`, `strength`: 1, `core`: 0").core, 0);
    const Pad pad = effector_as<Pad>("`type`: `pad`, `size`: [2, 3], `stiffness`: 50, `rotation`: [0, 0, 90]");
    EXPECT_EQ((Vec3{pad.size_x, pad.size_z, pad.stiffness}), (Vec3{2, 3, 50}));
    EXPECT_TRUE(near(rotate(pad.pose.rotation, {0, 1, 0}), {-1, 0, 0}));
    EXPECT_TRUE(refused(effector_with("`type`: `fluid`, `size`: [1, 1, 1], `rotation`: [0, 0, 1]"),
                        {"a fluid has no key `rotation`"}));
}

TEST(Looks, AColourInANameIsUsedUnlessOneIsStated) {
    const std::vector<Look> looks = setup_of(R"(`bodies`: [{`name`: `Red cart`, `shape`: `box`},
        {`name`: `sacred`, `shape`: `box`, `position`: [2, 0]},
        {`name`: `red2`, `shape`: `box`, `position`: [4, 0], `color`: `#0000ff`}])")
                                        .looks;
    EXPECT_EQ(looks[0].color, color_in_name("red"));
    EXPECT_EQ(looks[1].color, palette_color(0));
    EXPECT_EQ(looks[2].color, (Color{0, 0, 255}));
}

TEST(Looks, ComeFromAStatedColourOrThePalette) {
    EXPECT_EQ(parse_color("#FF8000"), (Color{255, 128, 0}));
    EXPECT_EQ(parse_color("#f80"), (Color{255, 136, 0}));
    EXPECT_EQ(parse_color("Rebecca Purple"), (Color{102, 51, 153}));
    EXPECT_TRUE(refused(ball_with("`color`: `gren`"), {"color", "`gren`", "`green`"}));
    EXPECT_TRUE(refused(ball_with("`color`: `#12345`"), {"six"}));
    const std::vector<Look> looks = setup_of(rig).looks;
    EXPECT_NE(looks[0].color, looks[1].color);
    EXPECT_EQ(model_of(ball_with("`color`: `red`")), model_of(ball_with("")));
}

TEST(Looks, TheViewHasArrowsAndACamera) {
    EXPECT_EQ(setup_of("`view`: {`velocity_arrows`: true, `camera`: {`position`: [0, 1, 9]}}").view,
              (View{true, StartingCamera{{0, 1, 9}, {}}}));
    EXPECT_TRUE(refused("`view`: {`camera`: {`position`: [0, 0]}}", {"target"}));
}

}  // namespace
}  // namespace freebody
