// Chooses the method for each step, and the length of the next.
#pragma once

#include <cstdint>

#include "physics/model.hpp"

namespace freebody::exact {

enum class Method : std::uint8_t {
    fifth_order,   ///< exact in free flight, and wastes least between close events and at corners
    eighth_order,  ///< costs twice as much, for smooth motion in which the error is what keeps the steps short
    implicit,      ///< for friction that swings a slip to its direction far faster than anything else changes
};

class StepControl {
public:
    Method method_for(double length) const { return length <= fifth_order_reach_ ? Method::fifth_order : beyond_; }

    /// Whether the error of the last step that passed kept the next from growing much.
    bool is_error_limited() const { return last_ideal_ > 0; }

    /// Whether `after_fifth_order` would make use of the stiffness.
    bool heeds_stiffness(double ratio) const;

    /// Each returns the seconds to try next, given the ratio of a step's error to its tolerance. `decay` is the
    /// stiffness, in 1/s.
    double after_fifth_order(double length, double ratio, double decay);
    /// `embedded_ratio` is that of the fifth-order result that comes with it.
    double after_eighth_order(double length, double ratio, double embedded_ratio);
    double after_implicit(double length, double ratio, double decay);

private:
    /// Counts the steps before a method is tried again. They double while it keeps failing.
    struct Backoff {
        int min = 0;
        int left = 0;
        int last = 0;
    };

    double predicted(double length, double ideal, double ratio);
    void go_beyond(Method method, double reach);
    void fall_back(Backoff& backoff);

    double fifth_order_reach_ = infinity;  ///< s: the longest step for which it is used
    Method beyond_ = Method::eighth_order;
    Backoff eighth_order_{8};
    Backoff implicit_{4};
    double last_ideal_ = 0;  ///< s: what the last step that passed could have been; 0 if that is not known
    bool refused_ = false;   ///< the last step was
};

}  // namespace freebody::exact
