// The instruments in the viewport: what they write and draw, and what the pointer and their panel do to them.

#include "instruments/instruments.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "instruments/instrument_edits.hpp"
#include "studio/scenes.hpp"
#include "viewport/framing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A block of 2 kg on a slope of 30°: its weight is 19.6 N, the normal force 16.97 N and friction 4.24 N.
const std::string sliding = R"("world": {"duration": 1}, "parameters": {"m": {"value": "2 kg", "min": 1, "max": 3}},
    "bodies": [{"name": "ramp", "shape": "ramp", "angle": 30, "length": 4, "active": false},
               {"name": "block", "shape": "box", "size": [0.6, 0.2, 0.3], "mass": "m", "on": "ramp", "friction": 0.25}])";

const std::string carts = R"("world": {"duration": 1}, "bodies": [{"name": "floor", "shape": "ground"},
    {"name": "a", "shape": "box", "size": [0.5, 0.2, 0.2], "position": [-2, 0.1], "velocity": [3, 0], "restitution": 0},
    {"name": "b", "shape": "box", "size": [0.5, 0.2, 0.2], "position": [0, 0.1], "mass": 2}],
    "view": {"camera": {"position": [0, 0, 10], "target": [0, 0, 0]}})";

Studio with(const std::string& members, const std::string& instruments) {
    return studio_of(members + R"(, "instruments": [)" + instruments + "]");
}

void go_to(Studio& studio, double time) {
    studio.finish_tasks();
    scrub_to(studio, time);
}

/// Every text in the picture, with a bar before and after each.
std::string words_at(Studio& studio, double time) {
    go_to(studio, time);
    std::string words = "|";
    for (const auto& item : studio.frame().overlay) {
        if (const auto* caption = std::get_if<Caption>(&item); caption != nullptr && !caption->text.empty())
            words += caption->text + "|";
    }
    return words;
}

Point pixel_of(const Studio& studio, const Vec3& place) {
    return project(camera_of(studio.workspace()), place).value_or(Point{});
}

void drag(Studio& studio, const Point& from, const Point& to) {
    press_pointer(studio.workspace(), {from});
    move_pointer(studio.workspace(), {0.5 * (from + to)});
    move_pointer(studio.workspace(), {to});
    release_pointer(studio.workspace(), {to});
    studio.finish_tasks();
}

TEST(ForceDiagram, NamesEachForceAndResolvesItAlongTheSlope) {
    Studio studio = with(sliding, R"({"type": "forces", "components": true, "net": true, "partners": true})");
    EXPECT_THAT(words_at(studio, 0.5),
                AllOf(HasSubstr("|weight, from Earth|19.6 N|"), HasSubstr("|normal, from ramp|17.0 N|"),
                      HasSubstr("|friction, from ramp|4.24 N|"), HasSubstr("|net force|5.56 N|"),
                      HasSubstr("|−17.0|9.80|19.6|weight, from Earth|partner: on Earth, from block|"),
                      HasSubstr("|on ramp, from block|17.0 N|")));
    ASSERT_TRUE(set_field(studio, "instruments", "0/tilt", "0"));
    EXPECT_THAT(words_at(studio, 0.5), HasSubstr("|14.7|8.49|17.0|normal, from ramp|"));
}

TEST(ForceDiagram, DrawsAllArrowsToOneScale) {
    Studio studio = with(carts, R"({"type": "forces", "bodies": ["a", "b"], "diagram": false})");
    go_to(studio, 0.1);
    // An arrow's head is a triangle whose middle corner is its tip; weight is blue, and starts at the body's centre.
    std::vector<double> lengths;
    for (const auto& item : studio.frame().overlay) {
        const auto* head = std::get_if<Patch>(&item);
        if (head != nullptr && head->outline.size() == 3 && head->color == rgb(0x0068a8))
            lengths.push_back(head->outline[1].y - pixel_of(studio, {0, 0.1, 0}).y);
    }
    ASSERT_EQ(lengths.size(), 2);
    EXPECT_GT(lengths[0], 50);
    EXPECT_NEAR(lengths[1] / lengths[0], 2, 1e-6);
}

