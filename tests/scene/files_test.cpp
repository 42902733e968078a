// Files as people save them, the limits, messages, writing and the built-in scenes.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include "scene/file/bytes.hpp"
#include "scene/support.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

const std::string plain =
    "{\n\"freebody\": 2,\n\"title\": \"Été – 30°\",\n"
    "\"bodies\": [{\"name\": \"ball\", \"shape\": \"box\", \"position\": [0.5, -2], \"active\": false}]\n}\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

void expect_same_scene(const std::string& bytes) {
    EXPECT_EQ(message_of([&] { EXPECT_TRUE(read_scene(bytes).scene == read_scene(plain).scene) << bytes; }), "");
}

testing::AssertionResult unreadable(const std::string& bytes, const std::vector<std::string>& words) {
    return says(message_of([&] { compile(read_scene(bytes).scene); }), words);
}

std::string many_bodies(int count) {
    std::string members = "`bodies`: [{`name`: `b0`, `shape`: `box`}";
    for (int i = 1; i < count; ++i) {
        members += ",{`name`: `b" + std::to_string(i) + "`, `shape`: `box`, `on`: `b" + std::to_string(i - 1) + "`}";
    }
    return members + "]";
}

TEST(Files, AreReadHoweverTheyAreTyped) {
    const std::vector<std::pair<const char*, const char*>> changes{{"\n", "\r\n"},
                                                                   {"\n", "\r"},
                                                                   {": ", ":\u00A0"},
                                                                   {"-2", "−2"},
                                                                   {"\"shape\"", "\"SHAPE\""},
                                                                   {"\"box\"", "\"Box\""},
                                                                   {"false", "FALSE"},
                                                                   {"false", "\"False\""},
                                                                   {"]", ", ]"},
                                                                   {"}", ", /* end */}"},
                                                                   {"\n", " // \"a\" [\n"},
                                                                   {"\"ball\"", "“ball”"},
                                                                   {"0.5", ".5"},
                                                                   {"\"name\"", "\" name \""}};
    for (const auto& [from, to] : changes) expect_same_scene(replaced(plain, from, to));
    expect_same_scene("```json\n" + plain + "```\n");
    expect_same_scene(replaced(replaced(plain, ",", "，"), "box", "ｂｏｘ"));
}

TEST(Files, TextInQuotesIsLeftAlone) {
    const LoadedScene loaded = read_scene(scene_text("`title`: `http://a /* B */ − ,] “c” \\\" \t`"));
    EXPECT_EQ(compile(loaded.scene).title, "http://a /* B */ − ,] “c” \" \t");
    EXPECT_FALSE(loaded.had_comments);
    EXPECT_TRUE(read_scene("// a\n" + plain).had_comments);
}

TEST(Files, AnEmptyOneIsCalledEmpty) {
    for (const char* bytes : {"", " \r\n", "\xEF\xBB\xBF", "// nothing"}) EXPECT_TRUE(unreadable(bytes, {"empty"}));
}

TEST(Files, BadSyntaxNamesItsLine) {
    EXPECT_TRUE(unreadable(replaced(plain, "2,", "2"), {"line 3", "comma"}));
    EXPECT_TRUE(unreadable("/* a\r\nb */\r" + replaced(plain, "\"box\"", "box"), {"line 6", "double quotes", "box"}));
    EXPECT_TRUE(unreadable(replaced(plain, "30°\"", "30°"), {"line 3", "not closed"}));
    EXPECT_TRUE(unreadable(replaced(plain, "false", "9,8"), {"line 4", "`9,8`"}));
    EXPECT_TRUE(unreadable(replaced(plain, "0.5", "1e999"), {"line 4", "finite"}));
    EXPECT_TRUE(unreadable(replaced(plain, "0.5, -2", ","), {"line 4"}));
    EXPECT_TRUE(unreadable(plain.substr(0, plain.size() - 2), {"line 4", "cut short"}));
    EXPECT_TRUE(unreadable(plain + "/* open", {"line 6", "never closed"}));
    EXPECT_TRUE(unreadable(plain + std::string(1, 0) + "{}", {"line 6", "after the end"}));
}

