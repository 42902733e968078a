// When things happened in a run, in bounded memory.
#pragma once

#include <optional>
#include <vector>

#include "physics/report.hpp"

namespace freebody {

/// The solver that takes over at `time`.
struct SolverChange {
    double time = 0;  ///< s
    Solver solver = Solver::exact;
};

/// An instant after t = 0 at which readings may jump: an impact, a slip that stops, a rope that snaps taut.
struct RunEvent {
    double time = 0;             ///< s
    std::optional<Touch> touch;  ///< the first meeting in it, or else the first parting
};

/// An event hard on the heels of another is left out, so that a dying bounce is a few events and not hundreds.
class Chronicle {
public:
    /// A step that it has seen before changes nothing. One that begins `by_hand` is no event.
    void note(const Step& step, bool by_hand);

    /// For when the run will go differently from then on.
    void forget_after(double time);

    const std::vector<RunEvent>& events() const { return events_; }
    const std::vector<SolverChange>& solver_changes() const { return solver_changes_; }

    /// Seconds: all that happens before this time is known.
    double horizon() const { return horizon_; }

    std::optional<double> event_after(double time) const;
    std::optional<double> event_before(double time) const;

private:
    bool follows_closely(const RunEvent& earlier, double time) const { return time - earlier.time < min_gap_ * time; }
    void thin_out();

    std::vector<RunEvent> events_;
    std::vector<SolverChange> solver_changes_;
    double latest_ = -1;  ///< s: the beginning of the latest step that was noted
    double horizon_ = 0;
    double min_gap_ = 1e-4;  ///< between events, as a share of the time
};

}  // namespace freebody