TEST(ForceDiagram, FollowsTheSelectionAndKeepsToTheScenesFigures) {
    Studio studio = with(carts, R"({"type": "forces"})");
    studio.workspace().edit("", [](Scene& scene) { scene.root.find("view")->set("figures", {5.0}); });
    EXPECT_THAT(words_at(studio, 0), AllOf(HasSubstr("|Forces on a|"), HasSubstr("|9.8000 N|")));
    studio.workspace().select({{EntityType::body, 2}});
    EXPECT_THAT(words_at(studio, 0), AllOf(HasSubstr("|Forces on b|"), HasSubstr("|19.600 N|")));
}

TEST(ForceDiagram, TakesTorquesAboutTheHingeOrAChosenPoint) {
    Studio studio =
        with(R"("bodies": [{"name": "beam", "shape": "box", "size": [4, 0.1, 0.1], "mass": 5, "position": [2, 0]}],
        "links": [{"name": "pin", "type": "hinge", "bodies": ["beam"], "at": [0, 0, 0]},
                  {"name": "cable", "type": "rope", "ends": [[0, 3], {"body": "beam", "at": [2, 0]}]}])",
             R"({"type": "forces", "torques": true})");
    EXPECT_THAT(words_at(studio, 1),
                AllOf(HasSubstr("|−98.0|49.0|weight"), HasSubstr("|98.0|40.8|tension"), HasSubstr("|0|0|net force")));
    ASSERT_TRUE(set_field(studio, "instruments", "0/torques_about", "3, 0"));
    EXPECT_THAT(words_at(studio, 1), AllOf(HasSubstr("|49.0|49.0|weight"), HasSubstr("|24.5|40.8|tension"),
                                           HasSubstr("|−73.5|40.8|support")));
}

TEST(ForceDiagram, WaitsForAPredictionAndThenShowsBoth) {
    Studio studio = with(carts, R"({"type": "forces"})");
    go_to(studio, 0.3);
    ASSERT_TRUE(set_field(studio, "instruments", "0/predict", "true"));
    EXPECT_THAT(words_at(studio, 0), AllOf(HasSubstr("Drag from the dot"), Not(HasSubstr("weight"))));
    const Point centre = pixel_of(studio, {-2, 0.1, 0});
    const Scene before = studio.workspace().scene();
    drag(studio, centre, centre + Point{0, 100});
    drag(studio, centre, centre + Point{50, 0});
    drag(studio, centre, centre + Point{8, 0});
    const std::vector<Vec3> guesses = studio.workspace().notebook().guesses.at(1);
    ASSERT_EQ(guesses.size(), 2);
    EXPECT_NEAR(guesses[0].y / guesses[1].x, -2, 1e-9);
    ASSERT_TRUE(set_field(studio, "instruments", "0/guess", "90, 0.5"));
    EXPECT_NEAR(length(studio.workspace().notebook().guesses.at(1).at(2) - Vec3{0, 0.5, 0}), 0, 1e-15);
    EXPECT_EQ(studio.workspace().scene(), before);
    EXPECT_THAT(words_at(studio, 0.1), AllOf(HasSubstr("|yours in yellow|"), HasSubstr("|weight, from Earth|")));
    ASSERT_TRUE(set_field(studio, "instruments", "0/again", ""));
    EXPECT_THAT(words_at(studio, 0), AllOf(Not(HasSubstr("yellow")), Not(HasSubstr("weight"))));
}

TEST(Bars, ShowWhatCrossesTheBoundaryOfTheChosenSystem) {
    Studio studio = with(carts, R"({"type": "energy"}, {"type": "momentum"})");
    EXPECT_THAT(words_at(studio, 1), AllOf(HasSubstr("|kinetic|1.50|thermal|3.00|total|4.50|Momentum, x|"),
                                           HasSubstr("|a|1.00|b|2.00|total|3.00|"), Not(HasSubstr("at the start"))));
    ASSERT_TRUE(set_field(studio, "instruments", "1/bodies", "a"));
    EXPECT_THAT(words_at(studio, 1), HasSubstr("|total|1.00|at the start|3.00|from b|−2.00|"));
}

