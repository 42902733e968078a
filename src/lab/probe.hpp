// A formula read at any time within a simulation's latest step.
#pragma once

#include <vector>

#include "lab/scales.hpp"
#include "physics/simulation.hpp"
#include "scene/reading.hpp"

namespace freebody {

struct Sample {
    double time = 0;
    double value = 0;
    double noise = 0;      ///< a change in the value that rounding alone could make
    bool turning = false;  ///< a smooth maximum or minimum
};

/// It refers to its three arguments, and follows the simulation from step to step.
class Probe {
public:
    Probe(const Formula& formula, const Simulation& simulation, const Scales& scales);

    double value_at(double time);

    /// `part` is the formula's own program, or another over the same readings.
    Sample sample(double time, const Expr& part);

    /// −1, 0 or 1, where 0 covers all that only rounding keeps from zero.
    int sign_of(const Sample& sample, const Expr& part);

    const Expr& expr() const { return formula_->expr; }
    const Step& step() const { return simulation_->step(); }

private:
    double noise_of_slot(std::size_t slot) const;
    double noise_of(const Expr& part, double value, bool zeros_are_exact);

    const Formula* formula_;
    const Simulation* simulation_;
    const Scales* scales_;
    Detail detail_;
    Snapshot snapshot_;
    std::vector<double> slots_;
};

}  // namespace freebody
