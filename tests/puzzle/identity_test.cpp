// What a level's stars are filed under.
#include "puzzle/identity.hpp"

#include <gmock/gmock.h>

#include "puzzle/progress.hpp"
#include "puzzle/proof.hpp"
#include "scene/edit/parameters.hpp"
#include "scene/edit/restructure.hpp"

namespace freebody::test {
namespace {

using Changes = std::vector<std::pair<std::string, std::string>>;

constexpr const char* level_text = R"json({"freebody": 2, "title": "Swing",
    "parameters": {"v": {"value": "3 m/s", "min": "1 m/s", "max": "8 m/s"},
                   "cut": {"value": "0.5 m", "min": "0.1 m", "max": "0.9 m"},
                   "D": {"value": "3.5 m", "min": "2 m", "max": "5 m"}},
    "world": {"duration": 4},
    "bodies": [{"name": "ball", "shape": "sphere", "radius": "0.35 m", "velocity": ["v", 0], "color": "red"},
               {"name": "wall", "shape": "box", "position": [2, -2], "rotation": [0, 0, 90], "active": false}],
    "links": [{"name": "rope", "type": "rope", "ends": [[0, 2], "ball"], "until": "ball.x > cut"}],
    "effectors": [{"type": "push", "body": "ball", "force": ["2*t", 0]}],
    "puzzle": {"ball": "ball", "exit": {"position": ["D", 0], "radius": 0.5}, "controls": ["v", "cut"],
               "givens": [{"parameter": "D", "label": "to the exit"}], "idea": "Let go."}})json";

std::string identity_of(const Scene& scene) { return level_identity(scene, compile(scene)); }

std::string identity_with(const std::string& from, const std::string& to) {
    std::string text = level_text;
    return identity_of(read_scene(text.replace(text.find(from), from.size(), to)).scene);
}

TEST(LevelIdentity, IsKeptByRewordingAndRespelling) {
    const std::string identity = identity_with("", "");
    for (const auto& [from, to] :
         Changes{{"Swing", "Let go"},
                 {"Let go.", "Cut it."},
                 {"to the exit", "away"},
                 {"red", "blue"},
                 {"0.35 m", "35 cm"},
                 {"0, 0, 90", R"(0, 0, "pi/2 rad")"},
                 {"0, 0, 90", "0, 0, -270"},
                 {"2*t", "t + t"},
                 {"ball.x > cut", "cut < ball.x"},
                 {R"(["v", 0])", R"({"speed": "v", "angle": 360})"},
                 {R"("3 m/s", "min": "1 m/s", "max": "8 m/s")", R"("500 cm/s", "max": 800, "min": 100)"},
                 {R"(["v", "cut"])", R"(["cut", "v"], "solution": {"v": 4}, "setting": "space")"},
                 {R"("active": false)", R"("active": false, "collides": true)"},
                 {R"("world")", R"("instruments": [{"type": "trail"}], "view": {"distance": 9}, "world")"}})
        EXPECT_EQ(identity_with(from, to), identity) << to;

    Scene scene = read_scene(level_text).scene;
    rename_parameter(scene, "v", "speed");
    rename_entity(scene, compile(scene), {EntityType::body, 0}, "Tarzan");
    std::reverse(scene.root.find("parameters")->object()->begin(), scene.root.find("parameters")->object()->end());
    EXPECT_EQ(identity_of(read_scene(write_scene(scene)).scene), identity);
}

TEST(LevelIdentity, ChangesWithThePhysicsOrTheGoal) {
    std::set<std::string> seen{identity_with("", "")};
    for (const auto& [from, to] : Changes{{"0.35 m", "0.350001 m"},
                                          {"[2, -2]", "[2, -3]"},
                                          {"0, 0, 90", "0, 0, 80"},
                                          {R"("active": false)", R"("active": false, "friction": 0.2)"},
                                          {R"("active": false)", R"("active": false, "collides": false)"},
                                          {"2*t", "2*min(t, 3)"},
                                          {"ball.x > cut", "ball.y > cut"},
                                          {"ball.x > cut", "ball.x > 2*cut"},
                                          {R"("type": "rope")", R"("type": "rod")"},
                                          {R"(["v", 0])", R"x(["min(v, 7)", 0])x"},
                                          {"8 m/s", "9 m/s"},
                                          {"3.5 m", "3 m"},
                                          {R"("max": "5 m")", R"("max": "4 m")"},
                                          {R"("duration": 4)", R"("duration": 5)"},
                                          {R"("duration": 4)", R"("duration": 4, "gravity": 10)"},
                                          {R"("radius": 0.5)", R"("radius": 0.6)"},
                                          {R"(["D", 0])", R"(["D", 1])"},
                                          {R"("ball": "ball")", R"("ball": "wall")"},
                                          {R"(["v", "cut"])", R"(["v"])"},
                                          {R"({"parameter": "D", "label": "to the exit"})", ""},
                                          {R"("idea")", R"("par": 2, "idea")"},
                                          {R"("idea")", R"("predict": "peak", "idea")"}})
        EXPECT_TRUE(seen.insert(identity_with(from, to)).second) << to;
}

// The pins are in puzzle/built_in_identities.cpp. A new level adds a line there.
TEST(LevelIdentity, OfEachBuiltInLevelIsWhatItWas) {
    for (const std::string_view id : built_in_levels())
        EXPECT_EQ(identity_of(load_scene(std::string(id)).scene), built_in_identity(id)) << id;
}

TEST(LevelIdentity, StarsFiledByAnEarlierReleaseStay) {
    const std::string id = "puzzles/01-first-shot";
    const std::string real(built_in_identity(id));
    const std::string other = identity_with("", "");
    const Stars progress{{id, {Star::reached}}, {real, {Star::predicted}}, {"mine.freebody", {Star::understood}}};
    EXPECT_THAT(stars_for(progress, real, id), testing::ElementsAre(Star::reached, Star::predicted));
    EXPECT_THAT(stars_for(progress, real, "copy.freebody"), testing::ElementsAre(Star::reached, Star::predicted));
    EXPECT_THAT(stars_for(progress, other, id), testing::IsEmpty());
    EXPECT_THAT(stars_for(progress, other, "mine.freebody"), testing::ElementsAre(Star::understood));
}

}  // namespace
}  // namespace freebody::test
