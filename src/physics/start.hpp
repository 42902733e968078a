// Facts about a model at t = 0, for checking it before it runs.
#pragma once

#include <optional>
#include <vector>

#include "physics/model.hpp"

namespace freebody {

/// The length in metres of a spring's, rod's or rope's path at the start. There is none for other links, or for a rope
/// that cannot be laid because a point of it lies inside a wheel that it passes.
std::optional<double> starting_length(const Model& model, const Link& link);

/// The slots of a formula of the motion, with the bodies as they are placed and moving.
std::vector<double> starting_slots(const Model& model, const std::vector<Observed>& observed);

struct Overlap {
    int first = 0;
    int second = 0;
    double depth = 0;  ///< m
};

/// With more overlaps than this, so many bodies start in one place that they cannot be eased apart, nor all be listed.
inline std::size_t max_overlaps(const Model& model) { return 10 * model.bodies.size() + 100'000; }

/// The pairs that can collide and start deeper in each other than touching. A simulation eases them apart.
std::vector<Overlap> starting_overlaps(const Model& model);

}  // namespace freebody
