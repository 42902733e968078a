// The crowd solver's constants. Lengths are shares of a body's length scale, so a scene of grains is treated like one
// of crates.
#pragma once

#include <cstddef>

namespace freebody::crowd {

/// Contacts are as stiff as the substeps allow, and a column buckles if they are too soft for its load. So there are
/// more while a body that nothing braces carries many times its own weight, as far as the crowd's size pays for them.
inline constexpr int fewest_substeps = 8;
inline constexpr float substeps_per_weight = 0.85F;
inline constexpr float bearable_load = 200;     ///< weights: beyond it, any body gets more, or it would sink by over 2%
inline constexpr double bearable_push = 50;     ///< weights: only a greater load on a body stiffens its own contacts
inline constexpr int max_solves_per_body = 48;  ///< substeps times contacts

inline constexpr int spare_solves = 3000;  ///< likewise, for the whole crowd: a small one can afford more care
inline constexpr int max_substeps = 48;

/// The fewest substeps carry a body on one that is this many times lighter. Beyond it see `mass_scaling.hpp`.
inline constexpr double easy_mass_ratio = 4;

/// Steps in a `fall_time`, at least, for a body that is near another. It gives half-metre cubes 60 steps a second.
inline constexpr double steps_per_fall = 13.5;
/// Steps come only in halves, so one may be this much longer than that, and makes up for it in substeps.
inline constexpr double step_slack = 1.4;

/// rad that a contact's spring swings through in a substep of such a step. One against a passive body is twice as
/// quick.
inline constexpr float contact_phase = 0.9F;

inline constexpr float touching_gap = 1e-3F;
inline constexpr float min_reach = 0.02F;      ///< a pair has points out to this gap, and as far as it may close
inline constexpr float reuse_drift = 0.005F;   ///< its points are kept until it has moved by this
inline constexpr float aabb_margin = 0.1F;     ///< round a body's box in the broad phase
inline constexpr float longest_stride = 0.5F;  ///< of one body past another in a step
inline constexpr double stillness = 1e-3;      ///< how far a body may stray in two fall times, and still sleep

inline constexpr double rod_turn = 0.5;     ///< rad, at most, that a rod or a rope turns in a step
inline constexpr double joint_turn = 0.25;  ///< likewise a linked body, which a joint can whip round
inline constexpr double sway_phase = 1.6;   ///< rad of a taut link's sideways vibration, likewise
inline constexpr double max_sway = 1000;  ///< times as quick as its swinging: any quicker is steadied, and not followed
inline constexpr double link_mending = 0.6;  ///< of a link's error, in each substep
inline constexpr double link_jolt = 4;  ///< of a substep's fall: links that change a body's speed by more are in a blow
inline constexpr int max_link_rounds = 8;  ///< of contacts and links in turn, in a substep of a blow
/// Of a row's own inverse mass. It makes redundant links share their load.
inline constexpr double link_compliance = 1e-6;
/// Of its size: how far the joint that closes a loop gives, under the whole crowd's weight. Planks that are
/// hinged in a dead level line could otherwise hold themselves up only by an endless tension.
inline constexpr double loop_strain = 1e-4;
inline constexpr int fewest_link_substeps = 4;  ///< in a step that only links have made short
/// A linked body's velocity is half a substep behind its place. Up to so many rows, there are twice as many substeps.
inline constexpr std::size_t few_link_rows = 100;
inline constexpr int few_linked_bodies = 64;  ///< and twice as many again, in a crowd of no more than this
/// Links are solved exactly if that takes no more multiplications than the first, and the second for each row.
inline constexpr std::size_t factor_work = 30'000;
inline constexpr std::size_t factor_work_per_row = 80;
/// Otherwise they get the sweeps that keep their strain to about this, within the numbers that follow.
inline constexpr double swept_strain = 2e-3;
inline constexpr int fewest_sweeps = 4;
inline constexpr int max_sweeps = 32;

}  // namespace freebody::crowd
