// An island's rows as equations, however many of them are redundant. The independent ones are factored, and C gives
// each of the rest in terms of those.
#pragma once

#include <span>
#include <vector>

#include "math/dense.hpp"
#include "physics/exact/row_factor.hpp"

namespace freebody::exact {

class RowBasis {
public:
    explicit RowBasis(Island island) : island_(std::move(island)) {}

    const Island& island() const { return island_; }
    const std::vector<int>& redundant_rows() const { return redundant_; }

    /// Whether some row is close to redundant, without being so to rounding.
    bool is_near_singular() const { return min_independence_ < near_singular; }

    /// Whether it is so close that the forces on a loaded linkage are thousands of times the load.
    bool is_all_but_singular() const { return min_independence_ < all_but_singular; }

    /// Whether a row has been left out only while a singular position is passed.
    bool is_coasting() const { return coasting_; }

    /// Decides which rows are independent, from the geometry alone, if that can have changed. The choice is kept for a
    /// whole step, since redundancy holds only to rounding between its ends.
    void choose(const Rig& rig, const Instant& now);

    /// Must follow any change to the rows.
    void factor(const Instant& now);

    /// Adds to `x` the shortest vector that makes J x = `targets`, which has an entry for every row of the instant. If
    /// `forces` is not empty, this island's entries get the least-squares f with Jᵀ f equal to what was added.
    void solve(const Instant& now, std::span<const double> targets, std::span<double> x, std::span<double> forces);

    /// Like `solve` for zero targets and an x that is one row, but finds only the forces.
    void react(const Instant& now, int row, std::span<double> forces);

    /// Replaces this island's entries of `targets` by the nearest that some x can meet.
    void reconcile(const Instant& now, std::span<double> targets);

    /// Whether a row that is not the island's adds nothing to it.
    bool spans(const Instant& now, int row);

    /// The share that such a row would get if it were the island's, given the others' least-squares forces.
    double would_carry(const Instant& now, int row, std::span<const double> forces);

private:
    static constexpr double near_singular = 0.05;  // rad
    static constexpr double all_but_singular = 5e-4;

    void weigh_rows(const Rig& rig, const Instant& now, Matrix& space);
    bool choice_stands(const Instant& now);
    void choose_afresh(const Rig& rig, const Instant& now);
    /// Leaves a row in `x_`.
    void spread(const Instant& now, int row);
    /// Writes a row's coefficients on the independent ones, both scaled by their weights.
    void express(const Instant& now, int row, std::span<double> coefficients);
    void factor_sharing(const Instant& now);
    /// Turns `y_`, forces on the independent rows alone, into least-squares forces.
    void share_out(const Instant& now, std::span<double> forces);
    int rank() const { return static_cast<int>(independent_.size()); }
    int redundancy() const { return static_cast<int>(redundant_.size()); }

    Island island_;
    std::vector<int> independent_;
    std::vector<int> redundant_;
    bool sound_ = false;  ///< no row is redundant, or near to it
    bool coasting_ = false;
    double min_independence_ = 1;
    RowFactor factor_;
    std::vector<double> first_pivots_;  ///< when the rows were chosen
    std::vector<double> weights_;       ///< for each of the instant's rows

    bool sharing_factored_ = false;
    Matrix c_;              ///< a row for each redundant one
    SquareSystem sharing_;  ///< I + C Cᵀ or I + Cᵀ C, whichever is smaller

    std::vector<double> x_;       ///< for each coordinate
    std::vector<double> y_;       ///< for each independent row
    std::vector<double> wanted_;  ///< likewise
    std::vector<double> shares_;  ///< for each redundant row
};

}  // namespace freebody::exact
