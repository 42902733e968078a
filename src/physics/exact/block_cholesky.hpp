// J Jᵀ = L D Lᵀ, stored by its envelope (George and Liu, "Computer Solution of Large Sparse Positive Definite Systems",
// chapter 4), so that a chain costs as its length. Every group is padded to `Size` rows, and so every loop unrolls.
#pragma once

#include <array>
#include <cassert>
#include <cstring>
#include <span>
#include <vector>

#include "physics/exact/row_groups.hpp"

namespace freebody::exact {

template <int Size>
class BlockCholesky {
public:
    /// Writes each row's pivot, as a share of its squared length. Gives up at one that is not above `min`.
    bool factor(const Instant& now, const Island& island, const RowGroups& pattern, double min,
                std::span<double> pivots) {
        gather(now, island, pattern);
        below_.resize(pattern.blocks);
        diagonals_.resize(pattern.groups.size());
        work_.resize(pattern.groups.size());
        y_.resize(pattern.groups.size());
        for (int i = 0; i < std::ssize(pattern.groups); ++i) {
            if (!factor_group(pattern, i, min, pivots)) return false;
        }
        return true;
    }

    /// Adds to `forces` the f that makes J (x + Jᵀ f) = `targets`; and to `x` its Jᵀ f, if it `moves`.
    void correct(const RowGroups& pattern, std::span<const double> targets, std::span<double> x,
                 std::span<double> forces, bool moves) {
        for (int i = 0; i < std::ssize(pattern.groups); ++i) forward(pattern, i, targets, x);
        for (std::size_t i = 0; i < y_.size(); ++i) {
            for (int r = 0; r < Size; ++r) y_[i][r] *= diagonals_[i][r][r];
        }
        for (int i = static_cast<int>(pattern.groups.size()) - 1; i >= 0; --i) {
            const RowGroups::Group& group = pattern.groups[i];
            const Lane y = backward(group, i);
            for (int r = 0; r < group.rows; ++r) forces[group.first_row + r] += y[r];
            for (int entry = group.first_entry; moves && entry < group.end_entry; ++entry) {
                double* const own = &x[pattern.entries[entry].column];
                for (int k = 0; k < 6; ++k) own[k] += times(jacobian_[entry][k], y);
            }
        }
    }

private:
    /// The processor works on two numbers at once, with the same results as on one at a time.
    using Pair = double __attribute__((vector_size(2 * sizeof(double))));
    static constexpr int pairs = (Size + 1) / 2;

    /// A number for each of a group's rows.
    struct Lane {
        Pair parts[pairs];  // NOLINT(modernize-avoid-c-arrays): a template's argument would lose its attribute

        double operator[](int row) const { return parts[row / 2][row % 2]; }
        void set(int row, double value) { parts[row / 2][row % 2] = value; }
    };

    /// By columns.
    template <std::size_t Count>
    using Lanes = std::array<Lane, Count>;
    using Square = Lanes<Size>;

    /// From the row `first` on, at least.
    static void add(Lane& sum, double factor, const Lane& lane, int first = 0) {
        for (int p = first / 2; p < pairs; ++p) sum.parts[p] += factor * lane.parts[p];
    }

    static Lane scaled(double factor, Lane lane) {
        for (Pair& part : lane.parts) part *= factor;
        return lane;
    }

    static double times(const Lane& a, const Lane& b) {
        Pair sum = a.parts[0] * b.parts[0];
        for (int p = 1; p < pairs; ++p) sum += a.parts[p] * b.parts[p];
        return sum[0] + sum[1];
    }

    /// sum += a bᵀ; or only its lower triangle, if that is `Symmetric`.
    template <bool Symmetric, std::size_t Count>
    static void add_product(Square& sum, const Lanes<Count>& a, const Lanes<Count>& b) {
#pragma GCC unroll 6
        for (int column = 0; column < Size; ++column) {
            Lane own = sum[column];
            for (std::size_t k = 0; k < Count; ++k) add(own, b[k][column], a[k], Symmetric ? column : 0);
            sum[column] = own;
        }
    }

    void gather(const Instant& now, const Island& island, const RowGroups& pattern) {
        jacobian_.resize(pattern.entries.size());
        std::memset(jacobian_.data(), 0, jacobian_.size() * sizeof(Lanes<6>));
        for (const RowGroups::Group& group : pattern.groups) {
            for (int r = 0; r < group.rows; ++r) {
                each_block(now, island, pattern.rows[group.first_row + r], [&](const Block& block, int column) {
                    int entry = group.first_entry;
                    while (pattern.entries[entry].column != column) ++entry;
                    assert(entry < group.end_entry);
                    for (int k = 0; k < 6; ++k) jacobian_[entry][k].set(r, jacobian_[entry][k][r] + block[k]);
                });
            }
        }
    }

