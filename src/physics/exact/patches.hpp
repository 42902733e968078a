// Friction as one wrench for each patch: its rows, its slip, and the region that bears it.
// A patch's slips and wrenches have a number for each of its rows, and zero for a row that is not in use.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "physics/exact/instant.hpp"

namespace freebody::exact {

/// Gives every contact's unilateral, and then every patch, its rows.
void number_rows(int link_rows, Modes& modes);

/// Adds to the instant's rows, after the unilaterals'.
void add_patch_rows(const Modes& modes, Instant& now);

/// Brings the patches, and their rows, into line with the unilaterals' holds.
void update_patches(Modes& modes, Instant& now);

/// Calls `visit` with each of a patch's rows that is in use.
template <class Visit>
void each_row(const Instant& now, const Patch& patch, Visit visit) {
    for (int i = 0; i < now.patches[patch.index].width; ++i) visit(patch.row + i);
}

/// Sets the flags of the rows of each patch that has a unilateral whose flag is set.
void use_patch_rows(const Modes& modes, const Instant& now, std::vector<bool>& used);

/// A patch's part of `values`, which has one for each of the instant's rows.
inline Vec3 on_rows(const Instant& now, const Patch& patch, std::span<const double> values) {
    Vec3 own;
    each_row(now, patch, [&](int row) { own[row - patch.row] = values[row]; });
    return own;
}

/// m/s of the second body past the first.
Vec3 slip_of(const Instant& now, const Patch& patch);

/// m/s² at which that changes, if the bodies have the given accelerations.
Vec3 slip_rate(const Instant& now, const Patch& patch, std::span<const Twist> accelerations);

/// A unit vector.
Vec3 aim_of(const Instant& now, const Patch& patch);

void set_aim(const Instant& now, const Vec3& slip, Patch& patch);

/// The unit slip that a sliding patch's friction opposes.
Vec3 slip_direction(const Instant& now, const Patch& patch);

/// s/m: how fast that turns, for a slip that curves, as the slip changes across it.
double slip_sensitivity(const Instant& now, const Patch& patch);

/// Where a patch's unilaterals press, in the axes of its plane.
struct Footprint {
    patch::Area area;
    std::vector<Vec3> loads;  ///< for each unilateral, that of a unit force; scaled as the patch's rows are
};

/// What an integral over a patch adds to the instant's effort. An arc takes more points than a straight edge.
inline double integral_effort(const Footprint& footprint) {
    const auto is_arc = [](const patch::Edge& edge) { return edge.radius > 0; };
    const patch::Region& region = footprint.area.region;
    return footprint.area.bore ? 3000 : std::any_of(region.begin(), region.end(), is_arc) ? 1500 : 450;
}

/// The region takes time to find, and only a twist needs it.
Footprint footprint_of(const Modes& modes, const Instant& now, const Patch& patch, bool with_region);

/// The sum of its unilaterals' loads, given a force for each of the instant's rows.
Vec3 load_on(const Modes& modes, const Patch& patch, const Footprint& footprint, std::span<const double> forces);

/// Sliding friction, for a coefficient of 1.
struct SlidingResponse {
    Mat3 by_load;       ///< takes a load to its friction: exactly for the one given, and to first order near it
    Mat3 by_direction;  ///< the friction's derivative
};

SlidingResponse sliding_response(const Footprint& footprint, const Vec3& direction, const Vec3& load);

/// What a patch's rows do to its second body.
struct PatchWrench {
    Vec3 force;
    Vec3 couple;
    Vec3 point;  ///< the centre of pressure
};

PatchWrench wrench_on(const Modes& modes, const Instant& now, const Patch& patch, std::span<const double> forces);

}  // namespace freebody::exact
