// The search for the curve that fits best.
//
// Each model is a weighted sum of a few terms, in which at most one number, its `shape`, is not linear: an exponent, a
// rate or a frequency. For any shape the best weights are found exactly, so only that one number is searched for, over
// its whole range, and no first guess is needed.
#pragma once

#include <optional>
#include <vector>

#include "lab/fit.hpp"
#include "lab/least_squares.hpp"

namespace freebody {

/// For a fit, each u and v is first made at most 1 in size.
struct ScaledPoints {
    FitModel model = FitModel::linear;
    Numbers u;
    Numbers v;
};

inline bool has_shape(FitModel model) {
    return model == FitModel::power || model == FitModel::exponential || model == FitModel::sine;
}

/// The end of u at which an exponential is largest, and is made 1.
inline double high_end(double rate) { return rate < 0 ? -1 : 1; }

struct ScaledFit {
    double shape = 0;
    LeastSquares best;  ///< at that shape

    /// As in LeastSquares, for the weights and then the shape, if the model has one.
    std::vector<Numbers> sensitivities;
};

/// None if the points do not settle the curve.
std::optional<ScaledFit> fit_scaled(const ScaledPoints& data);

/// v at `u`.
double scaled_curve(FitModel model, double shape, const Numbers& weights, double u);

}  // namespace freebody