    bool factor_group(const RowGroups& pattern, int i, double min, std::span<double> pivots) {
        const RowGroups::Group& group = pattern.groups[i];
        Square own{};
        for (int j = group.first; j < i; ++j) work_[j] = {};
        for (int entry = group.first_entry; entry < group.end_entry; ++entry) {
            add_product<true>(own, jacobian_[entry], jacobian_[entry]);
            for (int k = pattern.entries[entry].previous; k >= 0; k = pattern.entries[k].previous)
                add_product<false>(work_[pattern.entries[k].group], jacobian_[entry], jacobian_[k]);
        }
        std::array<double, Size> whole{};
        for (int r = 0; r < Size; ++r) whole[r] = own[r][r];
        for (int j = group.first; j < i; ++j) {
            eliminate(pattern, group, j);
            add_product<true>(own, work_[j], below_[group.origin + j]);
        }
#pragma GCC unroll 6
        for (int s = 0; s < Size; ++s) {
            if (s >= group.rows) {
                diagonals_[i][s] = {};
                continue;
            }
            const double pivot = own[s][s];
            if (!(pivot > min * whole[s])) return false;
            pivots[group.first_row + s] = pivot / whole[s];
            const double inverse = 1 / pivot;
            Lane column = scaled(inverse, own[s]);
            for (int r = s + 1; r < Size; ++r) add(own[r], -column[r], own[s], r);
            column.set(s, inverse);
            diagonals_[i][s] = column;
        }
        return true;
    }

    /// Turns a group's block of J Jᵀ with group j into that of −L D, and stores that of L.
    void eliminate(const RowGroups& pattern, const RowGroups::Group& group, int j) {
        const RowGroups::Group& other = pattern.groups[j];
        Square block = work_[j];
        for (int m = std::max(group.first, other.first); m < j; ++m)
            add_product<false>(block, work_[m], below_[other.origin + m]);
#pragma GCC unroll 6
        for (int s = 0; s < Size; ++s) {
            const Lane& column = diagonals_[j][s];
            for (int r = s + 1; r < Size; ++r) add(block[r], -column[r], block[s]);
            below_[group.origin + j][s] = scaled(column[s], block[s]);
            work_[j][s] = scaled(-1, block[s]);
        }
    }

    void forward(const RowGroups& pattern, int i, std::span<const double> targets, std::span<const double> x) {
        const RowGroups::Group& group = pattern.groups[i];
        Lane known{};
        for (int entry = group.first_entry; entry < group.end_entry; ++entry) {
            // Often x is one row, which leaves most bodies out.
            const double* const own = &x[pattern.entries[entry].column];
            if (own[0] == 0 && own[1] == 0 && own[2] == 0 && own[3] == 0 && own[4] == 0 && own[5] == 0) continue;
            for (int k = 0; k < 6; ++k) add(known, own[k], jacobian_[entry][k]);
        }
        for (int j = group.first; j < i; ++j) {
            for (int s = 0; s < Size; ++s) add(known, y_[j][s], below_[group.origin + j][s]);
        }
        std::array<double, Size> y{};
        for (int r = 0; r < Size; ++r) {
            y[r] = r < group.rows ? targets[group.first_row + r] - known[r] : 0;
            for (int s = 0; s < r; ++s) y[r] -= diagonals_[i][s][r] * y[s];
        }
        y_[i] = y;
    }

    Lane backward(const RowGroups::Group& group, int i) {
        std::array<double, Size> y = y_[i];
        for (int s = Size - 2; s >= 0; --s) {
            for (int r = Size - 1; r > s; --r) y[s] -= diagonals_[i][s][r] * y[r];
        }
        Lane lane{};
        for (int r = 0; r < Size; ++r) lane.set(r, y[r]);
        for (int j = group.first; j < i; ++j) {
            for (int s = 0; s < Size; ++s) y_[j][s] -= times(below_[group.origin + j][s], lane);
        }
        return lane;
    }

    std::vector<Lanes<6>> jacobian_;  ///< for each entry
    std::vector<Square> below_;       ///< L's blocks below the diagonal
    std::vector<Square> diagonals_;   ///< L's on it, with 1 / D for their own diagonals
    std::vector<Square> work_;
    std::vector<std::array<double, Size>> y_;
};

}  // namespace freebody::exact
