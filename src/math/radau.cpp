#include "math/radau.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace freebody {
namespace {

constexpr int count = Radau::count;
using Weights = std::array<double, count>;

/// The zeros of P₄(2x − 1) − P₃(2x − 1), where P is Legendre's polynomial.
constexpr Weights nodes{0.088587959512703947, 0.40946686444073471, 0.78765946176084706, 1};

/// The share of a step over which a defect at its start acts.
constexpr double defect_share = nodes[0];

// Newton's method. Sizes are in tolerances.
constexpr int max_rounds = 6;
constexpr double settled_size = 0.2;
constexpr double far_size = 1000;          ///< after a first correction this large, the stiff parts are found again
constexpr double slow_contraction = 0.05;  ///< likewise after a later one that is this share of the one before

struct Collocation {
    std::array<Weights, count> weights{};  ///< of each slope, for each stage's change
    std::array<Weights, count> terms{};    ///< of each stage's change, for each power
};

/// From Lagrange's polynomials.
constexpr Collocation collocation() {
    Collocation found;
    for (int j = 0; j < count; ++j) {
        Weights basis{1};
        for (int k = 0; k < count; ++k) {
            if (k == j) continue;
            for (int m = count - 1; m >= 0; --m)
                basis[m] = ((m > 0 ? basis[m - 1] : 0) - nodes[k] * basis[m]) / (nodes[j] - nodes[k]);
        }
        for (int i = 0; i < count; ++i) {
            found.terms[i][j] = basis[i] / nodes[j];
            for (int m = count - 1; m >= 0; --m)
                found.weights[i][j] = (found.weights[i][j] + basis[m] / (m + 1)) * nodes[i];
        }
    }
    return found;
}

constexpr Collocation method = collocation();

}  // namespace

double decay_rate(const StiffPart& part) {
    double rate = 0;
    for (int k = 0; k < part.rank; ++k) rate -= dot(part.probes[k], part.responses[k]);
    return rate;
}

void Radau::start(std::span<const double> y, std::span<const double> slope, bool follows) {
    const int size = static_cast<int>(y.size());
    last_length_ = follows && y.size() == start_.size() ? length_ : 0;
    std::swap(last_terms_, terms_);
    start_.assign(y.begin(), y.end());
    end_ = errors_ = start_;
    length_ = 0;
    for (Matrix* each : {&changes_, &corrections_, &terms_}) each->reset(count, size);
    slopes_.reset(count + 1, size);
    std::copy(slope.begin(), slope.end(), slopes_[0].begin());
}

void Radau::guess() {
    changes_.reset(count, static_cast<int>(start_.size()));
    for (int i = 0; i < count; ++i) {
        if (last_length_ == 0) {
            add_scaled(changes_[i], nodes[i] * length_, slopes_[0]);
            continue;
        }
        const double share = 1 + nodes[i] * length_ / last_length_;
        double power = 1;
        for (int m = 0; m < count; ++m) add_scaled(changes_[i], (power *= share) - 1, last_terms_[m]);
    }
}

void Radau::take_stages(const Problem& problem, bool with_stiffness) {
    for (int i = 0; i < count; ++i) {
        end_ = start_;
        add_scaled(end_, 1, changes_[i]);
        problem.derivative(nodes[i] * length_, end_, slopes_[i + 1], with_stiffness ? &stiff_parts_[i] : nullptr);
    }
}

// By Woodbury's identity, Newton's equations need be solved only for what the probes read.
bool Radau::factor() {
    const int rank = stiff_parts_[0].rank;
    amounts_.resize(static_cast<std::size_t>(count) * rank);
    Matrix& matrix = system_.identity(count * rank);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < count; ++j) {
            const double weight = length_ * method.weights[i][j];
            for (int k = 0; k < rank; ++k) {
                for (int l = 0; l < rank; ++l)
                    matrix[i * rank + k][j * rank + l] -=
                        weight * dot(stiff_parts_[i].probes[k], stiff_parts_[j].responses[l]);
            }
        }
    }
    return system_.factor();
}

