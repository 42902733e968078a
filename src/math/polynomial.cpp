#include "math/polynomial.hpp"

#include <cmath>

namespace freebody {
namespace {

using Values = Polynomial::Values;
constexpr std::size_t degree = Polynomial::degree;

constexpr double value_of(const Values& powers, double x) {
    double sum = 0;
    for (std::size_t i = degree + 1; i > 0; --i) sum = sum * x + powers[i - 1];
    return sum;
}

/// Chebyshev's polynomials in powers of x, by T(k) = 2x·T(k − 1) − T(k − 2).
constexpr std::array<Values, degree + 1> chebyshev = [] {
    std::array<Values, degree + 1> t{};
    t[0][0] = 1;
    t[1][1] = 1;
    for (std::size_t k = 2; k <= degree; ++k) {
        for (std::size_t i = 0; i <= k; ++i) t[k][i] = (i > 0 ? 2 * t[k - 1][i - 1] : 0) - t[k - 2][i];
    }
    return t;
}();

/// How much the value at each node adds to the term in T(k): a discrete cosine transform.
constexpr std::array<Values, degree + 1> weights = [] {
    const auto halved_at_ends = [](std::size_t i) { return i == 0 || i == degree ? 0.5 : 1.0; };
    std::array<Values, degree + 1> w{};
    for (std::size_t k = 0; k <= degree; ++k) {
        for (std::size_t i = 0; i <= degree; ++i) {
            const std::size_t eighths = k * (degree - i) % (2 * degree);
            const double cosine = -Polynomial::nodes[eighths <= degree ? eighths : 2 * degree - eighths];
            w[k][i] = cosine * halved_at_ends(k) * halved_at_ends(i) * 2 / degree;
        }
    }
    return w;
}();

Values slope_of(const Values& powers) {
    Values slope{};
    for (std::size_t i = 1; i <= degree; ++i) slope[i - 1] = static_cast<double>(i) * powers[i];
    return slope;
}

/// A polynomial changes sign at most once between two sign changes of its slope.
std::vector<double> sign_changes(const Values& powers) {
    double rest = 0;
    for (std::size_t i = 1; i <= degree; ++i) rest += std::abs(powers[i]);
    if (!(std::abs(powers[0]) < rest)) return {};

    std::vector<double> ends = sign_changes(slope_of(powers));
    ends.push_back(1);
    std::vector<double> roots;
    double begin = -1;
    for (const double end : ends) {
        const bool rises = value_of(powers, end) > 0;
        if ((value_of(powers, begin) > 0) != rises) {
            double low = begin;
            double high = end;
            while (high - low > 0x1p-51) {
                const double middle = (low + high) / 2;
                ((value_of(powers, middle) > 0) == rises ? high : low) = middle;
            }
            roots.push_back((low + high) / 2);
        }
        begin = end;
    }
    return roots;
}

}  // namespace

Polynomial::Polynomial(const Values& at_nodes) {
    // Measured from the middle value, so that a large offset does not round the shape away.
    const double offset = at_nodes[degree / 2];
    for (std::size_t k = 0; k <= degree; ++k) {
        double term = 0;
        for (std::size_t i = 0; i <= degree; ++i) term += weights[k][i] * (at_nodes[i] - offset);
        for (std::size_t i = 0; i <= k; ++i) powers_[i] += term * chebyshev[k][i];
        if (k + 1 >= degree) misfit_ += std::abs(term);
    }
    powers_[0] += offset;
}

double Polynomial::operator()(double x) const { return value_of(powers_, x); }

std::vector<double> Polynomial::roots() const { return sign_changes(powers_); }

double Polynomial::integral(double x) const {
    Values means{};  // of each term between 0 and x
    for (std::size_t i = 0; i <= degree; ++i) means[i] = powers_[i] / static_cast<double>(i + 1);
    return x * value_of(means, x) + value_of(means, -1);
}

std::vector<double> Polynomial::turning_points() const { return sign_changes(slope_of(powers_)); }

}  // namespace freebody
