// One step of one of Dormand and Prince's Runge-Kutta methods, with its error estimates and its dense output.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "math/dense.hpp"
#include "math/tableau.hpp"

namespace freebody {

class DormandPrince {
public:
    /// Writes y′ at a time since the step's start.
    using Derivative = std::function<void(double time, std::span<const double> y, std::span<double> slope)>;

    /// Sets the state from which steps are tried, and finds its slope.
    void start(std::span<const double> y, const Derivative& derivative);

    /// Finds the step's end and its errors.
    void try_step(const Tableau& method, double length, const Derivative& derivative);

    /// Makes the dense output of the step that was tried.
    void accept(const Derivative& derivative);

    /// Estimates of the error in each component at the step's end; see `Tableau`.
    std::span<const double> errors() const { return errors_[0]; }
    std::span<const double> coarse_errors() const { return errors_[1]; }
    /// The most that the dense output's last term adds to each. No other estimate sees the stages that only it uses.
    std::span<const double> last_terms() const { return errors_[2]; }

    /// The components from `first` on, at a time within an accepted step.
    void interpolate(double time, int first, std::span<double> y) const;

    int stages() const { return method_->stages; }
    std::span<const double> slope(int stage) const { return slopes_[stage]; }
    std::span<const double> end() const { return end_; }
    double length() const { return length_; }

private:
    void weigh_slopes(const Tableau::Weights& weights, double factor, std::span<double> sum) const;
    void find_state(int stage, std::span<double> y) const;
    void take_stage(int stage, const Derivative& derivative);

    const Tableau* method_ = &fifth_order;
    double length_ = 0;
    std::vector<double> start_;
    std::vector<double> within_;
    std::vector<double> end_;
    Matrix slopes_;  ///< a row for each stage
    Matrix errors_;
    Matrix terms_;  ///< of the dense output, from the quadratic one up
};

/// The factor by which to change a step whose error was `ratio` times the tolerance.
double step_change(const Tableau& method, double ratio);

/// The eighth-order method's error, from the sizes of its two estimates, as DOP853 finds it.
double combined_error(double error, double coarse_error);

}  // namespace freebody
