// Readings and measures as they leave the program. In an assignment some are hidden, and the rest may carry noise.
#pragma once

#include <optional>
#include <vector>

#include "lab/accounts.hpp"
#include "lab/dataset.hpp"
#include "lab/measures.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// As `read`, through the student's sensors.
double sense(const Setup& setup, const Formula& formula, const Snapshot& now, std::vector<double>& slots);

/// As `sense`, for a person to read: a reading that is only rounding is 0.
double sense_to_show(const Setup& setup, const Formula& formula, const Snapshot& now, const Scales& scales);

/// A body's velocity, acceleration or spin, without the components that are hidden.
Vec3 sensed_vector(const Setup& setup, Quantity quantity, int body, const Snapshot& now);

/// A reading that may be seen and that gives the force's size; none if it is hidden.
std::optional<Reading> sensor_for(const Setup& setup, const Force& force);

/// Likewise for a line of an account.
std::optional<Reading> sensor_for(const Setup& setup, const Bars& bars, const Holding& line);

/// What a photogate or a probe that a teacher has placed multiplies its reading by, for the student's noise.
double gauge_gain(const Setup& setup, std::size_t instrument, double time);

/// The parameters that a student may know, in SI, and `g`.
std::vector<NamedNumber> known_constants(const Setup& setup);

/// Takes out the measures that read or wait for something hidden.
void keep_visible_measures(Setup& setup);

/// Adds the sensors' noise to the results of the setup's measures. The same sliders give the same results again.
void sense_results(const Setup& setup, std::vector<Result>& results);

/// A measure's standard deviation, as a share of its value; 0 if it is exact.
double noise_in(const Setup& setup, const Measure& measure);

}  // namespace freebody
