#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>

#include "lab/solve/searches.hpp"
#include "math/dense.hpp"
#include "math/portable.hpp"

namespace freebody::search {
namespace {

using Variables = std::vector<Variable>;
using Badness = std::function<double(const Trial&)>;

/// The size against which a change in an unknown is judged.
double scale_of(const Variable& variable, double value) {
    const double span = variable.min && variable.max ? *variable.max - *variable.min : std::abs(variable.start);
    return std::max(std::abs(value), 1e-2 * (span > 0 ? span : 1));
}

/// Across its range; with none, from an eighth to eight times its start, or on both sides of a start of 0.
double grid_value(const Variable& variable, double share) {
    if (variable.min && variable.max) return *variable.min + share * (*variable.max - *variable.min);
    const double way = 2 * share - 1;
    return variable.clamped(variable.start != 0 ? variable.start * portable::pow(8, way) : 8 * way * std::abs(way));
}

class StartGrid {
public:
    StartGrid(Trials& trials, const Variables& variables)
        : trials_(&trials),
          across_(variables.size() == 1   ? 49
                  : variables.size() == 2 ? 11
                                          : 6),
          points_(1) {
        for (const Variable& variable : variables) {
            std::vector<Numbers> longer;
            for (const Numbers& point : points_) {
                for (std::size_t i = 0; i < across_; ++i)
                    longer.emplace_back(point).push_back(
                        grid_value(variable, (static_cast<double>(i) + 0.5) / static_cast<double>(across_)));
            }
            points_ = std::move(longer);
            present_.push_back(variable.start);
        }
        std::vector<Numbers> all = points_;
        all.push_back(present_);
        trials.need(all);
    }

    const std::vector<Numbers>& points() const { return points_; }

    /// The present values, then the grid's hollows, then its other best places.
    std::vector<Numbers> starts(const Badness& badness, std::size_t max) const {
        const auto height = [&](std::size_t i) { return badness(trials_->at(points_[i])); };
        std::vector<std::tuple<bool, double, std::size_t>> ranked;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            bool has_lower = false;
            for (std::size_t stride = 1; stride < points_.size(); stride *= across_) {
                const std::size_t along = i / stride % across_;
                has_lower = has_lower || (along > 0 && height(i - stride) < height(i)) ||
                            (along + 1 < across_ && height(i + stride) < height(i));
            }
            if (height(i) < infinity) ranked.emplace_back(has_lower, height(i), i);
        }
        std::sort(ranked.begin(), ranked.end());
        std::vector<Numbers> starts;
        if (trials_->at(present_).has_value()) starts.push_back(present_);
        for (const auto& [has_lower, value, i] : ranked) {
            if (starts.size() < (has_lower ? max / 2 : max)) starts.push_back(points_[i]);
        }
        return starts;
    }

private:
    Trials* trials_;
    std::size_t across_;
    std::vector<Numbers> points_;
    Numbers present_;
};

/// Levenberg and Marquardt's descent on a sum of weighted squares.
class SquaresDescent {
public:
    /// With no weights, each is 1.
    SquaresDescent(Trials& trials, const Variables& variables, Numbers weights = {})
        : trials_(&trials), variables_(&variables), weights_(std::move(weights)) {}

    Numbers residuals(const Trial& trial) const {
        Numbers scaled = trial.misses;
        for (std::size_t i = 0; i < std::min(scaled.size(), weights_.size()); ++i) scaled[i] *= weights_[i];
        return scaled;
    }

    double misfit(const Trial& trial) const {
        const Numbers scaled = residuals(trial);
        return trial.has_value() ? dot(scaled, scaled) : infinity;
    }

    /// A column for each unknown, by central differences where both sides have values.
    std::vector<Numbers> jacobian(const Numbers& point) const {
        const Trial& centre = trials_->at(point);
        const double share = portable::pow(1e-3 * centre.noise, 1.0 / 3);
        std::vector<Numbers> sides;
        for (std::size_t j = 0; j < point.size(); ++j) {
            const Variable& variable = (*variables_)[j];
            for (const double way : {-1.0, 1.0})
                sides.emplace_back(point)[j] = variable.clamped(point[j] + way * share * scale_of(variable, point[j]));
        }
        trials_->need(sides);
        std::vector<Numbers> columns;
        for (std::size_t j = 0; j < point.size(); ++j) {
            const Numbers& low = trials_->at(sides[2 * j]).has_value() ? sides[2 * j] : point;
            const Numbers& high = trials_->at(sides[2 * j + 1]).has_value() ? sides[2 * j + 1] : point;
            Numbers& column = columns.emplace_back(residuals(trials_->at(high)));
            add_scaled(column, -1, residuals(trials_->at(low)));
            for (double& entry : column) entry = high[j] > low[j] ? entry / (high[j] - low[j]) : 0;
        }
        return columns;
    }