TEST(Gauges, ReadLengthsAnglesSpeedsAndPressures) {
    Studio studio = with(
        carts + R"(, "effectors": [{"type": "fluid", "position": [3, 1, 0], "size": [1, 2, 1]}])",
        R"({"type": "ruler", "ends": ["a", "b"]}, {"type": "protractor", "at": [-3, 1], "ends": [[-2, 1], [-4, 2]]},
                            {"type": "photogate", "position": [-1.45, 0.1]}, {"type": "pressure", "at": [3, 0.5]})");
    EXPECT_THAT(words_at(studio, 0.2),
                AllOf(HasSubstr("|1.40 m|"), HasSubstr("|135°|"), HasSubstr("|a at 0.100 s|blocked|"),
                      HasSubstr("|gauge pressure|14.7 kPa|")));
    EXPECT_THAT(words_at(studio, 0.4), HasSubstr("|a at 0.100 s|3.00 m/s|"));
    const Panel panel = panel_of(studio.workspace(), "instruments");
    EXPECT_THAT(find_field(panel, "2/passages")->table->rows, ElementsAre(ElementsAre("a", "0.100", "0.167", "3.00")));
}

TEST(Gauges, AnEndIsDraggedToAPointOrOntoABodyAsOneEdit) {
    Studio studio = with(carts, R"({"type": "ruler", "ends": [[0, 1.1], [1, 1.1]]})");
    const Scene before = studio.workspace().scene();
    drag(studio, pixel_of(studio, {1, 1.1, 0}), pixel_of(studio, {2.5, 1.1, 0}));
    EXPECT_THAT(words_at(studio, 0), HasSubstr("|2.50 m|"));
    studio.workspace().undo();
    EXPECT_EQ(studio.workspace().scene(), before);
    drag(studio, pixel_of(studio, {1, 1.1, 0}), pixel_of(studio, {0, 0.1, 0}) + Point{4, 3});
    EXPECT_THAT(words_at(studio, 1), HasSubstr("|Δx 0.500 m,  Δy −1.00 m|1.12 m|"));
}

TEST(Paths, ReachOnlyAsFarAsTheCursor) {
    Studio studio = with(drifting, R"({"type": "trail"}, {"type": "strobe", "interval": 0.5})");
    go_to(studio, 1.25);
    const Frame frame = studio.frame();
    std::vector<double> ghosts;
    for (const Solid& solid : frame.solids) {
        if (solid.color.a < 1) ghosts.push_back(solid.pose.position.x);
    }
    EXPECT_THAT(ghosts, testing::Pointwise(testing::DoubleNear(1e-9), {2.0, 1.0, 0.0}));
    EXPECT_EQ(frame.strokes.front().from.x, 0);
    EXPECT_NEAR(frame.strokes.back().to.x, 2.5, 1e-9);
}

// U = x⁴ − 2x² is least at x = ±1 and has a hump at 0. With a total of −0.75 J, x² is 1/2 or 3/2 where it turns.
TEST(EnergyDiagram, MarksTurningPointsAndEquilibriaBeforePlay) {
    Studio studio = with(R"json("world": {"gravity": 0},
        "bodies": [{"name": "b", "shape": "sphere", "radius": 0.1, "mass": 2, "position": [1, 0], "velocity": [0.5, 0]}],
        "effectors": [{"type": "potential", "energy": "b.x^4 - 2*b.x^2"}],
        "view": {"camera": {"position": [0, 0, 4], "target": [0, 0, 0]}})json",
                         R"({"type": "energy_diagram"})");
    EXPECT_THAT(words_at(studio, 0), AllOf(HasSubstr("|U −1.00 J|K 0.250 J|total −0.750 J|"),
                                           HasSubstr("|turns at 0.707 m|"), HasSubstr("|turns at −1.22 m|"),
                                           HasSubstr("|stable at −1.00 m|"), HasSubstr("|unstable at 0 m|")));
    EXPECT_THAT(words_at(studio, 1.3), HasSubstr("|total −0.750 J|"));
}

