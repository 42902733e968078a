// The panels of properties.
#include "desktop/driver.hpp"
#include "physics/force_laws.hpp"
#include "scene/edit/entities.hpp"
#include "scene/file/json.hpp"
#include "studio/scenes.hpp"
#include "viewport/theme.hpp"
#include "workspace/playback.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

class Properties : public Driver {
protected:
    void open_box() {
        open_members(
            R"("bodies": [{"name": "crate", "shape": "box", "color": "red", "velocity": [0, 0, 0]}], "world": {"duration": 1})");
        select("crate");
    }

    /// Saves the scene, and checks that the file holds all of it.
    void expect_it_is_saved() {
        press("Ctrl+S");
        choose_file("saved.freebody");
        EXPECT_EQ(read_scene(read("saved.freebody")).scene, studio().workspace().scene());
    }

    int count_like(const Rgba& color) const {
        return shown().count([&](const Pixel& p) {
            return std::abs(p.r - 255 * color.r) + std::abs(p.g - 255 * color.g) + std::abs(p.b - 255 * color.b) < 24;
        });
    }
};

TEST_F(Properties, OfTheWorld) {
    open_box();
    click("tab/scene");
    type("scene/title", "Moon day");
    type("scene/notes", "Two\nlines");
    EXPECT_THAT(text_in("title"), HasSubstr("Moon day"));
    EXPECT_EQ(studio().workspace().setup().notes, "Two\nlines");
    for (const auto& [preset, g] :
         {std::pair{"The exam's 10", 10.0}, {"Moon, 1.62", 1.62}, {"Mars, 3.71", 3.71}, {"Earth, 9.8", 9.8}}) {
        choose("scene/world.preset", preset);
        EXPECT_EQ(model().world.gravity, (Vec3{0, -g, 0}));
    }
    type("scene/world.gravity", "32 ft/s^2");
    EXPECT_DOUBLE_EQ(model().world.gravity.y, -32 * 0.3048);
    choose("scene/world.preset", "In any direction");
    type("scene/world.gravity.x", "2");
    EXPECT_NEAR(length(model().world.gravity - Vec3{2, -9.7536, 0}), 0, 1e-12);
    type("scene/world.force_scale", "1/2");
    type("scene/world.duration", "2 min");
    click("scene/world.air.resistance");
    type("scene/world.air.density", "1 g/L");
    type("scene/world.air.wind.x", "36 km/h");
    EXPECT_EQ(model().world.force_scale, 0.5);
    EXPECT_EQ(studio().workspace().playback().duration(), 120);
    EXPECT_EQ(model().world.air, (Air{1, {10, 0, 0}, true}));
    expect_it_is_saved();
}

TEST_F(Properties, OfTheView) {
    open_box();
    press("Esc");
    type("scene/view.distance", "1000 cm");
    EXPECT_DOUBLE_EQ(orbit_of(studio().workspace()).distance, 10);
    const int whole = shown().count(is_red);
    EXPECT_GT(whole, 1000);
    for (const auto& [field, clipping] : {std::pair{"scene/view.near", "30"}, {"scene/view.far", "2"}}) {
        type(field, clipping);
        EXPECT_EQ(shown().count(is_red), 0) << field;
        type(field, "");
        EXPECT_EQ(shown().count(is_red), whole);
    }
    choose("scene/view.background", "Black");
    EXPECT_LT(shown().at(300, 3).b, 90);
    drag({60, 40}, {160, 80});
    const Vec3 eye = camera_of(studio().workspace()).pose.position;
    click("scene/view.camera");
    press("Left");
    press("Home");
    EXPECT_LT(length(camera_of(studio().workspace()).pose.position - eye), 1e-2);

    type("scene/view.frames.first", "6");
    type("scene/view.frames.last", "30");
    press("Space");
    const auto time = [&] { return studio().workspace().playback().now().time; };
    wait_for([&] { return time() > 0.3; });
    wait_for([&] { return time() < 0.3; });
    press("Space");
    EXPECT_TRUE(time() >= 0.1 && time() <= 0.5);
    expect_it_is_saved();
}