    Numbers from(Numbers point) const {
        double damping = 1e-4;
        for (int round = 0; round < 60; ++round) {
            const double before = misfit(trials_->at(point));
            const std::vector<Numbers> columns = jacobian(point);
            Numbers next = stepped(point, columns, damping);
            while (!is_near(next, point, 1e-11) && !(misfit(trials_->at(next)) < before))
                next = stepped(point, columns, damping *= 30);
            if (is_near(next, point, 1e-11)) break;
            damping = std::max(damping / 30, 1e-14);
            if (is_near(std::exchange(point, next), next, 1e-9)) break;
        }
        return point;
    }

    /// From each start, with the best first.
    std::vector<Numbers> from_all(const std::vector<Numbers>& starts) const {
        std::vector<Numbers> ends(starts.size());
        Trials::side_by_side(starts.size(), [&](std::size_t i) { ends[i] = from(starts[i]); });
        std::stable_sort(ends.begin(), ends.end(), [&](const Numbers& a, const Numbers& b) {
            return misfit(trials_->at(a)) < misfit(trials_->at(b));
        });
        return ends;
    }

    bool is_near(const Numbers& a, const Numbers& b, double share) const {
        for (std::size_t j = 0; j < a.size(); ++j) {
            if (std::abs(a[j] - b[j]) > share * scale_of((*variables_)[j], b[j])) return false;
        }
        return true;
    }

private:
    Numbers stepped(Numbers point, const std::vector<Numbers>& columns, double damping) const {
        Numbers target = residuals(trials_->at(point));
        std::vector<std::size_t> free;
        for (std::size_t j = 0; j < point.size(); ++j) {
            const double slope = dot(columns[j], target);
            if (slope != 0 && point[j] != (slope > 0 ? (*variables_)[j].min : (*variables_)[j].max)) free.push_back(j);
        }
        const std::size_t count = target.size();
        target.resize(count + free.size());
        std::vector<Numbers> damped;
        for (const std::size_t j : free) {
            Numbers column = columns[j];
            column.resize(target.size());
            column[count + damped.size()] = std::sqrt(damping * dot(columns[j], columns[j]));
            damped.push_back(std::move(column));
        }
        const std::optional<LeastSquares> step = least_squares(std::move(damped), std::move(target));
        for (std::size_t k = 0; step && k < free.size(); ++k)
            point[free[k]] = (*variables_)[free[k]].clamped(point[free[k]] - step->weights[k]);
        return point;
    }

    Trials* trials_;
    const Variables* variables_;
    Numbers weights_;
};

/// One over the median size of each equation's sides.
Numbers weights_for(Trials& trials, const StartGrid& grid, std::size_t equations) {
    Numbers weights;
    for (std::size_t i = 0; i < equations; ++i) {
        Numbers sizes;
        for (const Numbers& point : grid.points()) {
            const Trial& trial = trials.at(point);
            if (trial.has_value() && trial.size(i) > 0) sizes.push_back(trial.size(i));
        }
        std::sort(sizes.begin(), sizes.end());
        weights.push_back(sizes.empty() ? 1 : 1 / sizes[sizes.size() / 2]);
    }
    return weights;
}

/// Nelder and Mead's simplex, which needs no slopes, and so climbs to a corner or an edge too.
Numbers simplex_descent(Trials& trials, const Variables& variables, const Numbers& start, double share) {
    const auto height = [&](const Numbers& point) {
        return trials.at(point).has_value() ? trials.at(point).misses[0] : infinity;
    };
    const auto between = [&](Numbers from, const Numbers& to, double way) {
        for (std::size_t j = 0; j < from.size(); ++j) from[j] = variables[j].clamped(from[j] + way * (to[j] - from[j]));
        return from;
    };
    std::vector<Numbers> corners{start};
    for (std::size_t j = 0; j < start.size(); ++j) {
        const double step = share * scale_of(variables[j], start[j]);
        corners.emplace_back(start)[j] += variables[j].clamped(start[j] + step) == start[j] + step ? step : -step;
    }
    for (int round = 0; round < 300; ++round) {
        trials.need(corners);
        std::stable_sort(corners.begin(), corners.end(),
                         [&](const Numbers& a, const Numbers& b) { return height(a) < height(b); });
        const Numbers worst = corners.back();
        if (height(worst) - height(corners[0]) <= 1e-14 * trials.at(corners[0]).size(0)) break;
        Numbers centre(start.size());
        for (std::size_t i = 0; i < start.size(); ++i)
            add_scaled(centre, 1 / static_cast<double>(start.size()), corners[i]);
        const Numbers mirrored = between(centre, worst, -1);
        const Numbers other = between(centre, worst, height(mirrored) < height(corners[0]) ? -2 : 0.5);
        if (height(mirrored) < height(corners[0])) {
            corners.back() = height(other) < height(mirrored) ? other : mirrored;
        } else if (height(mirrored) < height(corners[start.size() - 1])) {
            corners.back() = mirrored;
        } else if (height(other) < height(worst)) {
            corners.back() = other;
        } else {
            for (std::size_t i = 1; i < corners.size(); ++i) corners[i] = between(corners[0], corners[i], 0.5);
        }
    }
    return corners[0];
}

}  // namespace

