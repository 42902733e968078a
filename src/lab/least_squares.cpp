#include "lab/least_squares.hpp"

#include <cmath>
#include <utility>

#include "math/dense.hpp"

namespace freebody {
namespace {

/// Takes out of `vector` its parts along the first `count` of some unit vectors, and gives their sizes. The second pass
/// removes what rounding left of them.
Numbers project_out(const std::vector<Numbers>& units, std::size_t count, Numbers& vector) {
    Numbers parts(units.size());
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t i = 0; i < count; ++i) {
            const double part = dot(units[i], vector);
            add_scaled(vector, -part, units[i]);
            parts[i] += part;
        }
    }
    return parts;
}

}  // namespace

std::optional<LeastSquares> least_squares(std::vector<Numbers> columns, Numbers target) {
    constexpr double min_independence = 1e-12;
    const std::size_t count = columns.size();
    LeastSquares best;
    best.sensitivities.assign(count, Numbers(count));  // R⁻¹ of the columns' Q·R
    for (std::size_t j = 0; j < count; ++j) {
        const double whole = std::sqrt(dot(columns[j], columns[j]));
        const Numbers parts = project_out(columns, j, columns[j]);
        const double left = std::sqrt(dot(columns[j], columns[j]));
        if (!std::isfinite(whole) || left <= min_independence * whole) return std::nullopt;
        for (double& value : columns[j]) value /= left;
        for (std::size_t i = 0; i < j; ++i) best.sensitivities[i][j] = -dot(best.sensitivities[i], parts) / left;
        best.sensitivities[j][j] = 1 / left;
    }
    const Numbers parts = project_out(columns, count, target);
    for (const Numbers& row : best.sensitivities) best.weights.push_back(dot(row, parts));
    best.misfit = dot(target, target);
    best.residuals = std::move(target);
    return best;
}

}  // namespace freebody
