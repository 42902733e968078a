// Choosing a level's numbers: its givens afresh, and its controls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

using Settings = std::vector<Puzzle::Setting>;

/// More are hard to think about at once.
inline constexpr std::size_t max_controls = 3;

const Parameter& parameter_named(const Setup& setup, std::string_view name);

/// The width of its range, which it must have.
inline double span_of(const Parameter& parameter) { return *parameter.max - *parameter.min; }

/// Each is kept within its range.
Scene with_settings(Scene scene, const Setup& setup, const Settings& settings);

/// As the scene has them.
Settings controls_of(const Setup& setup);

Settings rounded(Settings settings, int figures);

/// Round numbers, for each given that has a range.
Settings fresh_givens(const Setup& setup, std::uint64_t seed);

/// Evenly spread over their ranges.
Settings random_controls(const Setup& setup, std::uint64_t seed);

/// What the level's equations give with its present givens; none if it has none. Throws BadInput for a faulty one.
std::optional<Settings> from_equations(const Scene& scene, const Setup& setup);

}  // namespace freebody
