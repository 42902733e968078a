// What each command prints, and what it refuses.

#include "cli/scenes.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Commands = WithScenes;

TEST_F(Commands, EveryExampleInTheHelpWorks) {
    const std::string mark = "Example: freebody ";
    int examples = 0;
    write("pendulum.csv", "L,T\n0.25,1\n1,2\n2.25,3\n");
    write("codes.txt", "Ada: 00000-00000\n");
    write("class.txt", "Ada\nBo\n");
    for (const std::string& line : split(printed({"--help"}), '\n')) {
        const std::size_t at = line.find(mark);
        if (at == std::string::npos) continue;
        const Finished done =
            shell("FREEBODY_PAGE=" FREEBODY_PAGE_TEMPLATE " \"$FREEBODY\" " + line.substr(at + mark.size()));
        EXPECT_EQ(done.status, 0) << line << '\n' << done.err;
        ++examples;
    }
    EXPECT_EQ(examples, 17);
    EXPECT_THAT(printed({"run", "--help"}), AllOf(HasSubstr("--rate"), HasSubstr("--set"), Not(HasSubstr("--vary"))));
    EXPECT_THAT(printed({"--version"}), testing::MatchesRegex("freebody [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Commands, EveryListedSceneChecks) {
    const std::string listing = printed({"list"});
    EXPECT_THAT(listing, StartsWith("demo "));
    for (const std::string& line : split(listing, '\n')) printed({"check", line.substr(0, line.find(' '))});
}

TEST_F(Commands, WithNoDisplayTheTableIsPrinted) {
    const Finished done = freebody({});
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.err, HasSubstr("no display"));
    EXPECT_EQ(done.out, printed({"run", "demo"}));
}

TEST_F(Commands, PrintIsStableAndWarnsOfComments) {
    const Finished first = freebody({"print", "throw.freebody", "--set", "angle=30", "-o", "throw.freebody"});
    EXPECT_THAT(first.err, HasSubstr("comments"));
    const Finished second = freebody({"print", "throw.freebody"});
    EXPECT_EQ(second.err, "");
    EXPECT_EQ(second.out, read("throw.freebody"));
    EXPECT_THAT(second.out, HasSubstr("30 deg"));
}

TEST_F(Commands, CheckReportsEveryProblemOfEveryFile) {
    std::string bodies;
    for (int i = 0; i < 9; ++i) bodies += R"({"shape": "box", "mass": -1, "name": "b)" + std::to_string(i) + "\"},";
    write("bad", R"({"freebody": 2, "bodies": [)" + bodies + "]}");
    const Finished done = freebody({"check", "bad", "missing.freebody", "throw.freebody"});
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.err, AllOf(HasSubstr("b0"), HasSubstr("b8"), HasSubstr("missing.freebody")));
    EXPECT_EQ(done.out, "throw.freebody: ok\n");
    EXPECT_LE(split(freebody({"run", "bad"}).err, '\n').size(), 5);
}

TEST_F(Commands, OnlyAScenesOwnProblemsAreLeftForCheckToList) {
    const std::string columns = freebody({"run", "throw.freebody", "--columns", "q1,q2,q3,q4,q5,q6"}).err;
    EXPECT_THAT(columns, AllOf(HasSubstr("q6"), Not(HasSubstr("check"))));

    printed({"assign", "labs/atwood", "--hide", "m2=1.2:2", "-o", "mystery.freebody"});
    write("codes.txt", "a\nb\nc\nd\ne\nf\n");
    EXPECT_THAT(freebody({"mark", "mystery.freebody", "--codes", "codes.txt"}).err,
                testing::EndsWith("\nand 2 more; the \"note\" column has them all\n"));
}

TEST_F(Commands, RunGivesSixtyRowsASecondWithBothEnds) {
    const std::string csv = printed({"run", "throw.freebody"});
    EXPECT_THAT(csv,
                StartsWith("t (s),ball.x (m),ball.y (m),ball.z (m),ball.vx (m/s),ball.vy (m/s),ball.vz (m/s)\n0,"));
    EXPECT_EQ(rows_of(csv).size(), 181);
    EXPECT_EQ(column(csv, "t").back(), "3");
}

TEST_F(Commands, RunGivesChosenTimesAndColumnsAsTyped) {
    EXPECT_EQ(printed({"run", "throw.freebody", "--at", "8,250 ms,8,0", "--columns", "BALL.Z,t,-ball.z"}),
              "t (s),BALL.Z (m),'-ball.z (m)\n8,0,0\n0.25,0,0\n8,0,0\n0,0,0\n");
}

TEST_F(Commands, ACellWithNoValueIsEmptyAndWarnedOfOnce) {
    const Finished done = freebody({"run", "throw.freebody", "--at", "1,2,3", "--columns", "sqrt(1-t)"});
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(column(done.out, "sqrt(1-t)"), ElementsAre("0", "", ""));
    EXPECT_THAT(split(done.err, '\n'), ElementsAre(AllOf(HasSubstr("sqrt(1-t)"), HasSubstr("t = 2 s"))));
}