TEST(Files, UnknownAndRepeatedKeysAreRefused) {
    EXPECT_TRUE(refused("`wrold`: {}", {"`wrold`", "`world`"}));
    EXPECT_TRUE(refused("`world`: {`air`: {`wnid`: [1, 0]}}", {"world, air", "`wnid`", "`wind`"}));
    EXPECT_TRUE(
        refused("`bodies`: [{`name`: `ball`, `shape`: `sphere`, `radus`: 1}]", {"body `ball`", "`radus`", "`radius`"}));
    EXPECT_TRUE(refused("`bodies`: [{`name`: `ball`, `shpe`: `sphere`, `radius`: 1}]", {"`shpe`", "`shape`"}));
    EXPECT_TRUE(refused(ball_with("`mass`: 1, `Mass`: 2"), {"body `ball`", "`mass`", "repeated"}));
    EXPECT_TRUE(refused("`measures`: {`T`: {`peroid`: `t`}}", {"measure `T`", "`period`"}));
}

TEST(Files, MustBeScenesOfThisFormat) {
    EXPECT_TRUE(unreadable("[1]", {"not a scene"}));
    EXPECT_TRUE(unreadable("{}", {"`freebody`", "missing"}));
    EXPECT_TRUE(unreadable(R"({"freebody": 0})", {"must be 1 or 2"}));
    const std::string newer = message_of([] { read_scene(R"({"freebody": 3, "portals": []})"); });
    EXPECT_TRUE(says(newer, {"format 3", "newer"}));
    EXPECT_FALSE(says(newer, {"portals"}));
}

TEST(Files, EveryProblemIsCollected) {
    const std::string message = message_of([] {
        setup_of(
            "`parameters`: {`a`: `b`}, `world`: {`duration`: `1 m`}, " +
            ball_with("`mass`: -1, `colour`: `red`, `restitution`: 2") +
            ", `links`: [{`type`: `rod`, `ends`: [`ball`, [1, 0]], `length`: 2}], `measures`: {`x`: {`max`: `bal.x`}}");
    });
    EXPECT_TRUE(
        says(message, {"parameter `a`", "duration", "mass", "colour", "restitution", "link 1, length", "measure `x`"}));
    EXPECT_EQ(std::count(message.begin(), message.end(), '\n'), 7);
}

