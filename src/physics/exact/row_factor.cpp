#include "physics/exact/row_factor.hpp"

#include <algorithm>

namespace freebody::exact {
namespace {

/// The envelope's solutions err by about the rounding over the least pivot, and by the square of that once refined.
constexpr double min_for_envelope = 1e-6;
constexpr double min_unrefined = 3e-3;

/// Errors also grow along a chain, with the square of its length.
constexpr int max_unrefined_rows = 100;

}  // namespace

const std::vector<int>& RowFactor::take(const Instant& now, const Island& island, std::span<const int> rows) {
    pattern_ = group_rows(now, island, rows);
    if (pattern_.widest <= 1) {
        sparse_ = BlockCholesky<1>();
    } else if (pattern_.widest <= 3) {
        sparse_ = BlockCholesky<3>();
    } else if (pattern_.widest <= 5) {
        sparse_ = BlockCholesky<5>();
    } else {
        sparse_ = BlockCholesky<6>();
    }
    pivots_.resize(rows.size());
    zeros_.resize(rows.size());
    return pattern_.rows;
}

void RowFactor::factor(const Instant& now, const Island& island) {
    orthogonal_ = !std::visit(
        [&](auto& sparse) { return sparse.factor(now, island, pattern_, min_for_envelope, pivots_); }, sparse_);
    now.effort += 15 * size() + pattern_.products * (10 + 2 * square(pattern_.widest));
    if (orthogonal_) orthogonalise(now, island);
    min_pivot_ = 1;
    for (const double pivot : pivots_) min_pivot_ = std::min(min_pivot_, pivot);
}

void RowFactor::correct(std::span<const double> targets, std::span<double> x, std::span<double> forces, bool moves) {
    std::visit([&](auto& sparse) { sparse.correct(pattern_, targets, x, forces, moves); }, sparse_);
}

// Gram and Schmidt's process, twice where much cancels (Daniel, Gragg, Kaufman and Stewart, 1976).
void RowFactor::orthogonalise(const Instant& now, const Island& island) {
    now.effort += size() * size() * (8 + size() / 4.0);
    q_.reset(size(), coordinate_count(island));
    l_.reset(size(), size());
    for (int i = 0; i < size(); ++i) {
        const std::span<double> q = q_[i];
        add_row_to(now, island, pattern_.rows[i], 1, q);
        const double whole = dot(q, q);
        for (int j = 0; j < i; ++j) {
            l_[i][j] = row_times(now, island, pattern_.rows[i], q_[j]);
            add_scaled(q, -l_[i][j], q_[j]);
        }
        double left = dot(q, q);
        if (left < 0.01 * whole) {
            for (int j = 0; j < i; ++j) {
                const double overlap = dot(q, q_[j]);
                l_[i][j] += overlap;
                add_scaled(q, -overlap, q_[j]);
            }
            left = dot(q, q);
        }
        pivots_[i] = left > 0 ? left / whole : 0;
        l_[i][i] = std::sqrt(left);
        const double scale = 1 / l_[i][i];
        for (double& x : q) x *= scale;
    }
}

void RowFactor::solve_orthogonal(std::span<const double> targets, std::span<double> x, std::span<double> forces) const {
    const std::span<double> y = forces;
    for (int i = 0; i < size(); ++i) y[i] = (targets[i] - dot(y.first(i), l_[i])) / l_[i][i];
    for (int i = 0; i < size(); ++i) y[i] -= dot(q_[i], x);
    for (int i = 0; i < size(); ++i) add_scaled(x, y[i], q_[i]);
    for (int i = size() - 1; i >= 0; --i) {
        y[i] /= l_[i][i];
        add_scaled(y.first(i), -y[i], l_[i]);
    }
}

void RowFactor::solve(std::span<const double> targets, std::span<double> x, std::span<double> forces) {
    if (orthogonal_) return solve_orthogonal(targets, x, forces);
    std::fill(forces.begin(), forces.end(), 0);
    correct(targets, x, forces, true);
    if (min_pivot_ <= min_unrefined || size() > max_unrefined_rows) correct(targets, x, forces, true);
}

void RowFactor::react(std::span<double> x, std::span<double> forces) {
    if (orthogonal_ || min_pivot_ <= min_unrefined) return solve(zeros_, x, forces);
    std::fill(forces.begin(), forces.end(), 0);
    correct(zeros_, x, forces, false);
}

double RowFactor::solving_effort() const {
    if (orthogonal_) return size() * (20.0 + 2 * size());
    return 20 + (static_cast<double>(pattern_.entries.size()) + pattern_.blocks) * (4 + 4 * pattern_.widest);
}

}  // namespace freebody::exact
