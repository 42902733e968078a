#include "math/dormand_prince.hpp"

#include <algorithm>
#include <cmath>

namespace freebody {
namespace {

/// Only then is the slope at a step's end needed to judge the step.
bool error_needs_end(const Tableau& method) { return method.error[method.end_stage] != 0; }

}  // namespace

// Sums how the slopes differ from the first, so that a constant slope is followed without rounding.
void DormandPrince::weigh_slopes(const Tableau::Weights& weights, double factor, std::span<double> sum) const {
    std::fill(sum.begin(), sum.end(), 0);
    const std::span<const double> first = slopes_[0];
    for (int stage = 1; stage < method_->stages; ++stage) {
        if (weights[stage] == 0) continue;
        const double weight = factor * weights[stage];
        const std::span<const double> slope = slopes_[stage];
        for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += weight * (slope[i] - first[i]);
    }
}

void DormandPrince::find_state(int stage, std::span<double> y) const {
    weigh_slopes(method_->weights[stage], 1, y);
    const double node = method_->nodes[stage];
    const double length = length_;
    const std::span<const double> first = slopes_[0];
    for (std::size_t i = 0; i < y.size(); ++i) y[i] = start_[i] + length * (node * first[i] + y[i]);
}

void DormandPrince::take_stage(int stage, const Derivative& derivative) {
    find_state(stage, within_);
    derivative(method_->nodes[stage] * length_, within_, slopes_[stage]);
}

void DormandPrince::start(std::span<const double> y, const Derivative& derivative) {
    if (y.size() != start_.size()) {
        const int size = static_cast<int>(y.size());
        slopes_.reset(Tableau::max_stages, size);
        errors_.reset(3, size);
        terms_.reset(eighth_order.order - 2, size);
    }
    start_.assign(y.begin(), y.end());
    within_ = end_ = start_;
    length_ = 0;
    derivative(0, start_, slopes_[0]);
}

void DormandPrince::try_step(const Tableau& method, double length, const Derivative& derivative) {
    method_ = &method;
    length_ = length;
    for (int stage = 1; stage < method.end_stage; ++stage) take_stage(stage, derivative);
    find_state(method.end_stage, end_);
    if (error_needs_end(method)) derivative(length, end_, slopes_[method.end_stage]);
    weigh_slopes(method.error, length, errors_[0]);
    weigh_slopes(method.coarse_error, length, errors_[1]);
}

void DormandPrince::accept(const Derivative& derivative) {
    const Tableau& method = *method_;
    const int last = method.end_stage;
    if (!error_needs_end(method)) derivative(length_, end_, slopes_[last]);
    for (int stage = last + 1; stage < method.stages; ++stage) take_stage(stage, derivative);
    weigh_slopes(method.weights[last], 1, terms_[0]);
    for (std::size_t i = 0; i < start_.size(); ++i)
        terms_[1][i] = 2 * terms_[0][i] - (slopes_[last][i] - slopes_[0][i]);
    for (int k = 0; k < method.order - 4; ++k) weigh_slopes(method.dense[k], 1, terms_[2 + k]);
    // The last term's polynomial is at most 4⁴ 3³ / 7⁷ for the eighth order, and 1/16 for the fifth.
    const double peak = length_ * (method.order == 8 ? 0.0084 : 0.0625);
    const std::span<const double> terms = terms_[method.order - 3];
    std::transform(terms.begin(), terms.end(), errors_[2].begin(), [&](double term) { return peak * term; });
}

// Horner's rule, in the share of the step that is done and the share that is left by turns.
void DormandPrince::interpolate(double time, int first, std::span<double> y) const {
    if (time <= 0 || time >= length_) {
        std::copy_n((time <= 0 ? start_ : end_).begin() + first, y.size(), y.begin());
        return;
    }
    const double done = time / length_;
    const double left = 1 - done;
    for (int i = first; i < first + std::ssize(y); ++i) {
        double ripple = terms_[2][i];
        if (method_->order == 8) ripple += done * (terms_[3][i] + left * (terms_[4][i] + done * terms_[5][i]));
        y[i - first] =
            start_[i] + time * (slopes_[0][i] + done * (terms_[0][i] + left * (terms_[1][i] + left * ripple)));
    }
}

double step_change(const Tableau& method, double ratio) {
    if (!(ratio < 1e4)) return method.order == 8 && ratio < 1e6 ? 0.2 : 0.125;
    const double eighth_root = std::sqrt(std::sqrt(std::sqrt(std::max(ratio, 1e-6))));
    // ratio^(−3/16) stands in for ratio^(−1/5): square roots are the same on every machine.
    return std::min(5.0, 0.88 / (method.order == 8 ? eighth_root : eighth_root * std::sqrt(eighth_root)));
}

double combined_error(double error, double coarse_error) {
    if (error == 0 || !std::isfinite(error + coarse_error)) return error == 0 ? 0 : error + coarse_error;
    const double excess = coarse_error / (10 * error);
    // DOP853 has no such limit, and can all but miss a corner at which the first estimate happens to be small.
    constexpr double max_gain = 300;
    return error / std::min(max_gain, std::sqrt(1 + excess * excess));
}

}  // namespace freebody
