// The sum of some columns that comes nearest to a target.
#pragma once

#include <optional>
#include <vector>

namespace freebody {

using Numbers = std::vector<double>;

struct LeastSquares {
    Numbers weights;  ///< one for each column
    Numbers residuals;
    double misfit = 0;  ///< the sum of their squares

    /// For each weight, how it moves with each of some independent errors of size 1 in the target. The dot product of
    /// two rows is the weights' covariance.
    std::vector<Numbers> sensitivities;
};

/// By orthogonalising the columns, which keeps the digits that normal equations would lose. None if one of them is a
/// sum of the others, or is not finite.
std::optional<LeastSquares> least_squares(std::vector<Numbers> columns, Numbers target);

}  // namespace freebody
