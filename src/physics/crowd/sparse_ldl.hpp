// L D Lᵀ of a sparse positive definite matrix whose values change often and whose pattern seldom does. Rows are taken
// in the order of minimum degree (Tinney and Walker, Proc. IEEE 55, 1967), which leaves a chain or a tree with no fill.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace freebody::crowd {

class SparseLdl {
public:
    /// Each row's `neighbours` are the other rows with which it has an entry, ascending. Gives nothing if factorising
    /// would take more than so many multiplications.
    static std::optional<SparseLdl> analyse(std::vector<std::vector<int>> neighbours, std::size_t max_work);

    /// Where an entry of the pattern, or its mirror image, is kept in `values`.
    int entry(int row, int column) const;

    /// To be filled in before each factorisation, which overwrites them.
    std::span<double> values() { return values_; }

    /// A row whose diagonal is not positive is left out, and its unknown is zero.
    void factorise();

    /// Replaces a right-hand side with the solution.
    void solve(std::span<double> vector) const;

private:
    std::vector<int> order_;    ///< the rows as they are eliminated
    std::vector<int> ranks_;    ///< each row's place in that
    std::vector<int> starts_;   ///< of each of their columns in `rows_` and `values_`, where the diagonal comes first
    std::vector<int> rows_;     ///< of each entry
    std::vector<int> updates_;  ///< the entries that elimination changes, in its order
    std::vector<double> values_;
};

}  // namespace freebody::crowd
