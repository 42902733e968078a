// The program among odd paths, locales and missing things, and at its limits in little memory.

#include "cli/scenes.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

class Surroundings : public WithScenes {};

TEST_F(Surroundings, SpacesAccentsAndADecimalCommaLocaleChangeNothing) {
    const std::string commands = R"sh(
        "$FREEBODY" run "$in" --rate 4 -o "$out"; cat "$out"
        "$FREEBODY" fit "$out" --x t --y ball.y --model quadratic
        "$FREEBODY" measure "$in" --vary angle=10.5:30:9.75 --set v=2.5
        "$FREEBODY" print "$in"
        "$FREEBODY" render "$in" --at 0.5 --size 160x90 -o "$out.png"; cksum < "$out.png")sh";
    const Finished plain = shell("set -e; export LC_ALL=C; in=throw.freebody out=a.csv" + commands);
    const Finished foreign = shell(R"sh(set -e; localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
        export LOCPATH=$PWD LC_ALL=de_DE.UTF-8; [ "$(env printf %.1f 0,5)" = 0,5 ]
        mkdir "Élèves de 2ᵈᵉ"; in="Élèves de 2ᵈᵉ/tir (оба) 物理.freebody" out="Élèves de 2ᵈᵉ/résultats 1,5.csv"
        cp throw.freebody "$in")sh" +
                                   commands);
    ASSERT_EQ(plain.status, 0) << plain.err;
    ASSERT_EQ(foreign.status, 0) << foreign.err;
    EXPECT_THAT(plain.out, HasSubstr("\n0.25,"));
    EXPECT_EQ(foreign.out, plain.out);
}

TEST_F(Surroundings, WithNoOpenGLOnlyDrawingFails) {
    write("old.png", "precious");
    const std::string blind = "__EGL_VENDOR_LIBRARY_FILENAMES=none \"$FREEBODY\" ";
    const Finished drawn = shell(blind + "render throw.freebody -o old.png");
    EXPECT_EQ(drawn.status, 1);
    EXPECT_THAT(drawn.err, HasSubstr("OpenGL ES 3.0 is not available"));
    EXPECT_EQ(read("old.png"), "precious");
    EXPECT_EQ(shell(blind + "run throw.freebody").out, printed({"run", "throw.freebody"}));
}

TEST_F(Surroundings, AMissingMeshIsNamed) {
    write("statue.freebody", R"({"freebody": 2, "scenery": [{"name": "statue", "mesh": "bruin"}]})");
    const Finished done = freebody({"render", "statue.freebody", "-o", "new.png"});
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.err, testing::AllOf(HasSubstr("statue.freebody"), HasSubstr("mesh"), HasSubstr("\"bruin\"")));
    EXPECT_THAT(files(), testing::Not(testing::Contains("new.png")));
}

TEST_F(Surroundings, EachLimitIsRefusedByNameInAGigabyte) {
    write("deep", R"({"freebody": 2, "notes": )" + std::string(1'000'000, '['));
    std::string sum = "1";
    while (sum.size() <= 2000) sum += "+1";
    write("long", R"({"freebody": 2, "parameters": {"a": ")" + sum + "\"}}");
    std::string bodies = R"({"freebody": 2, "bodies": [)";
    for (int i = 0; i <= 100'000; ++i) bodies += R"({"name": "b)" + std::to_string(i) + R"(", "shape": "box"},)";
    write("crowded", bodies + "]}");
    ASSERT_EQ(shell("truncate -s 5G huge").status, 0);
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"run huge", "64 MB"},
        {"run /dev/zero", "64 MB"},
        {"fit huge --x a --y b", "64 MB"},
        {"run deep", "64 levels"},
        {"run long", "2,000 characters"},
        {"run throw.freebody --columns " + sum, "2,000 characters"},
        {"run crowded", "100,000 bodies"},
        {"run throw.freebody --rate 1e8", "rows"},
        {"measure throw.freebody --vary v=0:1e6:1", "runs"},
        {"measure throw.freebody --vary v=0:1e300:1", "runs"},
        {"render throw.freebody --size 16385x1 -o a.png", "16,384"}};
    for (const auto& [command, limit] : refusals) {
        const Finished done = shell("ulimit -v 1000000; \"$FREEBODY\" " + command);
        EXPECT_EQ(done.status, 2) << command;
        EXPECT_THAT(done.err, testing::AllOf(HasSubstr("limit"), HasSubstr(limit))) << command;
    }
}

}  // namespace
}  // namespace freebody::test
