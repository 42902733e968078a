// Independent rows J of an island, factored so as to find the shortest change to x that makes J x what is wanted.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "math/dense.hpp"
#include "physics/exact/block_cholesky.hpp"

namespace freebody::exact {

/// A sparse factor of J Jᵀ squares the condition, and a round of refinement wins the digits back (Björck's corrected
/// seminormal equations, 1987). Rows that are too nearly dependent for that are orthogonalised instead: J = L Q.
class RowFactor {
public:
    /// Takes new rows, which must keep their bodies. Gives them in the order that the rest of its functions use.
    const std::vector<int>& take(const Instant& now, const Island& island, std::span<const int> rows);

    void factor(const Instant& now, const Island& island);

    /// For each row, the squared sine of its angle to those before it.
    std::span<const double> pivots() const { return pivots_; }
    double min_pivot() const { return min_pivot_; }

    /// Adds Jᵀ f to `x`, so that J x = `targets`; and writes f. Those two have an entry for each of the rows.
    void solve(std::span<const double> targets, std::span<double> x, std::span<double> forces);

    /// Likewise for zero targets, but `x` is only scratch afterwards.
    void react(std::span<double> x, std::span<double> forces);

    /// What a solution adds to the instant's effort.
    double solving_effort() const;

private:
    int size() const { return static_cast<int>(pivots_.size()); }
    void correct(std::span<const double> targets, std::span<double> x, std::span<double> forces, bool moves);
    void orthogonalise(const Instant& now, const Island& island);
    void solve_orthogonal(std::span<const double> targets, std::span<double> x, std::span<double> forces) const;

    RowGroups pattern_;
    std::variant<BlockCholesky<1>, BlockCholesky<3>, BlockCholesky<5>, BlockCholesky<6>> sparse_;
    std::vector<double> pivots_;
    double min_pivot_ = 1;
    std::vector<double> zeros_;

    bool orthogonal_ = false;
    Matrix q_;
    Matrix l_;
};

}  // namespace freebody::exact