/// Takes a step of Newton's method. The slopes follow it, as far as they are stiff.
void Radau::correct() {
    const int rank = stiff_parts_[0].rank;
    const auto find_corrections = [&] {
        for (int i = 0; i < count; ++i) {
            std::transform(changes_[i].begin(), changes_[i].end(), corrections_[i].begin(), std::negate());
            for (int j = 0; j < count; ++j) add_scaled(corrections_[i], length_ * method.weights[i][j], slopes_[j + 1]);
        }
    };
    find_corrections();
    for (int i = 0; i < count; ++i) {
        for (int k = 0; k < rank; ++k) amounts_[i * rank + k] = dot(stiff_parts_[i].probes[k], corrections_[i]);
    }
    system_.solve(amounts_);
    for (int i = 0; i < count; ++i) {
        for (int k = 0; k < rank; ++k) add_scaled(slopes_[i + 1], amounts_[i * rank + k], stiff_parts_[i].responses[k]);
    }
    find_corrections();
    for (int i = 0; i < count; ++i) add_scaled(changes_[i], 1, corrections_[i]);
}

bool Radau::try_step(double length, const Problem& problem) {
    length_ = length;
    guess();
    double last_size = 0;
    bool stale = true;
    for (int round = 0; round < max_rounds; ++round) {
        take_stages(problem, stale);
        if (stale && !factor()) return false;
        correct();
        std::fill(errors_.begin(), errors_.end(), 0);
        for (int i = 0; i < count; ++i) {
            for (std::size_t k = 0; k < errors_.size(); ++k) {
                if (!(std::abs(corrections_[i][k]) <= errors_[k])) errors_[k] = std::abs(corrections_[i][k]);
            }
        }
        const double size = problem.size_of(errors_);
        const double contraction = round == 0 ? 0.1 : size / last_size;
        if (size * std::min(1.0, 2 * contraction) < settled_size) {
            finish();
            return true;
        }
        if (!(contraction < 1)) return false;
        stale = round > 0 ? contraction > slow_contraction : size > far_size;
        last_size = size;
    }
    return false;
}

// The error is the defect at the start, where nothing is collocated. Its stiff part dies away (Shampine's filter).
void Radau::finish() {
    end_ = start_;
    add_scaled(end_, 1, changes_[count - 1]);
    terms_.reset(count, static_cast<int>(start_.size()));
    for (int m = 0; m < count; ++m) {
        for (int j = 0; j < count; ++j) add_scaled(terms_[m], method.terms[m][j], changes_[j]);
    }
    for (std::size_t k = 0; k < errors_.size(); ++k)
        errors_[k] = defect_share * (length_ * slopes_[0][k] - terms_[0][k]);

    const StiffPart& first = stiff_parts_[0];
    const double time = defect_share * length_;
    Matrix& matrix = system_.identity(first.rank);
    for (int k = 0; k < first.rank; ++k) {
        amounts_[k] = dot(first.probes[k], errors_);
        for (int l = 0; l < first.rank; ++l) matrix[k][l] -= time * dot(first.probes[k], first.responses[l]);
    }
    if (!system_.factor()) return;
    system_.solve(amounts_);
    for (int k = 0; k < first.rank; ++k) add_scaled(errors_, time * amounts_[k], first.responses[k]);
}

void Radau::interpolate(double time, int first, std::span<double> y) const {
    if (time <= 0 || time >= length_) {
        std::copy_n((time <= 0 ? start_ : end_).begin() + first, y.size(), y.begin());
        return;
    }
    const double share = time / length_;
    for (int i = first; i < first + std::ssize(y); ++i) {
        double change = 0;
        for (int m = count - 1; m >= 0; --m) change = (change + terms_[m][i]) * share;
        y[i - first] = start_[i] + change;
    }
}

}  // namespace freebody
