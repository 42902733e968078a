// The window's way of saving, when the disk or the process gives out part-way.
#include "desktop/storage.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <functional>

#include "support/program.hpp"

namespace freebody::test {
namespace {

namespace fs = std::filesystem;

class FaultySave : public testing::Test, public Sandbox {
protected:
    FaultySave() { write("work.freebody", "precious"); }

    /// Saves a megabyte over the file, in a process of its own that `harm` has prepared. Gives its wait status, which
    /// is an exit with 1 if the save failed and gave a cause.
    int save_after(const std::function<void()>& harm) const {
        const pid_t child = fork();
        if (child == 0) {
            harm();
            const std::optional<std::string> cause =
                write_whole(path("work.freebody").c_str(), std::string(1 << 20, 'x'));
            _exit(cause && !cause->empty() ? 1 : 0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    static void leave_room_for_a_little() {
        const rlimit little{4096, 4096};
        setrlimit(RLIMIT_FSIZE, &little);
    }
};

TEST_F(FaultySave, OnAFullDiskGivesACauseAndKeepsTheOldFile) {
    const int status = save_after([] {
        std::signal(SIGXFSZ, SIG_IGN);
        leave_room_for_a_little();
    });
    EXPECT_TRUE(testing::ExitedWithCode(1)(status));
    EXPECT_EQ(read("work.freebody"), "precious");
    EXPECT_THAT(files(), testing::ElementsAre("work.freebody"));
}

TEST_F(FaultySave, KilledInTheMiddleKeepsTheOldFile) {
    const int status = save_after([] {
        std::signal(SIGXFSZ, [](int /*unused*/) { raise(SIGKILL); });
        leave_room_for_a_little();
    });
    EXPECT_TRUE(testing::KilledBySignal(SIGKILL)(status));
    EXPECT_EQ(read("work.freebody"), "precious");
    EXPECT_EQ(save_after([] {}), 0);
    EXPECT_EQ(read("work.freebody").size(), 1 << 20);
}

TEST_F(FaultySave, InAReadOnlyFolderGivesACauseAndKeepsTheOldFile) {
    fs::permissions(path(".."), fs::perms::others_exec, fs::perm_options::add);
    fs::permissions(path("work.freebody"), fs::perms::all);
    fs::permissions(path(""), static_cast<fs::perms>(0555));
    const int status = save_after([] {
        constexpr uid_t nobody = 65534;  // root may write anywhere
        if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
    });
    fs::permissions(path(""), fs::perms::owner_all);
    EXPECT_TRUE(testing::ExitedWithCode(1)(status));
    EXPECT_EQ(read("work.freebody"), "precious");
}

}  // namespace
}  // namespace freebody::test
