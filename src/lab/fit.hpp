// Curves through points by least squares, with standard errors.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/chart.hpp"

namespace freebody {

enum class FitModel : std::uint8_t { proportional, linear, quadratic, power, inverse, exponential, sine };

struct FitModelInfo {
    FitModel model = FitModel::linear;
    std::string name;
    std::string equation;  ///< `y = slope·x + intercept`
    std::vector<std::string> coefficients;
};

/// In the order of the enum.
const std::vector<FitModelInfo>& fit_models();
const FitModelInfo& info_of(FitModel model);

/// In any letter case. Throws BadInput with no place.
FitModel fit_model_called(std::string_view name);

/// A number that a fit has found.
struct Estimate {
    std::string name;
    double value = 0;
    std::string unit;

    /// How it moves with each of the fit's independent errors, so that a formula of estimates can be given its own.
    /// Empty if the points are too few to show their scatter.
    std::vector<double> sensitivities;

    std::optional<double> standard_error() const;
};

struct Fit {
    FitModel model = FitModel::linear;
    std::vector<Estimate> coefficients;
    std::vector<double> residuals;    ///< each point's y, less the curve's
    double rmse = 0;                  ///< √(Σr²/n)
    std::optional<double> r_squared;  ///< 1 − Σr²/Σ(y − ȳ)²; none if y does not vary

    /// It keeps its digits where the coefficients would cancel, as with times of day for x.
    std::function<double(double)> curve;
};

/// Every point is finite. The axes give units, and names for messages. Throws BadInput, with no place, if the points
/// do not settle the curve.
Fit fit_curve(std::span<const ChartPoint> points, FitModel model, const ChartAxis& x = {"x"},
              const ChartAxis& y = {"y"});

}  // namespace freebody
