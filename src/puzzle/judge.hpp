// Judging a shot: whether and when the ball reaches the exit, located in time as exactly as an event is.
#pragma once

#include <cstdint>
#include <deque>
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

struct RingPass {
    std::optional<double> passed_at;  ///< s
    double closest = infinity;        ///< m from its centre
    BallState nearest;
};

struct Impact {
    double time = 0;  ///< s
    int body = 0;     ///< that the ball met
    Vec3 place;       ///< m, of the ball
    Vec3 before;      ///< m/s
    Vec3 after;
};

struct Shot {
    std::optional<double> won_at;  ///< s
    double closest = infinity;     ///< m from the exit's centre
    BallState nearest;             ///< where that was
    std::vector<BallState> path;   ///< about 60 a second, and every event; only for Judged::replay
    std::optional<Failure> failure;
    std::vector<RingPass> rings;
    std::vector<Impact> impacts;  ///< the first few hundred; only for Judged::replay
    std::optional<int> hazard;    ///< the body that ended it
    bool left_stage = false;      ///< its path has been cut short, where nothing more was to be seen
    bool too_fast = false;        ///< it ended at the exit's rim, as `nearest` has it
};

/// The number of rings, if it missed none.
std::size_t first_missed(const Shot& shot);

/// How far to follow a shot that wins. One that loses is followed to the end of the duration, or until it crashes.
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
    /// The square of the ball's distance from a ring or the exit.
    struct Gap {
        Gap(Formula square, const Simulation& simulation, Scales& scales)
            : formula(std::move(square)), tracer(Probe(formula, simulation, scales)) {}

        Formula formula;
        Tracer tracer;
        double last_time = 0;  ///< of the last sample
    };

    void meet_bodies();
    bool see_ring(std::size_t ring, const Sample& sample);
    bool see_exit(const Sample& sample);
    double entry_by(Gap& gap, double radius, double inside);
    BallState ball_at(double time);
    void extend_path(double until);

    Puzzle puzzle_;
    double duration_;
    Judged how_far_;
    Run run_;
    Scales scales_;
    std::deque<Gap> gaps_;  ///< the exit's is last
    Snapshot snapshot_;
    Vec3 arriving_;  ///< m/s, at the end of the step before
    bool done_ = false;
    Shot shot_;
};

/// m above its start, up to the end of its path.
double peak_of(const Shot& shot);

}  // namespace freebody
