// The teacher's key and a student's attempts, on the command line.
#include <gmock/gmock.h>

#include "lab/answer_code.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* assign_atwood = "$FREEBODY assign labs/atwood --hide m2=1.2:2";

class Assigning : public testing::Test, public Sandbox {
protected:
    /// Writes Ada's right answer to `codes`, and gives it.
    double hand_in(const std::string& file) const {
        const auto setup = compile(read_scene(read(file)).scene);
        const double truth = value_for(*setup.assignment, setup.assignment->unknowns[0], "Ada");
        write("codes", answer_code(*setup.assignment, "Ada", {truth}));
        return truth;
    }
};

TEST_F(Assigning, OnlyTheTeacherCanMarkWhateverBecomesOfTheFile) {
    EXPECT_THAT(shell(std::string(assign_atwood) + " -o first").err, HasSubstr("teacher's key"));
    EXPECT_EQ(shell(std::string(assign_atwood) + " > second && mv second renamed").err, "");
    EXPECT_THAT(files(), testing::ElementsAre("first", "renamed"));
    EXPECT_NE(hand_in("first"), hand_in("renamed"));
    const std::string key = shell("cat $XDG_DATA_HOME/freebody/kept/teacher-keys").out;
    EXPECT_EQ(shell("stat -c %a $XDG_DATA_HOME/freebody/kept/teacher-keys").out, "600\n");

    for (const std::string file : {"first", "renamed"}) {
        hand_in(file);
        EXPECT_THAT(read(file), Not(HasSubstr(key.substr(0, 11))));
        EXPECT_THAT(freebody({"mark", file, "--codes", "codes"}).out, HasSubstr("\nAda,1,1,"));
        // Another computer, which has the whole folder and a key of its own.
        const std::string elsewhere = "export XDG_DATA_HOME=$PWD/other; " + std::string(assign_atwood) +
                                      " >/dev/null 2>&1; $FREEBODY mark " + file + " --codes codes";
        const Finished refused = shell(elsewhere);
        EXPECT_EQ(refused.status, 2);
        EXPECT_EQ(refused.out, "");
        EXPECT_EQ(shell(elsewhere + " --password ''").status, 2);
        EXPECT_THAT(shell(elsewhere + " --password \"$(echo '" + key + "' | tr 'A-Z-' 'a-z ')\"").out,
                    HasSubstr("\nAda,1,1,"));
    }
}

TEST_F(Assigning, WithNoDataFolderTheKeyStaysBesideTheFileAndItSaysSo) {
    write("blocked", "");
    const std::string homeless = "export XDG_DATA_HOME=$PWD/blocked; ";
    EXPECT_THAT(shell(homeless + assign_atwood + " -o hw").err, HasSubstr("students must not get it"));
    hand_in("hw");
    EXPECT_THAT(shell(homeless + "$FREEBODY mark hw --codes codes").out, HasSubstr("\nAda,1,1,"));
    EXPECT_EQ(shell(homeless + "mkdir away && cp * away/ 2>/dev/null; cd away; $FREEBODY mark hw --codes codes").status,
              2);
}

TEST_F(Assigning, NoOptionNamesOrShowsAHiddenValue) {
    ASSERT_EQ(shell(std::string(assign_atwood) + " --unlocked -o hw").status, 0);
    for (const std::string command :
         {"run hw --set m1=m2*100", "print hw --set m1=m2", "check hw --set 'm1=a*100'", "run hw --set a=1",
          "measure hw --vary m1=1:m2:0.1", "measure hw --vary m2=1.2:2:0.1", "run hw --columns 10*m2", "run hw --at m2",
          "run hw --duration m2", "run hw --rate m2*1e9", "render hw --at m2 -o x.png",
          "export hw --set m1=m2 -o x.html"}) {
        const Finished done = shell("set -f; $FREEBODY " + command + " --student Ada");
        EXPECT_EQ(done.status, 2) << command;
        EXPECT_THAT(done.err, HasSubstr("is hidden in this assignment")) << command;
    }
    // The lab's duration is a formula of the masses.
    const auto last_time = [&](const char* student) {
        return rows_of(freebody({"run", "hw", "--rate", "1000", "--columns", "t", "--student", student}).out)
            .back()
            .at("t");
    };
    EXPECT_EQ(last_time("Ada"), last_time("Bo"));
}

TEST_F(Assigning, AReadingThatIsTheAnswerIsLeftOutUnlessItIsNamed) {
    for (const std::string show : {"", " --show velocity"}) {
        const Finished done = shell("$FREEBODY assign labs/projectile --hide v0" + show);
        EXPECT_THAT(done.out, AllOf(HasSubstr("ball.vx"), Not(HasSubstr("ball.speed"))));
        EXPECT_THAT(done.err, HasSubstr("hidden too: ball.speed starts at the value of v0"));
    }
    const Finished done = shell("$FREEBODY assign labs/projectile --hide v0 --show velocity,ball.speed");
    EXPECT_THAT(done.out, HasSubstr("ball.speed"));
    EXPECT_THAT(done.err, HasSubstr("students can read the answer off"));
}

TEST_F(Assigning, OneThatCannotBeSolvedIsRefusedAndLeavesNothing) {
    const Finished done = freebody({"assign", "labs/pendulum", "--hide", "m", "-o", "hw"});
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.err, AllOf(HasSubstr("could not find \"m\""), HasSubstr("Forces ("), Not(HasSubstr("Velocity"))));
    EXPECT_THAT(files(), testing::IsEmpty());
    EXPECT_EQ(freebody({"assign", "labs/pendulum", "--hide", "m", "--show", "forces"}).status, 0);
}

}  // namespace
}  // namespace freebody::test