// It hangs m g / k = 0.49 m below the spring's rest, and let go from there it turns twice as far down.
TEST(EnergyDiagram, OfAHungMassCountsItsWeightAndItsSpring) {
    Studio studio = with(R"("bodies": [{"name": "b", "shape": "sphere", "radius": 0.05, "position": [0, 2]}],
        "links": [{"type": "spring", "ends": [[0, 3], "b"], "stiffness": 20}])",
                         R"({"type": "energy_diagram"})");
    EXPECT_THAT(words_at(studio, 0.1),
                AllOf(HasSubstr("|total 19.6 J|"), HasSubstr("|stable at 1.51 m|"), HasSubstr("|turns at 1.02 m|")));
}

TEST(EnergyDiagram, FollowsAPendulumsArcAndRefusesAnAtwoodMachine) {
    const std::string bobs = R"("bodies": [{"name": "b", "shape": "sphere", "radius": 0.05, "position": [0.6, -0.8]},
                                          {"name": "c", "shape": "sphere", "radius": 0.05, "position": [0, -2]}],)";
    Studio alone =
        with(bobs + R"("links": [{"type": "rod", "ends": [[0, 0], "b"]}, {"type": "weld", "bodies": ["c"]}])",
             R"({"type": "energy_diagram"})");
    EXPECT_THAT(words_at(alone, 0.2), AllOf(HasSubstr("|total −7.84 J|"), HasSubstr("|turns at −0.600 m|")));
    Studio tied = with(bobs + R"("links": [{"type": "rope", "ends": ["c", "b"], "over": [[0, 0, 0]]}])",
                       R"({"type": "energy_diagram"})");
    EXPECT_THAT(words_at(tied, 0), HasSubstr("no curve of its own"));
}

TEST(Field, IsOfTheForceAtRest) {
    Studio studio = with(R"("world": {"air": {"resistance": true}},
        "bodies": [{"name": "b", "shape": "sphere", "radius": 0.5, "mass": 2, "velocity": [30, 0]}],
        "effectors": [{"type": "push", "body": "b", "force": [14.7, 0]}])",
                         R"({"type": "field"})");
    EXPECT_THAT(words_at(studio, 0), HasSubstr("24.5 N|"));
}

// Kepler's second law: each sector is r v t / 2, from the r and v at the start.
TEST(SweptArea, IsTheSameInEqualTimesRoundAnEccentricOrbit) {
    Studio studio = with(R"("world": {"gravitation": 1, "gravity": 0, "duration": 4},
        "bodies": [{"name": "sun", "shape": "sphere", "radius": 0.02, "mass": 4, "active": false},
                   {"name": "b", "shape": "sphere", "radius": 0.02, "position": [2, 0], "velocity": [0, 0.7]}])",
                         R"({"type": "swept_area", "body": "b", "about": "sun", "interval": 0.5})");
    const std::string words = words_at(studio, 3.6);
    const auto count = [&](const std::string& text) {
        int found = 0;
        for (std::size_t at = words.find(text); at != std::string::npos; at = words.find(text, at + 1)) ++found;
        return found;
    };
    EXPECT_GE(count("|0.350 m²"), 6) << words;
    EXPECT_EQ(count("|0.350 m²"), count("m²")) << words;
}

TEST(MovingFrame, HoldsItsBodyStillAndGivesRelativeSpeeds) {
    Studio studio = with(carts, R"({"type": "frame", "body": "a"})");
    perform(studio, "velocity_arrows");
    const Point start = pixel_of(studio, {-2, 0.1, 0});
    EXPECT_THAT(words_at(studio, 0.25),
                AllOf(HasSubstr("|a|0 m/s|"), HasSubstr("|b|3.00 m/s|"), HasSubstr("In the frame of a")));
    EXPECT_NEAR(length(pixel_of(studio, {-1.25, 0.1, 0}) - start), 0, 1e-6);
}

