// Follows formulas through a run, finely enough to draw them and to take slopes and areas.
#pragma once

#include <memory>
#include <vector>

#include "lab/curves.hpp"
#include "lab/scales.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// It is shown a run step by step. Its memory is bounded, however long the run.
class CurveRecorder {
public:
    CurveRecorder(std::shared_ptr<const Setup> setup, std::vector<Formula> formulas, double duration);

    /// Whether the simulation must keep totals.
    bool needs_totals() const { return detail_ == Detail::totals; }

    /// Takes in the latest step, and says whether it wants another.
    bool watch(const Simulation& simulation);

    const Curves& curves() const { return curves_; }

private:
    int pieces_for_bends(const Simulation& simulation, double end);
    void watch_evenly(const Simulation& simulation);
    void take_in(const Simulation& simulation, double time);
    std::vector<double> values_at(const Simulation& simulation, double time);

    std::shared_ptr<const Setup> setup_;
    std::vector<Formula> formulas_;
    double duration_;
    Detail detail_ = Detail::motion;
    Curves curves_;
    Scales scales_;
    Snapshot now_;
    std::vector<double> slots_;
    std::vector<double> peaks_;  ///< of each formula's size so far
    int next_even_ = 0;
    double spent_ = 0;  ///< samples, on short steps and on events
};

}  // namespace freebody
