#include "physics/exact/step_control.hpp"

#include <algorithm>
#include <utility>

#include "math/dormand_prince.hpp"

namespace freebody::exact {
namespace {

/// How much longer than the fifth order's the other methods' steps are expected to be.
constexpr double smooth_gain = 4;
constexpr double rough_gain = 1.5;
constexpr double implicit_gain = 3;

/// The motion is rough if the eighth order's error is more than this share of that of the fifth that comes with it.
constexpr double rough_share = 0.3;

/// The fifth order would do, if the one that comes with the eighth has an error under this share of the tolerance.
constexpr double ample = 0.01;

// A step's length times its stiffness. The fifth order is unstable beyond 3.3, and inaccurate well before.
constexpr double too_stiff_for_eighth = 0.5;
constexpr double too_stiff_for_fifth = 0.7;
constexpr double worth_implicit = 3;

/// Whether it is the error that keeps a step from growing.
bool is_limiting(double change) { return change <= 2; }

}  // namespace

// Steps that have been shrinking, as they do while a slip dies, are taken to go on doing so: Gustafsson's predictive
// control (Hairer and Wanner, "Solving Ordinary Differential Equations II", section IV.8).
double StepControl::predicted(double length, double ideal, double ratio) {
    const bool was_refused = std::exchange(refused_, ratio > 1);
    if (refused_) return ideal;
    const double before = std::exchange(last_ideal_, ideal < 3 * length ? ideal : 0);
    const double trend = before > ideal ? std::max(ideal / before, 0.5) : 1;
    return trend * (was_refused ? std::min(ideal, length) : ideal);
}

void StepControl::go_beyond(Method method, double reach) {
    beyond_ = method;
    fifth_order_reach_ = reach;
    last_ideal_ = 0;
}

void StepControl::fall_back(Backoff& backoff) {
    fifth_order_reach_ = infinity;
    last_ideal_ = 0;
    backoff.left = backoff.last = std::clamp(2 * backoff.last, backoff.min, 8 * backoff.min);
}

bool StepControl::heeds_stiffness(double ratio) const {
    return ratio <= 1 && is_limiting(step_change(fifth_order, ratio)) &&
           (implicit_.left <= 1 || eighth_order_.left <= 1);
}

double StepControl::after_fifth_order(double length, double ratio, double decay) {
    const double change = step_change(fifth_order, ratio);
    const double next = predicted(length, change * length, ratio);
    fifth_order_reach_ = infinity;
    if (ratio > 1) return next;
    for (Backoff* backoff : {&eighth_order_, &implicit_}) backoff->left = std::max(0, backoff->left - 1);
    if (!is_limiting(change)) return next;
    if (decay * length > too_stiff_for_fifth && implicit_.left == 0) {
        go_beyond(Method::implicit, next);
        return implicit_gain * next;
    }
    if (decay * length > too_stiff_for_eighth || eighth_order_.left > 0) return next;
    go_beyond(Method::eighth_order, next);
    return smooth_gain * next;
}

double StepControl::after_eighth_order(double length, double ratio, double embedded_ratio) {
    const double next = predicted(length, step_change(eighth_order, ratio) * length, ratio);
    fifth_order_reach_ = next / smooth_gain;
    const bool needless = embedded_ratio < ample;
    if (!needless && ratio < rough_share * embedded_ratio && ratio < 1e3) {
        if (ratio <= 1) eighth_order_.last = 0;
        return next;
    }
    fall_back(eighth_order_);
    return needless ? length : next / rough_gain;
}

double StepControl::after_implicit(double length, double ratio, double decay) {
    const double change =
        ratio < infinity ? std::min(implicit_gain, step_change(fifth_order, ratio)) : 1 / implicit_gain;
    const double next = predicted(length, change * length, ratio);
    fifth_order_reach_ = 0;
    if (decay * next > worth_implicit) {
        if (ratio <= 1) implicit_.last = 0;
        return next;
    }
    fall_back(implicit_);
    return decay * next > 1 ? next / 2 : next;
}

}  // namespace freebody::exact
