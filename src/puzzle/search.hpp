// Trying shots, and searching for one that wins.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>

#include "puzzle/settings.hpp"

namespace freebody {

class Judging;

/// One shot, a step at a time. Settings that do not compile do not win.
class TrialShot {
public:
    TrialShot(const Scene& scene, const Setup& setup, const Settings& controls);

    /// Gives false once the miss is known.
    bool step();

    /// Metres by which the ball misses the exit's centre, and more for each ring that it misses; 0 for a win.
    double miss() const;

private:
    std::shared_ptr<Judging> judging_;
};

bool wins(const Scene& scene, const Setup& setup, const Settings& controls);

/// To three figures: from the equations, or else by a search that starts at the solution.
std::optional<Settings> find_winning_shot(const Scene& scene, const Setup& setup);

/// Brings a winning shot through the very middle of the exit, where a prediction is marked and a worked answer holds.
Settings centred(const Scene& scene, const Setup& setup, Settings shot);

/// The same, a step of the solver at a time.
class ShotSearch {
public:
    ShotSearch(Scene scene, Setup setup);

    /// Gives false once it has found a shot or given up.
    bool step();
    const std::optional<Settings>& found() const { return found_; }

private:
    /// A compass search: it moves each control either way, and halves the move when none of those is better.
    struct Descent {
        Settings best;
        std::optional<double> min;  ///< its miss, once that is known
        double share = 1.0 / 16;    ///< of a control's range
        std::size_t way = 0;
        bool improved = false;  ///< in this round of the ways
        int tries_left = 150;
    };

    std::optional<Settings> descend(double miss);
    std::optional<Settings> trial_after(double miss);

    Scene scene_;
    Setup setup_;
    Settings start_;
    std::deque<Settings> nearby_;
    std::optional<Descent> descent_;
    std::uint64_t descents_ = 0;
    Settings trying_;
    std::optional<TrialShot> shot_;
    std::optional<Settings> found_;
};

}  // namespace freebody
