// The exact solver's thresholds. Each is a fraction of a scale of the scene's own: a speed, a force or an acceleration.
// Those of length are in PairScale.
#pragma once

namespace freebody::exact::tolerance {

/// The error allowed in one step.
inline constexpr double step = 1e-11;
/// Times as much is allowed in stiff motion and while a slip curves, since both damp their errors.
inline constexpr double stiff_slack = 30;
/// Likewise, at most, in a linkage that would otherwise fall behind real time.
inline constexpr double hasty_slack = 1000;

// Speeds, in rising order. An event raised at one level is always plain to the test at the level below.
inline constexpr double no_approach = 1e-10;  ///< too slow to be an impact
inline constexpr double creep = 1e-9;         ///< an idle point that closes this fast, or a slip that veers, is noticed
inline constexpr double at_rest = 1e-8;       ///< a point this slow is resting, and does not bounce
inline constexpr double no_slip = 1e-7;       ///< a pair whose points all slip this slowly may stick
inline constexpr double slow_slip = 1e-6;     ///< see Patch::lead

/// rad by which a slip with a lead may turn before it is aimed again. The error in its speed is this times the lead.
inline constexpr double stale_aim = 0.01;
/// Of the accelerations at a patch: a slip that is turned aside by more is sure to curve.
inline constexpr double plain_veer = 1e-3;

/// A force may pass its limit by this much before that is an event.
inline constexpr double force = 1e-9;
/// Likewise while a slip curves, when friction follows the direction of a speed that may be barely above the errors.
inline constexpr double curving_force = 1e-7;

/// A pair that would bear less than this with no friction anywhere is not pressed by the loads.
inline constexpr double unpressed = 1e-8;

// Accelerations.
inline constexpr double still = 1e-10;      ///< a point that parts or slips by less does neither
inline constexpr double plain_slip = 1e-6;  ///< static friction has failed beyond doubt

/// Unilaterals whose normals are this near, in radians, are corners of one patch.
inline constexpr double one_plane = 1e-5;

/// A row this near, in radians, to the span of the others is redundant.
inline constexpr double rank = 1e-6;

/// A linkage that moves through a singular position coasts without the row that fails there, from this near to it.
/// The error is this squared.
inline constexpr double singular = 1e-4;

}  // namespace freebody::exact::tolerance
