#include "lab/scaled_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "lab/spectrum.hpp"
#include "math/dense.hpp"
#include "math/portable.hpp"
#include "physics/model.hpp"

namespace freebody {
namespace {

struct Terms {
    std::size_t count = 1;
    std::array<double, 3> values{};
};

Terms terms_at(FitModel model, double shape, double u) {
    switch (model) {
        case FitModel::proportional:
            return {1, {u}};
        case FitModel::linear:
            return {2, {u, 1}};
        case FitModel::quadratic:
            return {3, {u * u, u, 1}};
        case FitModel::power:
            return {1, {portable::pow(u, shape)}};
        case FitModel::inverse:
            return {1, {1 / u}};
        case FitModel::exponential:
            return {2, {portable::exp(shape * (u - high_end(shape))), 1}};
        case FitModel::sine:
            return {3, {portable::sin(shape * u), portable::cos(shape * u), 1}};
    }
    return {};
}

std::vector<Numbers> columns_for(const ScaledPoints& data, double shape) {
    std::vector<Numbers> columns(terms_at(data.model, shape, 1).count, Numbers(data.u.size()));
    for (std::size_t i = 0; i < data.u.size(); ++i) {
        const Terms terms = terms_at(data.model, shape, data.u[i]);
        for (std::size_t j = 0; j < columns.size(); ++j) columns[j][i] = terms.values.at(j);
    }
    return columns;
}

/// With one more column: how the curve changes with the shape.
std::vector<Numbers> columns_with_shape(const ScaledPoints& data, double shape, const Numbers& weights) {
    std::vector<Numbers> columns = columns_for(data, shape);
    Numbers change;
    for (std::size_t i = 0; i < data.u.size(); ++i) {
        const double u = data.u[i];
        const double first = weights[0] * columns[0][i];
        if (data.model == FitModel::sine) {
            change.push_back(u * (weights[0] * columns[1][i] - weights[1] * columns[0][i]));
        } else if (data.model == FitModel::exponential) {
            change.push_back(first * (u - high_end(shape)));
        } else {
            change.push_back(u > 0 ? first * portable::log(u) : 0);
        }
    }
    columns.push_back(std::move(change));
    return columns;
}

std::optional<LeastSquares> solve(const ScaledPoints& data, double shape) {
    return least_squares(columns_for(data, shape), data.v);
}

struct Trial {
    double shape = 0;
    double misfit = infinity;
};

Trial try_shape(const ScaledPoints& data, double shape) {
    const std::optional<LeastSquares> best = solve(data, shape);
    return {shape, best ? best->misfit : infinity};
}

/// Gauss and Newton's steps, halved until they help. Near the end the misfit is too flat to show that one does.
Trial descend(const ScaledPoints& data, Trial now, int max_steps) {
    constexpr int max_halvings = 30;
    constexpr double flat = 1e-13;
    for (int i = 0; i < max_steps; ++i) {
        const std::optional<LeastSquares> best = solve(data, now.shape);
        if (!best) break;
        const auto move = least_squares(columns_with_shape(data, now.shape, best->weights), best->residuals);
        if (!move) break;
        const double size = std::max(std::abs(now.shape), 1.0);
        const double longest = data.model == FitModel::sine ? 1 : size;
        double step = std::clamp(move->weights.back(), -longest, longest);
        if (std::abs(step) < flat * size) break;
        Trial next = try_shape(data, now.shape + step);
        for (int k = 0; k < max_halvings && next.misfit > now.misfit * (1 + flat); ++k) {
            step /= 2;
            next = try_shape(data, now.shape + step);
        }
        if (next.misfit > now.misfit * (1 + flat)) break;
        now = next;
    }
    return now;
}

/// Enough points to compare shapes by, taken unevenly so that a sine does not pass for a slower one.
ScaledPoints sample_of(const ScaledPoints& data) {
    constexpr std::size_t max = 600;
    constexpr double golden = 0.6180339887498949;
    if (data.u.size() <= max) return data;
    ScaledPoints few{data.model};
    for (std::size_t i = 0; i < max; ++i) {
        const auto k = static_cast<double>(i);
        const double jitter = golden * k * k - std::floor(golden * k * k);
        const auto at = static_cast<std::size_t>((k + jitter) * static_cast<double>(data.u.size()) / max);
        few.u.push_back(data.u[std::min(at, data.u.size() - 1)]);
        few.v.push_back(data.v[std::min(at, data.u.size() - 1)]);
    }
    return few;
}

/// Shapes to try, in rising order, and the largest that makes sense.
std::pair<Numbers, double> shapes_to_try(const ScaledPoints& data) {
    Numbers shapes;
    double limit = infinity;
    if (data.model == FitModel::sine) {
        constexpr int quarters = 24;
        const Spectrum spectrum = spectrum_of(data.u, data.v);
        limit = spectrum.limit;
        for (int i = 1; i <= quarters; ++i) shapes.push_back(i / 4.0);
        for (const double peak : spectrum.peaks) {
            for (int i = -3; i <= 3; ++i) shapes.push_back(peak + i / 4.0);
        }
        std::erase_if(shapes, [&](double shape) { return shape <= 0 || shape >= limit; });
    } else {
        constexpr int steps = 40;
        double size = 0.02;
        for (int i = 0; i < steps; ++i, size *= 1.3) shapes.insert(shapes.end(), {size, -size});
    }
    std::sort(shapes.begin(), shapes.end());
    return {shapes, limit};
}

/// Follows each dip in the misfit to its bottom, and takes the lowest.
double best_shape(const ScaledPoints& data) {
    constexpr int rough_steps = 12;
    constexpr int fine_steps = 100;
    const auto [shapes, limit] = shapes_to_try(data);
    const ScaledPoints few = sample_of(data);
    std::vector<Trial> trials(1);
    for (const double shape : shapes) trials.push_back(try_shape(few, shape));
    trials.emplace_back();
    Trial best;
    for (std::size_t i = 1; i + 1 < trials.size(); ++i) {
        if (trials[i].misfit >= trials[i - 1].misfit || trials[i].misfit > trials[i + 1].misfit) continue;
        const Trial bottom = descend(few, trials[i], rough_steps);
        if (bottom.misfit < best.misfit && bottom.shape < limit) best = bottom;
    }
    const double shape = descend(data, try_shape(data, best.shape), fine_steps).shape;
    return data.model == FitModel::sine ? std::abs(shape) : shape;
}

}  // namespace

std::optional<ScaledFit> fit_scaled(const ScaledPoints& data) {
    const bool shaped = has_shape(data.model);
    const double shape = shaped ? best_shape(data) : 0;
    // As its shape goes to 0, an exponential or a sine of ever greater size becomes a line or a parabola.
    constexpr double min_shape = 2e-3;
    if (shaped && data.model != FitModel::power && std::abs(shape) < min_shape) return std::nullopt;
    const std::optional<LeastSquares> best = solve(data, shape);
    if (!best) return std::nullopt;
    const auto whole = shaped ? least_squares(columns_with_shape(data, shape, best->weights), data.v) : best;
    if (!whole) return std::nullopt;
    return ScaledFit{shape, *best, whole->sensitivities};
}

double scaled_curve(FitModel model, double shape, const Numbers& weights, double u) {
    return dot(weights, terms_at(model, shape, u).values);
}

}  // namespace freebody
