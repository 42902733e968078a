// The crowd solver's constants. Lengths are shares of a body's gauge, so a scene of grains is treated like one of
// crates.
#pragma once

namespace freebody::crowd {

/// Contacts are as stiff as the substeps allow, and a column buckles if they are too soft for its load. So there are
/// more while a body that nothing braces carries many times its own weight, as far as the crowd's size pays for them.
inline constexpr int fewest_substeps = 8;
inline constexpr float substeps_per_weight = 0.85F;
inline constexpr float bearable_load = 200;  ///< weights: beyond it, any body gets more, or it would sink by over 2%
inline constexpr int most_solves_per_body = 48;  ///< substeps times contacts

/// Steps in a `fall_time`, at least, for a body that is near another. It gives half-metre cubes 60 steps a second.
inline constexpr double steps_per_fall = 13.5;

/// rad that a contact's spring swings through in a substep of such a step. One against a passive body is twice as
/// quick.
inline constexpr float contact_phase = 0.9F;

inline constexpr float touching_gap = 1e-3F;
inline constexpr float least_reach = 0.02F;    ///< a pair has points out to this gap, and as far as it may close
inline constexpr float reuse_drift = 0.005F;   ///< its points are kept until it has moved by this
inline constexpr float leeway = 0.1F;          ///< round a body's box in the broad phase
inline constexpr float longest_stride = 0.5F;  ///< of one body past another in a step
inline constexpr double stillness = 1e-3;      ///< how far a body may stray in two fall times, and still sleep

}  // namespace freebody::crowd