TEST_F(Properties, ClippingSuitsAGrainAndAnOrbit) {
    for (const char* radius : {"1e-6", "6e6"}) {
        open_members(
            R"("world": {"gravity": 0}, "bodies": [{"name": "it", "shape": "sphere", "color": "red", "radius": )" +
            std::string(radius) + "}]");
        EXPECT_GT(shown().count(is_red), 1000) << radius;
    }
}

TEST_F(Properties, OfABody) {
    open_box();
    type("properties/name", "red crate");
    const std::pair<const char*, const char*> typed[] = {
        {"position.x", "50 cm"}, {"position.y", "2*1.5"}, {"position.z", "-1"},   {"rotation.z", "90"},
        {"size.x", "2"},         {"size.z", "1 ft"},      {"mass", "250 g"},      {"velocity.y", "9,5"},
        {"spin.z", "60 rpm"},    {"friction", "0.5"},     {"restitution", "0.25"}};
    for (const auto& [field, text] : typed) type(std::string("properties/") + field, text);
    EXPECT_EQ(body("red crate").friction, (Friction{0.5, 0.5}));
    type("properties/friction.kinetic", "0.3");
    const Body& crate = body("red crate");
    EXPECT_EQ(crate.pose.position, (Vec3{0.5, 3, -1}));
    EXPECT_NEAR(rotate(crate.pose.rotation, {1, 0, 0}).y, 1, 1e-12);
    EXPECT_EQ(crate.shape, Shape(Box{{2, 1, 0.3048}}));
    EXPECT_EQ(crate.mass, 0.25);
    EXPECT_EQ(crate.velocity, (Vec3{0, 9.5, 0}));
    EXPECT_DOUBLE_EQ(crate.spin.z, 2 * pi);
    EXPECT_EQ(crate.friction, (Friction{0.5, 0.3}));
    EXPECT_EQ(crate.restitution, 0.25);
    EXPECT_EQ(stated("red crate", "position"), R"(["50 cm", "2*1.5", -1])");
    EXPECT_THAT(words_in("properties/"), HasSubstr("y = 3 m"));

    click("properties/velocity.form");
    type("properties/velocity.angle", "30");
    EXPECT_NEAR(body("red crate").velocity.y, 9.5 / 2, 1e-12);
    click("properties#More");
    type("properties/density", "1000");
    EXPECT_DOUBLE_EQ(body("red crate").mass, 609.6);
    choose("properties/color", "Blue");
    press("F");
    EXPECT_TRUE(is_blue(shown().at(centre_of("red crate") + Point{-12, 25})));
    click("properties/active");
    EXPECT_FALSE(body("red crate").active);
    expect_it_is_saved();
}

TEST_F(Properties, ABodysTogglesShowInThePicture) {
    open_box();
    type("properties/velocity.x", "2");
    const Theme& theme = light_theme();
    const std::pair<const char*, Rgba> marks[] = {
        {"origin", theme.axes[1]}, {"velocity", theme.velocity}, {"acceleration", theme.acceleration}};
    for (const auto& [key, color] : marks) {
        press("Esc");
        const int before = count_like(color);
        select("crate");
        click(std::string("properties/show.") + key);
        press("Esc");
        EXPECT_GT(count_like(color), before + 15) << key;
        select("crate");
    }
    screenshot("toggles");
    click("properties/show.normals");
    press("Esc");
    press("5");
    const Pixel face = shown().at(pixel_of({-0.3, 0.3, 0.5}));  // +z is (½, ½, 1)
    EXPECT_TRUE(std::abs(face.r - 128) < 4 && std::abs(face.g - 128) < 4 && face.b > 250);
    expect_it_is_saved();
}

TEST_F(Properties, ARefusedTextIsKeptWithTheReasonBesideIt) {
    open_box();
    const Scene before = studio().workspace().scene();
    for (const auto& [text, reason] :
         {std::pair{"3 m", "mass"}, {"-1", "positive"}, {"2*(", "missing"}, {"1,000", "1000"}, {"mas", "mas"}}) {
        type("properties/mass", text);
        EXPECT_EQ(text_in("properties/mass"), text);
        EXPECT_THAT(text_in("remark"), HasSubstr(reason));
        EXPECT_EQ(studio().workspace().scene(), before);
    }
    screenshot("refused");
    press("End");
    for (int i = 0; i < 3; ++i) press("Backspace");
    type_text("4 kg\n");
    EXPECT_EQ(body("crate").mass, 4);
    EXPECT_EQ(find("remark"), nullptr);
}