TEST_F(Commands, AReadingHasTheSameBitsHoweverItIsAskedFor) {
    const std::string german = "LOCPATH=$PWD LC_ALL=de_DE";
    ASSERT_EQ(shell("localedef -i de_DE -f ISO-8859-1 ./de_DE && " + german + " locale decimal_point").out, ",\n");
    for (const std::string scene : {"demo", "swing.freebody", "demo --solver stepped"}) {
        const auto row_at_2 = [&](const std::string& environment, const std::string& options) {
            return shell(environment + " \"$FREEBODY\" run " + scene + " " + options + " | grep '^2,'").out;
        };
        const std::string row = row_at_2("", "--at 2");
        ASSERT_NE(row, "");
        for (const char* options : {"", "--rate 7", "--duration 2", "--duration 9", "--at 3,0.1,2", "--threads 1"}) {
            EXPECT_EQ(row_at_2("", options), row) << scene << ' ' << options;
        }
        EXPECT_EQ(row_at_2(german, "--at 0.5,2.0"), row);
    }
}

TEST_F(Commands, MemoryDoesNotGrowWithTheDurationOrTheSweep) {
    const auto kilobytes = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"-o", "/dev/null"});
        const Finished done = freebody(arguments);
        EXPECT_EQ(done.status, 0) << done.err;
        return done.peak_kilobytes;
    };
    EXPECT_LT(kilobytes({"run", "swing.freebody", "--duration", "300", "--rate", "500"}),
              kilobytes({"run", "swing.freebody", "--duration", "3", "--rate", "500"}) + 2000);
    EXPECT_LT(kilobytes({"measure", "throw.freebody", "--threads", "2", "--vary", "v=1:10:0.0005"}),
              kilobytes({"measure", "throw.freebody", "--threads", "2", "--vary", "v=1:10:0.05"}) + 2000);
}

TEST_F(Commands, ASweepIsInOrderOnAnyNumberOfThreads) {
    const auto sweep = [&](const std::string& threads) {
        return printed(
            {"measure", "throw.freebody", "--vary", "v=2:10:4", "--vary", "angle=90:0:-0.5", "--threads", threads});
    };
    const std::string csv = sweep("1");
    EXPECT_THAT(csv, StartsWith("v (m/s),angle (deg),range (m),top (m)\n2,90,"));
    EXPECT_THAT(csv, testing::EndsWith("\n10,0,0,0\n"));
    EXPECT_EQ(rows_of(csv).size(), 3 * 181);
    EXPECT_EQ(sweep("7"), csv);
}

TEST_F(Commands, AMeasureThatNeverHappensIsAnEmptyCellAndOneWarning) {
    const Finished done = freebody({"measure", "throw.freebody", "--vary", "v=30:50:10"});
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(column(done.out, "range"), ElementsAre("", "", ""));
    EXPECT_THAT(split(done.err, '\n'), ElementsAre(AllOf(HasSubstr("range"), HasSubstr("v=30"), HasSubstr("of 3"))));
}

