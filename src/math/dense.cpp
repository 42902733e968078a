#include "math/dense.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace freebody {

double largest_size(std::span<const double> a) {
    double largest = 0;
    for (const double x : a) largest = std::max(largest, std::abs(x));
    return largest;
}

Matrix& SquareSystem::identity(int size) {
    matrix_.reset(size, size);
    exchanges_.resize(size);
    for (int i = 0; i < size; ++i) matrix_[i][i] = 1;
    return matrix_;
}

bool SquareSystem::factor() {
    const int size = static_cast<int>(exchanges_.size());
    for (int k = 0; k < size; ++k) {
        int best = k;
        for (int i = k + 1; i < size; ++i) {
            if (std::abs(matrix_[i][k]) > std::abs(matrix_[best][k])) best = i;
        }
        exchanges_[k] = best;
        const std::span<double> pivot = matrix_[k];
        if (best != k) std::swap_ranges(pivot.begin(), pivot.end(), matrix_[best].begin());
        if (pivot[k] == 0 || !std::isfinite(pivot[k])) {
            std::iota(exchanges_.begin() + k + 1, exchanges_.end(), k + 1);  // so that `solve` stays in bounds
            return false;
        }
        int end = size;  // a chain's matrix is a band
        while (pivot[end - 1] == 0) --end;
        for (int i = k + 1; i < size; ++i) {
            const std::span<double> row = matrix_[i];
            if (row[k] == 0) continue;
            row[k] /= pivot[k];
            add_scaled(row.subspan(k + 1, end - k - 1), -row[k], pivot.subspan(k + 1));
        }
    }
    return true;
}

bool SquareSystem::has_negative_determinant() const {
    bool negative = false;
    for (int i = 0; i < std::ssize(exchanges_); ++i)
        negative = negative != ((exchanges_[i] != i) != (matrix_[i][i] < 0));
    return negative;
}

void SquareSystem::solve(std::span<double> x) const {
    const int size = static_cast<int>(exchanges_.size());
    for (int i = 0; i < size; ++i) std::swap(x[i], x[exchanges_[i]]);
    // By columns, so that no sum waits for the one before, and zeros cost nothing.
    const double* const cells = size > 0 ? matrix_[0].data() : nullptr;
    for (int k = 0; k < size; ++k) {
        const double own = x[k];
        for (int i = k + 1; i < size && own != 0; ++i) x[i] -= own * cells[i * size + k];
    }
    for (int k = size - 1; k >= 0; --k) {
        const double own = x[k] /= cells[k * size + k];
        for (int i = k - 1; i >= 0 && own != 0; --i) x[i] -= own * cells[i * size + k];
    }
}

std::vector<Eigenpair> eigenpairs_of(Matrix symmetric, int size) {
    Matrix& a = symmetric;
    std::vector<Eigenpair> pairs(size, {0, std::vector<double>(size)});
    for (int i = 0; i < size; ++i) pairs[i].vector[i] = 1;
    const auto annul = [&](int p, int q) {
        const double cotangent = (a[q][q] - a[p][p]) / (2 * a[p][q]);
        const double tangent =
            std::copysign(1.0, cotangent) / (std::abs(cotangent) + std::sqrt(cotangent * cotangent + 1));
        const double cosine = 1 / std::sqrt(tangent * tangent + 1);
        const auto turn = [&](double& x, double& y) {
            const double first = cosine * (x - tangent * y);
            y = cosine * (y + tangent * x);
            x = first;
        };
        for (int k = 0; k < size; ++k) turn(a[k][p], a[k][q]);
        for (int k = 0; k < size; ++k) turn(a[p][k], a[q][k]);
        for (int k = 0; k < size; ++k) turn(pairs[p].vector[k], pairs[q].vector[k]);
        a[p][q] = a[q][p] = 0;
    };
    for (int sweep = 0, turns = 1; sweep < 30 && std::exchange(turns, 0) > 0; ++sweep) {
        for (int p = 0; p < size; ++p) {
            for (int q = p + 1; q < size; ++q) {
                if (!(std::abs(a[p][q]) > 1e-17 * (std::abs(a[p][p]) + std::abs(a[q][q])))) continue;
                annul(p, q);
                ++turns;
            }
        }
    }
    for (int i = 0; i < size; ++i) pairs[i].value = a[i][i];
    return pairs;
}

}  // namespace freebody
