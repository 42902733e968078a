// A polynomial through nine values on −1 ≤ x ≤ 1, for finding where a smooth function turns and for integrating it.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace freebody {

class Polynomial {
public:
    static constexpr std::size_t degree = 8;
    using Values = std::array<double, degree + 1>;

    /// Chebyshev's points, −cos(iπ/8).
    static constexpr Values nodes{-1, -0.9238795325112867, -0.7071067811865476, -0.3826834323650898,
                                  0,  0.3826834323650898,  0.7071067811865476,  0.9238795325112867,
                                  1};

    explicit Polynomial(const Values& at_nodes);

    double operator()(double x) const;

    /// About how far it strays from the function between the nodes: the size of its last two Chebyshev terms.
    double misfit() const { return misfit_; }

    /// Where its slope changes sign, in order.
    std::vector<double> turning_points() const;

    /// Where it changes sign, in order.
    std::vector<double> roots() const;

    /// From −1 to x.
    double integral(double x) const;

private:
    Values powers_{};  ///< of 1, x, x², …
    double misfit_ = 0;
};

}  // namespace freebody