TEST(Messages, NameTheFileAndStayShort) {
    const std::vector<Problem> problems(9, {"line 1", "bad"});
    EXPECT_EQ(describe("a.freebody", problems, 1), "a.freebody: line 1: bad\nand 8 more\n");
    const std::string noisy = message_of([] { setup_of("`\\n\\u001b" + std::string(100'000, 'x') + "`: 1"); });
    EXPECT_LT(noisy.size(), 200);
    EXPECT_EQ(noisy.find_first_of("\n\x1b"), noisy.size() - 1);
}

TEST(Limits, AreRefusedByName) {
    const auto nested = [](int levels) {
        return scene_text("`title`: " + std::string(levels - 1, '[') + std::string(levels - 1, ']'));
    };
    EXPECT_TRUE(unreadable(nested(65), {"line 1", "64 levels"}));
    EXPECT_FALSE(unreadable(nested(64), {"64 levels"}));
    EXPECT_TRUE(unreadable(std::string((64 << 20) + 1, ' '), {"64 MB"}));
    EXPECT_TRUE(refused(many_bodies(100'001), {"100,000 bodies"}));
}

TEST(Limits, AStackOf100000BodiesIsWithinThem) {
    EXPECT_EQ(setup_of(many_bodies(100'000)).model->bodies.back().pose.position.y, 99'999);
}

TEST(Loading, TakesAPathOrABuiltInId) {
    const std::filesystem::path path =
        std::filesystem::path(testing::TempDir()) / ("my scène " + std::to_string(std::random_device()()));
    std::ofstream(path) << plain;
    EXPECT_TRUE(read_scene(read_bytes(path)).scene == read_scene(plain).scene);
    std::filesystem::remove(path);
    EXPECT_TRUE(says(message_of([&] { read_bytes(path); }), {"no such file"}));
    EXPECT_TRUE(says(message_of([&] { read_bytes(path.parent_path()); }), {"folder"}));
    EXPECT_TRUE(says(message_of([] { load_scene("dmeo"); }), {"`demo`"}));
}

TEST(BuiltIns, CompileWithNoWarningAndHaveTitles) {
    ASSERT_EQ(built_in_scenes().at(0).id, "demo");
    for (const BuiltIn& built_in : built_in_scenes()) {
        const auto setup = compile(load_scene(built_in.id).scene);
        EXPECT_EQ(describe(built_in.id, setup.warnings), "");
        EXPECT_FALSE(built_in.title.empty());
    }
    EXPECT_TRUE(compile(load_scene("demo").scene).view.velocity_arrows);
}

TEST(Writing, IsTidyAndKeepsFormulasAndUnits) {
    const Scene scene = scene_of(
        "`Bodies`: [{`mass`: `0,5 kg`, `RADIUS`: 0.10, `shape`: `Sphere`, `name`: `Bob`, `position`: [`L*sin(30°)`, "
        "1e-7],},],"
        "/* gone */ `parameters`: {`L`: `1 m`}, `notes`: `a\\n\\\"b\\\" \\\\ \\u0001 é`, `links`: []");
    EXPECT_EQ(write_scene(scene), R"json({
  "freebody": 2,
  "notes": "a\n\"b\" \\ \u0001 é",
  "parameters": {"L": "1 m"},
  "bodies": [
    {"name": "Bob", "shape": "sphere", "radius": 0.1, "position": ["L*sin(30°)", 1e-07], "mass": "0,5 kg"}
  ],
  "links": []
}
)json");
}

TEST(Writing, AnEditedSceneIsAValue) {
    const Scene before = scene_of(ball_with("`mass`: 2"));
    Scene after = before;
    Value& ball = after.root.find("bodies")->list()->front();
    ball.erase("mass");
    ball.set("density", {"1 g/cm³"});
    EXPECT_FALSE(after == before);
    EXPECT_DOUBLE_EQ(compile(read_scene(write_scene(after)).scene).model->bodies[0].mass, 1000 * pi / 6);
}

TEST(Writing, ADamagedFileIsRefusedOrWritesBackTheSame) {
    const std::string whole = scene_text(
        "`parameters`: {`a`: {`value`: `30 deg`, `min`: 1, `max`: 90}, `b`: `2*a`}, `world`: {`gravity`: [0, `-9,8`], "
        "`air`: {}},"
        "`bodies`: [{`name`: `f`, `shape`: `ramp`, `angle`: `a`, `length`: 2}, {`name`: `c`, `shape`: `cylinder`, "
        "`radius`: 1,"
        "`length`: 1, `on`: {`body`: `f`}, `friction`: {`static`: 1}, `velocity`: {`speed`: 1, `angle`: `b`}, `color`: "
        "`red`}],"
        "`contacts`: [{`between`: [`f`, `c`]}], `links`: [{`type`: `rope`, `ends`: [[5, 0], `f`], `over`: [[0, 9]]}],"
        "`effectors`: [{`type`: `push`, `body`: `c`, `force`: [`4*t`, 0]}], `measures`: {`m`: {`of`: `c.x`, `when`: `c "
        "leaves f`}},"
        "`puzzle`: {`ball`: `c`, `exit`: {`position`: [1, 1], `radius`: 1}, `controls`: [`a`], `solution`: {`a`: 45}}");
    std::mt19937 random(3);
    int accepted = 0;
    for (int i = 0; i < trials(5000); ++i) {
        std::string text = whole;
        text.replace(random() % whole.size(), random() % 4, whole, random() % whole.size(), random() % 4);
        std::shared_ptr<const Model> model;
        const std::string message = message_of([&] { model = compile(read_scene(text).scene).model; });
        ASSERT_EQ(message.empty(), model != nullptr) << text;
        if (!model) continue;
        ++accepted;
        const std::string written = write_scene(read_scene(text).scene);
        ASSERT_EQ(write_scene(read_scene(written).scene), written);
        ASSERT_EQ(*compile(read_scene(written).scene).model, *model) << written;
    }
    EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace freebody
