// Judging a shot: whether and when the ball reaches the exit, located in time as exactly as an event is.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lab/run.hpp"
#include "lab/scales.hpp"
#include "lab/tracer.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct BallState {
    double time = 0;  ///< s
    Vec3 place;       ///< m
    Vec3 velocity;    ///< m/s
};

struct Shot {
    std::optional<double> won_at;  ///< s
    double closest = infinity;     ///< m from the exit's centre
    BallState nearest;             ///< where that was
    std::vector<BallState> path;   ///< about 60 a second, and every event; only for Judged::replay
    std::optional<Failure> failure;
};

/// How far to follow a shot that wins. One that loses is followed to the end of the duration.
enum class Judged : std::uint8_t {
    outcome,  ///< to the exit's rim
    replay,   ///< until it is nearest the exit's centre, with its path
    whole,    ///< to the end
};

/// The setup must have a puzzle.
Shot judge(const Setup& setup, Judged how_far, SolverChoice choice = SolverChoice::automatic);

/// The same, a step at a time.
class Judging {
public:
    Judging(const Setup& setup, Judged how_far, SolverChoice choice);
    Judging(const Judging&) = delete;
    Judging& operator=(const Judging&) = delete;

    /// Gives false once the shot is known.
    bool step();
    const Shot& shot() const { return shot_; }

private:
    bool see(const Sample& sample);
    double entry_between(double outside, double inside);
    BallState ball_at(double time);
    void extend_path(double until);

    Puzzle puzzle_;
    double duration_;
    Judged how_far_;
    Formula gap_;  ///< the square of the ball's distance from the exit
    Run run_;
    Scales scales_;
    Tracer tracer_;
    Snapshot snapshot_;
    double last_time_ = 0;  ///< of the last sample
    bool done_ = false;
    Shot shot_;
};

/// m above its start, up to the end of its path.
double peak_of(const Shot& shot);

}  // namespace freebody