TEST(Instruments, AnAssignmentHidesWhatItDoesNotShow) {
    const auto set = [](const std::string& rules) {
        return with(
            sliding + R"(, "view": {"velocity_arrows": true}, "assignment": {"hidden": [{"parameter": "m"}], )" +
                rules + "}",
            R"({"type": "forces", "net": true}, {"type": "energy"}, {"type": "momentum"}, {"type": "centre_of_mass"})");
    };
    Studio none = set(R"("readings": ["block.x"])");
    EXPECT_THAT(words_at(none, 0.5),
                AllOf(Not(HasSubstr(" N|")), Not(HasSubstr("m/s")), Not(HasSubstr("|J|")), Not(HasSubstr("centre"))));
    EXPECT_FALSE(state_of(none.workspace(), info_of(none.workspace(), "pressure")).enabled);
    Studio some = set(R"("readings": ["block.F.friction", "block.ke"])");
    EXPECT_THAT(words_at(some, 0.5),
                AllOf(HasSubstr("friction, from ramp"), HasSubstr("|kinetic|"), Not(HasSubstr("normal")),
                      Not(HasSubstr("weight")), Not(HasSubstr("net force")), Not(HasSubstr("total"))));
    Studio noisy = set(R"("readings": ["block.F.friction"], "noise": 0.2)");
    const auto friction = [&](double time) {
        const std::string words = words_at(noisy, time);
        return words.substr(words.rfind("friction, from ramp"), 28);
    };
    EXPECT_NE(friction(0.5), friction(0.6));
    EXPECT_EQ(friction(0.5), friction(0.5));
}

TEST(Instruments, EachSwitchesOnAndOffInAnySceneAndLeavesNoTrace) {
    for (const std::string& members : {carts, doomed, std::string(R"("title": "Nothing")")}) {
        Studio studio = studio_of(members);
        const Scene before = studio.workspace().scene();
        for (const bool on : {true, false}) {
            for (const InstrumentKind& kind : instrument_kinds()) {
                const bool enabled = state_of(studio.workspace(), info_of(studio.workspace(), action_of(kind))).enabled;
                perform(studio, action_of(kind));
                EXPECT_EQ(first_of_type(studio.workspace().setup(), kind.type).has_value(), on && enabled) << kind.type;
                // Both are asked for before the recording has caught up, and after.
                EXPECT_FALSE(studio.frame().overlay.empty());
                EXPECT_FALSE(panel_of(studio.workspace(), "instruments").sections.empty());
                go_to(studio, 2);
            }
            EXPECT_FALSE(studio.workspace().message().error) << studio.workspace().message().text;
        }
        EXPECT_EQ(studio.workspace().scene(), before);
    }
}

TEST(Instruments, OutliveTheThingsThatTheyWatch) {
    Studio studio = with(carts, R"({"type": "forces", "bodies": ["b"]}, {"type": "momentum"}, {"type": "trail"},
        {"type": "strobe"}, {"type": "ruler", "ends": ["a", "b"]}, {"type": "frame", "body": "b"}, {"type": "photogate"})");
    go_to(studio, 0.8);
    studio.workspace().select({{EntityType::body, 2}});
    perform(studio, "delete");
    ASSERT_THAT(studio.workspace().setup().names.bodies, ElementsAre("floor", "a"));
    EXPECT_FALSE(studio.frame().overlay.empty());
    EXPECT_THAT(words_at(studio, 0.8), HasSubstr("|total|3.00|"));
    studio.workspace().undo();
    EXPECT_THAT(words_at(studio, 0.8), HasSubstr("|Forces on b|"));
}

}  // namespace
}  // namespace freebody::test
