// A quick run ahead, to learn where the bodies go.
#pragma once

#include <optional>
#include <vector>

#include "lab/run.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Preview {
    std::vector<std::vector<BodyState>> tracks;  ///< for each body, in time order; a fixed one has only its start
    std::vector<double> peak_forces;             ///< N, for each effector
    double reached = 0;                          ///< s; short of the duration if the budget ran out or the run failed
};

/// Its budget is a count of steps, never a time, so a scene is framed the same on every machine.
class Previewer {
public:
    /// Quick: until the first step, the preview holds only the start.
    Previewer(const Setup& setup, SolverChoice solver);

    /// One of the solver's steps. False once there is no more to do.
    bool advance();

    const Preview& preview() const { return preview_; }
    Chronicle chronicle() const { return run_ ? run_->chronicle() : Chronicle(); }

private:
    void record(double time);

    Script script_;
    double duration_;
    std::optional<Run> run_;
    int steps_left_ = 0;
    int next_sample_ = 1;
    Snapshot now_;
    Preview preview_;
};

}  // namespace freebody
