// Solves x = g(x) for a few unknowns, by Broyden's method (Math. Comp. 19, 1965). A linear g takes at most 2n rounds.
#pragma once

#include <vector>

#include "math/dense.hpp"

namespace freebody {

/// Starts from zero, and returns whether it found one. If so, the last call of `g` was at that.
template <class Map>
bool find_fixed_point(int size, Map g) {
    constexpr int max_rounds = 40;
    std::vector<double> x(size);
    std::vector<double> step;
    std::vector<double> last_miss;
    Matrix inverse;  // of the Jacobian of x − g(x)
    inverse.reset(size, size);
    for (int i = 0; i < size; ++i) inverse[i][i] = 1;
    for (int round = 0; round < max_rounds; ++round) {
        std::vector<double> miss = g(x);
        add_scaled(miss, -1, x);
        if (largest_size(miss) <= (round < max_rounds / 2 ? 1e-13 : 1e-9) * largest_size(x)) return true;
        if (round > 0) {
            add_scaled(last_miss, -1, miss);
            const double squared = dot(last_miss, last_miss);
            for (int i = 0; i < size && squared > 0; ++i)
                add_scaled(inverse[i], (step[i] - dot(inverse[i], last_miss)) / squared, last_miss);
        }
        step.resize(size);
        for (int i = 0; i < size; ++i) x[i] += step[i] = dot(inverse[i], miss);
        last_miss = std::move(miss);
    }
    return false;
}

}  // namespace freebody
