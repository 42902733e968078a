// One step of the Radau IIA collocation method, for equations whose stiffness has a low rank. Hairer and Wanner,
// "Solving Ordinary Differential Equations II", section IV.8.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "math/dense.hpp"

namespace freebody {

/// The stiff part of a Jacobian: the sum of response · probeᵀ over the first `rank` rows of the two.
struct StiffPart {
    int rank = 0;
    Matrix probes;
    Matrix responses;
};

/// 1/s: the sum of its rates of decay.
double decay_rate(const StiffPart& part);

class Radau {
public:
    /// Four stages give the seventh order, and a dense output of the fourth.
    static constexpr int count = 4;

    struct Problem {
        /// Writes y′ at a time since the step's start, and the stiffness there if that is not null.
        std::function<void(double time, std::span<const double> y, std::span<double> slope, StiffPart*)> derivative;
        /// The size of a change to y, over the tolerance.
        std::function<double(std::span<const double> change)> size_of;
    };

    /// Sets the state from which steps are tried. If it `follows` the last one tried, that is extended as a first
    /// guess.
    void start(std::span<const double> y, std::span<const double> slope, bool follows);

    /// Returns whether Newton's method converged. If so, the step can be sampled.
    bool try_step(double length, const Problem& problem);

    /// An estimate of the error of the dense output, in each component.
    std::span<const double> errors() const { return errors_; }

    /// The components from `first` on, at a time within the step.
    void interpolate(double time, int first, std::span<double> y) const;

    /// The start counts as one.
    static int stages() { return count + 1; }
    std::span<const double> slope(int stage) const { return slopes_[stage]; }
    std::span<const double> end() const { return end_; }
    double length() const { return length_; }
    /// At the step's end.
    const StiffPart& stiff_part() const { return stiff_parts_.back(); }

private:
    void guess();
    void take_stages(const Problem& problem, bool with_stiffness);
    bool factor();
    void correct();
    void finish();

    double length_ = 0;
    std::vector<double> start_;
    std::vector<double> end_;
    Matrix changes_;  ///< of y since the start, a row for each stage
    Matrix slopes_;
    Matrix corrections_;
    Matrix terms_;  ///< of the change, by powers of the share of the step, from the first up
    Matrix last_terms_;
    double last_length_ = 0;  ///< of the step before; 0 if there is none to go by
    std::array<StiffPart, count> stiff_parts_;
    SquareSystem system_;
    std::vector<double> amounts_;  ///< of each stage's responses
    std::vector<double> errors_;
};

}  // namespace freebody
