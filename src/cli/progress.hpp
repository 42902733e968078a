#pragma once

#include <chrono>
#include <cstdint>

namespace freebody {

/// A bar on standard error, if that is a terminal and the work is not over in a moment.
class Progress {
public:
    static constexpr std::chrono::milliseconds interval{100};

    /// With 0 runs their number is not known, and it only counts them.
    explicit Progress(std::int64_t runs = 0);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { hide(); }

    /// Whether an interval has passed since `show` was last called.
    bool due() const;

    void show(std::int64_t done);

    /// Clears the line, for other text to use.
    void hide();

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t runs_;
    bool wanted_;
    bool shown_ = false;
    Clock::time_point started_ = Clock::now();
    Clock::time_point drawn_ = started_;
};

}  // namespace freebody