TEST_F(Commands, AFailedRunKeepsItsRowsAndNamesTheTimeAndBody) {
    const Finished run = freebody({"run", "doomed.freebody", "--rate", "2"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(column(run.out, "t"), ElementsAre("0", "0.5", "1"));
    EXPECT_THAT(run.err, AllOf(HasSubstr("doomed.freebody"), HasSubstr("t = 1.25 s"), HasSubstr("rocket")));

    const Finished sweep = freebody({"measure", "doomed.freebody", "--vary", "end=2:6:4"});
    EXPECT_EQ(sweep.status, 1);
    EXPECT_THAT(column(sweep.out, "early"), ElementsAre("1", "1"));
    EXPECT_THAT(column(sweep.out, "far"), ElementsAre("", Not("")));
    EXPECT_THAT(sweep.err, AllOf(HasSubstr("end=2"), HasSubstr("rocket")));
}

TEST_F(Commands, ASweepThatMeetsABadValueKeepsTheRowsBeforeIt) {
    write("dip", R"json({"freebody": 2, "parameters": {"m": 1}, "measures": {"w": {"of": "a.F.weight/g", "at": 0}},
        "bodies": [{"name": "a", "shape": "box", "mass": "abs(m)"}]})json");
    const Finished done = freebody({"measure", "dip", "--vary", "m=-2:2:1"});
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(column(done.out, "w"), ElementsAre("2", "1"));
    EXPECT_THAT(done.err, AllOf(HasSubstr("m=0"), HasSubstr("mass")));
    EXPECT_EQ(freebody({"measure", "dip", "--vary", "m=-2:2:1", "-o", "rows.csv"}).status, 2);
    EXPECT_EQ(shell("cat rows.csv").out, done.out);
}

TEST_F(Commands, AChangeOfSolverIsTold) {
    std::string bodies;
    for (int i = 0; i < 300; ++i) {
        const std::string n = std::to_string(i);
        bodies += R"({"shape": "sphere", "radius": 0.1, "name": "b)" + n + R"(", "position": [)" + n + ", 0]},";
    }
    write("crowd", R"({"freebody": 2, "measures": {"e": {"of": "exact", "at": 0.1}}, "bodies": [)" + bodies + "]}");
    EXPECT_THAT(freebody({"run", "crowd", "--at", "0.1"}).err, HasSubstr("stepped solver, because too many bodies"));
    const Finished measured = freebody({"measure", "crowd"});
    EXPECT_THAT(measured.err, HasSubstr("stepped solver"));
    EXPECT_EQ(measured.out, "e\n0\n");
    EXPECT_THAT(split(freebody({"render", "crowd", "--at", "0.1", "--size", "32x18", "-o", "a.png"}).err, '\n'),
                ElementsAre(HasSubstr("stepped solver, because too many bodies")));
    EXPECT_EQ(freebody({"render", "crowd", "--solver", "stepped", "--size", "32x18", "-o", "a.png"}).err, "");
}

TEST_F(Commands, AProgressBarShowsOnlyOnATerminal) {
    const std::string endless = "timeout 1 \"$FREEBODY\" measure swing.freebody --vary L=1:100:0.0001 -o /dev/null";
    EXPECT_THAT(shell("script -qc '" + endless + "' /dev/null").out, HasSubstr(" of 990001 runs"));
    EXPECT_EQ(shell(endless).err, "freebody: interrupted; the results are not complete\n");
}

TEST_F(Commands, BadInputIsRefusedWithTheFileAndTheCause) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> refusals{
        {"rnu throw.freebody --rate 5", {"rnu", "\"run\""}},
        {"run --rat 5 throw.freebody", {"--rat\"", "--rate"}},
        {"run throw.freebody -x", {"-x"}},
        {"run throw.freebody --rate", {"--rate HZ"}},
        {"run throw.freebody --rate 1 --rate 2", {"twice"}},
        {"run throw.freebody --rate 0", {"--rate", "positive"}},
        {"run throw.freebody --rate 3kg", {"--rate", "mass"}},
        {"run throw.freebody --rate 1e9", {"limit", "rows"}},
        {"run throw.freebody --rate 5 --at 1", {"--at", "--rate"}},
        {"run throw.freebody --at 1,-2", {"--at", "-2"}},
        {"run throw.freebody --duration soon", {"--duration", "soon"}},
        {"run throw.freebody --columns bal.x", {"--columns", "bal", "ball"}},
        {"run throw.freebody --vary v=1:2:1", {"--vary", "measure"}},
        {"run throw.freebody --set v", {"--set", "NAME=VALUE"}},
        {"run throw.freebody --set angel=3", {"angel", "angle"}},
        {"run throw.freebody --set angle=100", {"angle", "90"}},
        {"run throw.freebody --solver exakt", {"exakt", "\"exact\""}},
        {"run throw.freebody --threads 0", {"--threads"}},
        {"run throw.freebody --keys nosuchkey", {"--keys", "nosuchkey"}},
        {"run throw.freebody swing.freebody", {"one scene"}},
        {"run throw.freebody -o ./throw.freebody", {"scene itself"}},
        {"measure throw.freebody --vary v=1:2", {"FROM:TO:STEP"}},
        {"measure throw.freebody --vary v=1:2:0", {"zero"}},
        {"measure throw.freebody --vary v=2:1:1", {"negative"}},
        {"measure throw.freebody --vary v=1:2:1 --vary v=1:2:1", {"twice"}},
        {"measure throw.freebody --vary v=1:2:1 --set v=3", {"--set"}},
        {"measure throw.freebody --vary angle=0:120:10", {"angle=120", "90"}},
        {"measure throw.freebody --vary v=0:1000:1 --vary angle=0:90:0.09", {"limit", "1000000"}},
        {"render throw.freebody", {"-o"}},
        {"render throw.freebody -o x.png --size 20000x10", {"--size", "16"}},
    };
    for (const auto& [command, words] : refusals) {
        const Finished done = freebody(split(command, ' '));
        EXPECT_EQ(done.status, 2) << command;
        EXPECT_EQ(done.out, "") << command;
        EXPECT_THAT(done.err, StartsWith("throw.freebody: ")) << command;
        for (const std::string& word : words) EXPECT_THAT(done.err, HasSubstr(word)) << command;
    }
    EXPECT_THAT(freebody({"lsit"}).err, HasSubstr("\"list\""));
    EXPECT_THAT(freebody({"run"}).err, HasSubstr("needs a scene"));
}

}  // namespace
}  // namespace freebody::test
