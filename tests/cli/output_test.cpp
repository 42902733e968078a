// Where results go, and that no failure damages a file.

#include <csignal>

#include "cli/scenes.hpp"

namespace freebody::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Writing : public WithScenes {
protected:
    Writing() { write("old.csv", "precious"); }

    void expect_nothing_touched() const {
        EXPECT_EQ(read("old.csv"), "precious");
        EXPECT_THAT(files(), testing::ElementsAre("doomed.freebody", "old.csv", "swing.freebody", "throw.freebody"));
    }
};

TEST_F(Writing, AFileIsReplacedThroughItsLinkAndKeepsItsPermissions) {
    const auto private_to_group = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(path("old.csv"), private_to_group);
    fs::create_symlink("old.csv", path("link.csv"));
    EXPECT_EQ(printed({"run", "throw.freebody", "-o", "link.csv"}), "");
    EXPECT_EQ(read("old.csv"), printed({"run", "throw.freebody"}));
    EXPECT_TRUE(fs::is_symlink(path("link.csv")));
    EXPECT_EQ(fs::status(path("old.csv")).permissions(), private_to_group);
}

TEST_F(Writing, StreamsAreWrittenInPlace) {
    const std::string table = printed({"run", "throw.freebody"});
    const std::string run = "\"$FREEBODY\" run throw.freebody ";
    EXPECT_EQ(shell("echo first; " + run + "-o /dev/stdout").out, "first\n" + table);
    EXPECT_EQ(shell(run + "-o - | cat").out, table);
    EXPECT_EQ(shell(run + "-o >(cat); wait $!").out, table);
    EXPECT_EQ(shell("mkfifo pipe; cat pipe & " + run + "-o pipe; wait").out, table);
}

TEST_F(Writing, BadInputTouchesNothing) {
    EXPECT_EQ(freebody({"run", "throw.freebody", "--columns", "nobody.x", "-o", "old.csv"}).status, 2);
    EXPECT_EQ(freebody({"check", "throw.freebody", "missing", "-o", "old.csv"}).status, 2);
    expect_nothing_touched();
}

TEST_F(Writing, AFailedRunKeepsItsRowsWithoutReplacingAFile) {
    const std::string rows = freebody({"run", "doomed.freebody"}).out;
    EXPECT_EQ(freebody({"run", "doomed.freebody", "-o", "new.csv"}).status, 1);
    EXPECT_EQ(read("new.csv"), rows);
    for (const char* beside : {"old.partial.csv", "old.partial2.csv"}) {
        EXPECT_THAT(freebody({"run", "doomed.freebody", "-o", "old.csv"}).err, HasSubstr(beside));
        EXPECT_EQ(read(beside), rows);
    }
    EXPECT_EQ(read("old.csv"), "precious");
}

TEST_F(Writing, AWriteThatCannotFinishIsToldAndTouchesNothing) {
    const std::vector<std::pair<std::string, std::string>> failures{
        {"\"$FREEBODY\" run throw.freebody > /dev/full", "No space left"},
        {"\"$FREEBODY\" measure throw.freebody -o /dev/full", "No space left"},
        {"\"$FREEBODY\" list > /dev/full", "standard output"},
        {"ulimit -f 4; \"$FREEBODY\" run throw.freebody -o old.csv", "old.csv: File too large"},
        {"\"$FREEBODY\" run throw.freebody -o nowhere/a.csv", "nowhere/a.csv: No such file"},
        {"\"$FREEBODY\" run throw.freebody -o .", "Is a directory"},
    };
    for (const auto& [script, cause] : failures) {
        const Finished done = shell(script);
        EXPECT_EQ(done.status, 1) << script;
        EXPECT_THAT(done.err, HasSubstr(cause));
    }
    expect_nothing_touched();
}

TEST_F(Writing, AClosedPipeEndsTheRunWithOneLine) {
    for (const std::string command :
         {"run swing.freebody --duration 1e6", "measure swing.freebody --vary L=1:2:2e-6"}) {
        const Finished done = shell("set -o pipefail; \"$FREEBODY\" " + command + " | head -n 2");
        EXPECT_EQ(done.status, 1);
        EXPECT_THAT(split(done.err, '\n'), testing::ElementsAre(HasSubstr("the pipe was closed")));
        EXPECT_EQ(rows_of(done.out).size(), 1);
    }
}

TEST_F(Writing, AnInterruptionLeavesNothingBehind) {
    const Finished done = shell(R"((until [ -s .freebody-* ] || ! kill -0 $$; do sleep 0.02; done; kill -INT $$) &
                                   exec "$FREEBODY" measure swing.freebody --vary L=1:2:2e-6 -o old.csv)");
    EXPECT_EQ(done.status, 128 + SIGINT);
    EXPECT_THAT(done.err, HasSubstr("interrupted"));
    expect_nothing_touched();
}

TEST_F(Writing, AnInterruptedSweepLeavesWholeRowsOnStandardOutput) {
    const Finished done = shell(R"(: > rows.csv
                                   (until [ $(wc -l < rows.csv) -gt 1 ] || ! kill -0 $$; do sleep 0.02; done; kill -INT $$) &
                                   exec "$FREEBODY" measure swing.freebody --vary L=1:2:2e-6 > rows.csv)");
    EXPECT_EQ(done.status, 128 + SIGINT);
    EXPECT_THAT(done.err, HasSubstr("not complete"));
    EXPECT_THAT(read("rows.csv"), testing::EndsWith("\n"));
}

TEST_F(Writing, RowsThatAreDoneComeOutDuringASlowStretch) {
    const Finished done = shell(R"(: > rows.csv
                                   (until [ $(wc -l < rows.csv) -gt 2 ] || ! kill -0 $$; do sleep 0.02; done; kill -KILL $$) &
                                   exec "$FREEBODY" run swing.freebody --at 0,1,1e6 > rows.csv)");
    EXPECT_EQ(done.status, 128 + SIGKILL);
    EXPECT_EQ(rows_of(read("rows.csv")).size(), 2);
}

TEST_F(Writing, AKillInTheMiddleLeavesTheOldFileWhole) {
    const Finished done = shell(R"((until [ -s .freebody-* ] || ! kill -0 $$; do sleep 0.02; done; kill -KILL $$) &
                                   exec "$FREEBODY" run swing.freebody --duration 1e6 -o old.csv)");
    EXPECT_EQ(done.status, 128 + SIGKILL);
    EXPECT_EQ(read("old.csv"), "precious");
    EXPECT_EQ(printed({"run", "throw.freebody", "-o", "old.csv"}), "");
    EXPECT_EQ(read("old.csv"), printed({"run", "throw.freebody"}));
}

TEST_F(Writing, AReadOnlyFolderOrFileIsToldOfAndLeftAlone) {
    // Root may write anywhere, until it gives that right up.
    const std::string run = R"(as=; [ $EUID != 0 ] || as="setpriv --bounding-set=-dac_override"
                               $as "$FREEBODY" run swing.freebody --at 0 -o )";
    for (const std::string& script : {"chmod a-w .; " + run + "old.csv", "chmod a-w .; " + run + "new.csv",
                                      "chmod u+w .; chmod a-w old.csv; " + run + "old.csv"}) {
        const Finished done = shell(script);
        EXPECT_EQ(done.status, 1) << script;
        EXPECT_THAT(done.err, HasSubstr(".csv: Permission denied"));
    }
    expect_nothing_touched();
}

}  // namespace
}  // namespace freebody::test
