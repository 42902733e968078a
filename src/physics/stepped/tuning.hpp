// How finely the stepped solver works. It follows from the number of moving bodies alone: a few can afford more care.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace freebody::stepped {

/// The careful solver takes far longer than the crowd's for each contact. It keeps to real time for so many bodies.
inline constexpr int few_bodies = 5;

struct Tuning {
    bool crowd = false;
    double fineness = 1;      ///< scales every limit on a step's length
    double window = 1;        ///< of a step: impacts due this soon happen now, and later ones end the step
    double slop = 0;          ///< of a body's length scale: gaps and overlaps this small count as touching
    double tolerance = 0;     ///< of the speed gained in a step: what a solve may leave unsatisfied
    double stillness = 0;     ///< of a body's length scale: how far it may drift in two fall times, and still sleep
    bool substepped = false;  ///< links are followed in substeps, and have limits of their own
    // Effort is counted in rows visited. What easy solves leave of their allowance is saved for hard ones.
    double budget = 0;
    double max_savings = 0;
};

inline Tuning tuning_for(std::size_t moving_bodies) {
    const double share = static_cast<double>(moving_bodies) / 64;
    const bool crowd = share > 1;
    const bool few = moving_bodies <= few_bodies;
    return {.crowd = crowd,
            .fineness = std::clamp(share, 0.25, 1.0),
            .window = std::clamp(share * share, 1.0 / 256, 1.0),
            .slop = crowd ? 1e-3 : 1e-5,
            .tolerance = crowd ? 1e-4 : 1e-6,
            .stillness = crowd                ? 1e-3
                         : moving_bodies > 16 ? 1e-4
                                              : 1e-5,
            .budget = few ? 1.5e3 : 2e4,
            .max_savings = few ? 4e6 : 1e8};
}

/// For the crowd solver, however few its bodies.
inline Tuning crowd_tuning() {
    Tuning tuning = tuning_for(65);
    tuning.substepped = true;
    return tuning;
}

inline constexpr double longest_step = 1.0 / 60;  ///< s, unless bodies attract each other
inline constexpr double shortest_step = 1e-8;     ///< s: forces that need less have blown up

/// rad of any oscillation that a step may span.
inline double step_phase(const Tuning& tuning) { return 0.25 * tuning.fineness * tuning.fineness; }

/// s: the longest step while a spring is too stiff to follow.
inline double stiff_step(const Tuning& tuning) { return longest_step * step_phase(tuning); }

/// Sweeps that an island can save up for taking out self-stress.
inline constexpr double max_relief_credit = 1000;

/// The time scale of a body of some length scale, in metres, under forces that would give it some acceleration.
inline double fall_time(double length_scale, double acceleration) { return std::sqrt(length_scale / acceleration); }

/// Steps in a `fall_time`, at a fineness of 1. It gives half-metre cubes 240 steps a second.
inline constexpr double steps_per_fall = 54;

/// m/s: an approach slower than two steps' fall is no impact, but part of coming to rest.
inline double gentle_speed(const Tuning& tuning, double length_scale, double acceleration) {
    return 2 * tuning.fineness / steps_per_fall * std::sqrt(length_scale * acceleration);
}

}  // namespace freebody::stepped
