#include "cli/progress.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>

namespace freebody {

Progress::Progress(std::int64_t runs) : runs_(runs), wanted_(runs != 1 && isatty(STDERR_FILENO) != 0) {}

bool Progress::due() const { return Clock::now() - drawn_ >= interval; }

void Progress::show(std::int64_t done) {
    constexpr std::int64_t width = 24;
    drawn_ = Clock::now();
    if (!wanted_) return;
    std::string line = "\r" + std::to_string(done) + " runs so far";
    if (runs_ > 0) {
        const std::int64_t filled = width * done / runs_;
        line = "\r[" + std::string(filled, '#') + std::string(width - filled, '-') + "] " + std::to_string(done) +
               " of " + std::to_string(runs_) + " runs";
    }
    if (runs_ > 0 && done > 0) {
        const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(drawn_ - started_).count();
        const std::int64_t seconds = spent * (runs_ - done) / done / 1000 + 1;
        line +=
            ", " + (seconds < 120 ? std::to_string(seconds) + " s" : std::to_string(seconds / 60) + " min") + " left";
    }
    std::fputs((line + "\033[K").c_str(), stderr);
    shown_ = true;
}

void Progress::hide() {
    if (shown_) std::fputs("\r\033[K", stderr);
    shown_ = false;
}

}  // namespace freebody
