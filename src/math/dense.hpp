// Small dense matrices. A library's blocked sums depend on the CPU's caches, and would change a run's last bits.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace freebody {

class Matrix {
public:
    /// All zeros. Keeps its storage, so a matrix that is reused allocates once.
    void reset(int rows, int columns) {
        columns_ = columns;
        cells_.assign(static_cast<std::size_t>(rows) * columns, 0.0);
    }

    std::span<double> operator[](int row) { return {cells_.data() + offset(row), static_cast<std::size_t>(columns_)}; }
    std::span<const double> operator[](int row) const {
        return {cells_.data() + offset(row), static_cast<std::size_t>(columns_)};
    }

private:
    std::size_t offset(int row) const { return static_cast<std::size_t>(row) * columns_; }

    int columns_ = 0;
    std::vector<double> cells_;
};

/// Over the length of `a`. Four running sums keep the processor busy, in an order that is the same everywhere.
inline double dot(std::span<const double> a, std::span<const double> b) {
    std::array<double, 4> sums{};
    std::size_t i = 0;
    for (; i + 4 <= a.size(); i += 4) {
        for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += a[i + lane] * b[i + lane];
    }
    for (; i < a.size(); ++i) sums[0] += a[i] * b[i];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/// sum += factor · a
inline void add_scaled(std::span<double> sum, double factor, std::span<const double> a) {
    if (factor == 0) return;
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * a[i];
}

double largest_size(std::span<const double> a);

/// An eigenvalue of a symmetric matrix, with its unit eigenvector.
struct Eigenpair {
    double value = 0;
    std::vector<double> vector;
};

/// By Jacobi's rotations.
std::vector<Eigenpair> eigenpairs_of(Matrix symmetric, int size);

/// A square system, solved by elimination with row exchanges.
class SquareSystem {
public:
    /// Starts again from the identity, to be filled in and then factored.
    Matrix& identity(int size);

    /// False if the matrix is singular.
    bool factor();

    /// Once it is factored.
    bool has_negative_determinant() const;

    /// Replaces a right-hand side by its solution.
    void solve(std::span<double> x) const;

private:
    Matrix matrix_;
    std::vector<int> exchanges_;
};

}  // namespace freebody
