// An island's rows as equations, however many of them are redundant: J = C L Q, where Q's rows are orthonormal, L Q are
// the independent rows, and C gives every row in terms of those.
#pragma once

#include <span>
#include <vector>

#include "math/dense.hpp"
#include "physics/exact/islands.hpp"

namespace freebody::exact {

class RowBasis {
public:
    explicit RowBasis(Island island) : island_(std::move(island)) {}

    const Island& island() const { return island_; }
    const std::vector<int>& redundant_rows() const { return redundant_; }

    /// Whether some row is close to redundant, without being so to rounding.
    bool is_near_singular() const { return least_independence_ < 0.05; }

    /// Whether a row has been left out only while a singular position is passed.
    bool is_coasting() const { return coasting_; }

    /// Decides which rows are independent, from the geometry alone, if that can have changed. The choice is kept for a
    /// whole step, since redundancy holds only to rounding between its ends.
    void choose(const Rig& rig, const Instant& now);

    /// Must follow any change to the rows.
    void factor(const Instant& now);

    /// Adds to `x` the shortest vector that makes J x = `targets`, which has an entry for every row of the instant. If
    /// `forces` is not empty, this island's entries get the least-squares f with Jᵀ f equal to what was added.
    void solve(std::span<const double> targets, std::span<double> x, std::span<double> forces);

    /// Like `solve` for zero targets and an x that is one row, but finds only the forces.
    void react(const Instant& now, int row, std::span<double> forces);

    /// Replaces this island's entries of `targets` by the nearest that some x can meet.
    void reconcile(std::span<double> targets);

    /// Whether a row that is not the island's adds nothing to it.
    bool spans(const Instant& now, int row);

    /// The share that such a row would get if it were the island's, given the others' least-squares forces.
    double would_carry(const Instant& now, int row, std::span<const double> forces);

private:
    void weigh_rows(const Rig& rig, const Instant& now);
    /// Writes a row's coefficients on the independent ones, both scaled by their weights.
    void express(const Instant& now, int row, std::span<double> coefficients) const;
    void solve_transposed(std::span<double> y) const;
    /// Turns `y_`, the change along each of Q's rows, into least-squares forces.
    void share_out(std::span<double> forces);
    int rank() const { return static_cast<int>(independent_.size()); }

    Island island_;
    std::vector<int> independent_;
    std::vector<int> redundant_;
    bool sound_ = false;  ///< no row is redundant, or near to it
    bool coasting_ = false;
    double least_independence_ = 1;
    Matrix q_;
    Matrix l_;
    Matrix c_;                     ///< a row for each redundant one
    std::vector<double> weights_;  ///< for each of the instant's rows
    SquareSystem sharing_;         ///< I + Cᵀ C
    std::vector<double> y_;
    std::vector<double> scratch_;
};

}  // namespace freebody::exact