Findings zeros_within(Trials& trials, const Variables& variables) {
    const StartGrid grid(trials, variables);
    const Numbers weights = weights_for(trials, grid, variables.size());
    const SquaresDescent descent(trials, variables, weights);
    const std::vector<Numbers> ends =
        descent.from_all(grid.starts([&](const Trial& trial) { return descent.misfit(trial); }, 10));
    if (ends.empty()) return {.shortfall = Shortfall::no_value};
    Findings found;
    for (const Numbers& end : ends) {
        const Trial& trial = trials.at(end);
        const auto is_same = [&](const Numbers& other) { return descent.is_near(end, other, 100 * trial.tolerance()); };
        if (std::sqrt(descent.misfit(trial)) <= trial.tolerance() &&
            std::none_of(found.solutions.begin(), found.solutions.end(), is_same))
            found.solutions.push_back(end);
    }
    if (found.solutions.empty()) return {.shortfall = Shortfall::misses, .nearest = ends.front()};
    std::sort(found.solutions.begin(), found.solutions.end());
    return found;
}

Findings min_within(Trials& trials, const Variables& variables) {
    const auto height = [](const Trial& trial) { return trial.has_value() ? trial.misses[0] : infinity; };
    std::vector<Numbers> ends = StartGrid(trials, variables).starts(height, 4);
    if (ends.empty()) return {.shortfall = Shortfall::no_value};
    // A simplex may fold flat against a limit, so it is begun again where it ends.
    Trials::side_by_side(ends.size(), [&](std::size_t i) {
        ends[i] = simplex_descent(trials, variables, simplex_descent(trials, variables, ends[i], 0.2), 0.01);
    });
    const Numbers& best = *std::min_element(ends.begin(), ends.end(), [&](const Numbers& a, const Numbers& b) {
        return height(trials.at(a)) < height(trials.at(b));
    });
    for (std::size_t j = 0; j < best.size(); ++j) {
        if (!variables[j].is_ranged() && std::abs(best[j]) > 1e9 * scale_of(variables[j], variables[j].start))
            return {.shortfall = Shortfall::unbounded, .nearest = best};
    }
    return {{best}};
}

Findings fit_within(Trials& trials, const Variables& variables) {
    const SquaresDescent descent(trials, variables);
    const std::vector<Numbers> ends = descent.from_all(
        StartGrid(trials, variables).starts([&](const Trial& trial) { return descent.misfit(trial); }, 6));
    if (ends.empty()) return {.shortfall = Shortfall::no_value};
    const Numbers& best = ends.front();
    const Trial& trial = trials.at(best);
    const std::vector<Numbers> columns = descent.jacobian(best);
    const std::optional<LeastSquares> line = least_squares(columns, trial.misses);
    Findings unsettled{.shortfall = Shortfall::constant, .nearest = best};
    if (!line) return unsettled;
    const auto spare = static_cast<double>(trial.misses.size() - best.size());
    Findings found{{best}};
    for (std::size_t j = 0; j < best.size(); ++j) {
        const double spread = std::sqrt(dot(line->sensitivities[j], line->sensitivities[j]));
        // What is left of its effect, once the others have taken their share, is only the rounding of the differences.
        const double effect = scale_of(variables[j], best[j]) / spread;
        if (effect <= 1e-6 * std::sqrt(dot(trial.values, trial.values))) return unsettled;
        found.errors.push_back(spare > 0 ? std::optional(spread * std::sqrt(descent.misfit(trial) / spare))
                                         : std::nullopt);
    }
    return found;
}

}  // namespace freebody::search