TEST_F(Properties, AFieldBecomesAParameterWithASlider) {
    open_box();
    type("properties/mass", "500 g");
    click("properties/mass.parameter");
    EXPECT_EQ(stated("crate", "mass"), R"("m")");
    drag_along("properties/mass.slider", 0.22, 1);
    EXPECT_EQ(body("crate").mass, 2);
    press("Ctrl+Z");
    EXPECT_EQ(body("crate").mass, 0.5);
    type("properties/mass", "7");
    EXPECT_EQ(stated("crate", "mass"), R"("m")");
    EXPECT_EQ(body("crate").mass, 7);
    choose("properties/position.parameter", "A slider for y");
    screenshot("parameter");

    click("tab/parameters");
    type("parameters/name y0", "h");
    type("parameters/max h", "20");
    type("parameters/value h", "12");
    screenshot("sliders");
    EXPECT_EQ(stated("crate", "position"), R"([0, "h", 0])");
    EXPECT_EQ(body("crate").pose.position.y, 12);
    click("parameters/remove h");
    EXPECT_EQ(stated("crate", "position"), R"([0, "12 m", 0])");
    click("parameters/add");
    EXPECT_EQ(studio().workspace().setup().parameters.size(), 2);
    expect_it_is_saved();
}

TEST_F(Properties, OfLinksEffectorsAndContactPairs) {
    open_members(R"("bodies": [{"name": "a", "shape": "box"}, {"name": "b", "shape": "box", "position": [3, 0, 0]}],
        "links": [{"name": "coil", "type": "spring", "ends": ["a", "b"], "stiffness": 5}, {"name": "pin", "type": "hinge", "bodies": ["a"]}],
        "effectors": [{"name": "shove", "type": "push", "body": "a", "force": [1, 0, 0]}], "contacts": [{"between": ["a", "b"]}])");
    select("coil");
    type("properties/stiffness", "2 N/cm");
    type("properties/length", "2.5");
    type("properties/damping", "0.1");
    type("properties/until", "3 s");
    type("properties/ends.0.at.y", "0.5");
    choose("properties/ends.1.body", "A fixed point");
    screenshot("link");
    EXPECT_EQ(model().links[0],
              (Link{Spring{{Anchor{0, {0, 0.5, 0}}, Anchor{the_world, {3, 0, 0}}}, 200, 2.5, 0.1}, {0, 3}}));
    select("pin");
    choose("properties/bodies.1", "b");
    click("properties#Motor");
    type("properties/motor.speed", "2");
    EXPECT_EQ(stated("pin", "bodies") + stated("pin", "motor"), R"(["a", "b"]{"speed": 2})");
    select("shove");
    choose("properties/body", "b");
    type("properties/force.x", "4*t");
    const Push& push = std::get<Push>(model().effectors[0].kind);
    EXPECT_EQ(push.body, 1);
    EXPECT_EQ(wrench_of(push, std::array{2.0}, diagonal({1, 1, 1})).force, (Vec3{8, 0, 0}));
    select("a and b");
    type("properties/friction", "0.4");
    type("properties/restitution", "0.5");
    click("properties/sticky");
    EXPECT_EQ(model().contacts[0], (ContactRule{{0, 1}, Friction{0.4, 0.4}, 0.5, true}));
    expect_it_is_saved();
}

TEST_F(Properties, SeveralThingsAreEditedAsOne) {
    open(load_scene("demo").scene);
    select("red");
    select("blue", Qt::ControlModifier);
    type("properties/mass", "4");
    EXPECT_EQ(body("red").mass + body("blue").mass, 8);
    EXPECT_EQ(text_in("properties/position.x"), "");
}

TEST_F(Properties, ReadingsShowThreeFiguresUnlessAskedForMore) {
    open_box();
    type("properties/velocity.x", "pi");
    EXPECT_EQ(text_in("properties/now.speed"), "3.14 m/s at 0°");
    click("tab/scene");
    type("scene/view.figures", "6");
    click("tab/properties");
    EXPECT_EQ(text_in("properties/now.speed"), "3.14159 m/s at 0°");
}

}  // namespace
}  // namespace freebody::test
