// Readings and measures as they leave the program. In an assignment some are hidden, and the rest may carry noise.
#pragma once

#include <vector>

#include "lab/measures.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// As `read`, through the student's sensors.
double sense(const Setup& setup, const Formula& formula, const Snapshot& now, std::vector<double>& slots);

/// Takes out the measures that read or wait for something hidden.
void keep_visible_measures(Setup& setup);

/// Adds the sensors' noise to the results of the setup's measures. The same sliders give the same results again.
void sense_results(const Setup& setup, std::vector<Result>& results);

/// A measure's standard deviation, as a share of its value; 0 if it is exact.
double noise_in(const Setup& setup, const Measure& measure);

}  // namespace freebody
