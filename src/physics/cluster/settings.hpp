// When bodies share a cluster, and how much work a cluster's exact solver may do.
#pragma once

#include <cstddef>

namespace freebody::cluster {

// Gaps between two members, as shares of the smaller one's longest dimension.
inline constexpr double merging_gap = 0.01;  ///< clusters merge by the time that they are this near
inline constexpr double parting_gap = 0.03;  ///< wider, so that the parts of a split do not merge again at once

/// In radii of the smaller body, between bounding spheres: bodies this near will probably meet.
inline constexpr double neighbourly_gap = 4;

/// More groups of one kind than this are a crowd, which one solver handles far faster than many.
inline constexpr std::size_t max_alike = 16;
/// Likewise for balls with no neighbours, which cost the exact solver little.
inline constexpr std::size_t max_lone_balls = 128;

// Counts of active bodies.
inline constexpr std::size_t trio = 3;               ///< even a rattle or a whirl is followed for some seconds
inline constexpr std::size_t handful = 5;            ///< a textbook's problem: followed exactly even if that is slow
inline constexpr std::size_t heap_bodies = 10;       ///< fewer get more than `burst_effort`, by the cube of the ratio
inline constexpr std::size_t few_bodies = 16;        ///< smooth motion is followed exactly, however slow that is
inline constexpr std::size_t max_exact_bodies = 64;  ///< beyond this the exact solver is not tried

// Effort is the exact solver's count of its arithmetic, in roughly nanoseconds.
inline constexpr double real_time_effort = 8e7;    ///< for each simulated second: what a slow computer's browser can do
inline constexpr double burst_effort = 6e7;        ///< at once: a few frames
inline constexpr double max_burst_effort = 1.9e8;  ///< for the fewest bodies that have a limit
inline constexpr double first_step_effort = 3e8;   ///< for finding the forces in a structure that starts at rest
inline constexpr double take_back_effort = 1e7;    ///< for finding the contacts of what a stepped solver hands back
inline constexpr double min_share_effort = 1e7;    ///< the least that a part keeps in a split
inline constexpr double review_effort = 2e6;       ///< between looks at whether a cluster could split
inline constexpr double idle_effort = 1e5;         ///< for each simulated second: too little for a split to pay

/// Pairs, bodies and rows visited in parting what a stepped solver hands back: a few milliseconds.
inline constexpr std::size_t take_back_depenetration = 20'000;

}  // namespace freebody::cluster
