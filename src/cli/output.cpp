#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

namespace freebody {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> draft_to_remove = nullptr;

void say_from_handler(std::string_view text) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

extern "C" void remove_draft_and_end(int signal_number) {
    const char* draft = draft_to_remove.load();
    if (draft != nullptr) unlink(draft);
    if (isatty(STDERR_FILENO) != 0) say_from_handler("\n");  // past a progress bar
    say_from_handler(draft != nullptr ? "freebody: interrupted; the file that was being written is as it was before\n"
                                      : "freebody: interrupted; the results are not complete\n");
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

void catch_interruptions() {
    for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal_number, remove_draft_and_end) == SIG_IGN) std::signal(signal_number, SIG_IGN);
    }
}

bool is_open_as(const struct stat& file, int descriptor) {
    struct stat open {};
    return fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino;
}

/// Replacing a link would cut it off from its file, which need not exist yet.
fs::path with_links_followed(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

mode_t mode_for(const std::string& target) {
    struct stat existing {};
    if (stat(target.c_str(), &existing) == 0) return existing.st_mode & 0777;
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

}  // namespace

WriteFailed::WriteFailed(const std::string& destination, int error_number)
    : std::runtime_error("cannot write " + destination + ": " +
                         (error_number == EPIPE ? "the pipe was closed before the end of the results"
                                                : std::generic_category().message(error_number))) {}

Output::Output(const std::string& path) : name_(path) {
    catch_interruptions();
    if (path.empty() || path == "-") {
        name_ = "to standard output";
        open_stream(dup(STDOUT_FILENO));
        return;
    }
    struct stat file {};
    if (stat(path.c_str(), &file) != 0) {
        if (errno != ENOENT) throw WriteFailed(name_, errno);
        open_draft();
    } else if (is_open_as(file, STDOUT_FILENO)) {
        open_stream(dup(STDOUT_FILENO));
    } else if (is_open_as(file, STDERR_FILENO)) {
        open_stream(dup(STDERR_FILENO));
    } else if (!S_ISREG(file.st_mode) || path.starts_with("/dev/fd/") || path.starts_with("/proc/")) {
        open_stream(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    } else {
        // Renaming over a read-only file would succeed, against its owner's wish.
        if (access(path.c_str(), W_OK) != 0) throw WriteFailed(name_, errno);
        open_draft();
    }
}

Output::~Output() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!draft_.empty()) unlink(draft_.c_str());
    draft_to_remove = nullptr;
}

void Output::open_stream(int descriptor) {
    if (descriptor < 0) throw WriteFailed(name_, errno);
    descriptor_ = descriptor;
}

void Output::open_draft() {
    const fs::path target = with_links_followed(name_);
    target_ = target.string();
    // Only within one folder is a rename sure to be a single step.
    draft_ = (target.parent_path() / ".freebody-XXXXXX").string();
    open_stream(mkstemp(draft_.data()));
    draft_to_remove = draft_.c_str();
    fchmod(descriptor_, mode_for(target_));  // refused by file systems that have no permissions, which is no harm
}

void Output::write(std::string_view bytes) {
    pending_ += bytes;
    flush_if_due();
}

void Output::flush_if_due() {
    using namespace std::chrono_literals;
    if (pending_.empty()) return;
    if (pending_.size() >= 1 << 16 || std::chrono::steady_clock::now() - flushed_ > 100ms) flush();
}

void Output::flush() {
    for (std::string_view left = pending_; !left.empty();) {
        const ssize_t written = ::write(descriptor_, left.data(), left.size());
        if (written < 0 && errno != EINTR) throw WriteFailed(name_, errno);
        if (written > 0) left.remove_prefix(written);
    }
    pending_.clear();
    flushed_ = std::chrono::steady_clock::now();
}

void Output::close_descriptor() {
    flush();
    if (!draft_.empty() && fsync(descriptor_) != 0 && errno != EINVAL) throw WriteFailed(name_, errno);
    if (close(std::exchange(descriptor_, -1)) != 0) throw WriteFailed(name_, errno);
}

void Output::move_draft_to(const std::string& path) {
    if (std::rename(draft_.c_str(), path.c_str()) != 0) throw WriteFailed(name_, errno);
    draft_to_remove = nullptr;
    draft_.clear();
}

void Output::commit() {
    close_descriptor();
    if (!draft_.empty()) move_draft_to(target_);
}

std::string Output::commit_partial() {
    close_descriptor();
    if (draft_.empty()) return {};
    const fs::path wanted = target_;
    fs::path free = wanted;
    std::error_code error;
    for (int attempt = 1; fs::exists(free, error); ++attempt) {
        const std::string mark = attempt == 1 ? ".partial" : ".partial" + std::to_string(attempt);
        free.replace_filename(wanted.stem().string() + mark + wanted.extension().string());
    }
    move_draft_to(free.string());
    return free == wanted ? "" : free.string();
}

void write_output(const std::string& path, std::string_view bytes) {
    Output output(path);
    output.write(bytes);
    output.commit();
}

}  // namespace freebody
