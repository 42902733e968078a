// The equations of motion at one instant: M a = loads + Jᵀ f, with a row of J for each link and point of contact.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "physics/exact/modes.hpp"
#include "physics/forces/loads.hpp"
#include "physics/links/links.hpp"
#include "physics/patch/footprint.hpp"

namespace freebody::exact {

/// A body's linear and angular velocity, or acceleration, or displacement.
struct Twist {
    Vec3 linear;
    Vec3 angular;
};

/// The sizes against which a body's errors are judged. They never shrink.
struct BodyScale {
    double speed = 0;   ///< m/s
    double travel = 0;  ///< m
    double radius = 0;  ///< m
};

/// The solvers work in mass-weighted coordinates, six to a body, in which kinetic energy is half the squared length.
/// That halves the digits lost to a great ratio of masses.
struct Weighting {
    double linear = 0;  ///< 1/√m
    Mat3 angular;       ///< U, with U Uᵀ the inverse inertia
};

using Block = std::array<double, 6>;

/// Where a patch's rows are. They are scaled by the root of its number of corners, and the twist by the corners' spread
/// too, so that least squares shares a load as it would among friction at each corner.
struct PatchFrame {
    patch::Plane plane;
    double gain = 1;
    int width = 2;  ///< its first rows that are in use: one corner holds no twist, and a rim rolls only one way
};

struct Instant {
    std::vector<const Hull*> hulls;
    std::vector<BodyScale> scales;
    std::vector<Weighting> own_weights;  ///< in each body's axes
    std::vector<Weighting> weights;      ///< in world axes

    std::vector<BodyFrame> frames;
    LinkRows rows;
    std::vector<Block> blocks;         ///< the rows' terms, weighted
    std::vector<ContactPoint> points;  ///< for each unilateral
    std::vector<PatchFrame> patches;

    /// Friction between two active bodies takes only what nothing else can. If not, it is shared like any force.
    bool spares_friction = true;
    Loads loads;
    std::vector<Twist> free;  ///< accelerations under the loads alone

    std::vector<Twist> accelerations;
    std::vector<double> forces;  ///< N for each row
    std::vector<double> shed;  ///< likewise: what a held row at its limit leaves to the others, while something slides

    /// A count of the arithmetic done, in roughly nanoseconds. Budgets use it because a clock would vary from run to
    /// run.
    mutable double effort = 0;
    double max_effort = infinity;  ///< past this the search for forces gives up, and the step is thrown away
    mutable int unsettled = 0;     ///< searches for sliding friction in this step that found no pressure to suit it
};

Instant instant_for(const Rig& rig, const State& state);

void update_frames(const Rig& rig, const State& state, Instant& now);

/// Finds the rows, blocks and points for the present frames.
void update_rows(const Rig& rig, const State& state, const Modes& modes, Instant& now);

/// Finds the patches' rows again, after their corners have changed.
void update_patch_rows(const Modes& modes, Instant& now);

/// Finds the loads and free accelerations for the present frames.
void update_loads(const Rig& rig, const State& state, Instant& now);

/// m/s²: what the loads on an active body come to, however they cancel.
double pull_on(const Rig& rig, const Instant& now, int body);

/// Raises the scales to cover the present speeds and loads.
void update_scales(const Rig& rig, Instant& now);

/// The links' rows come first, then the contacts'.
inline int link_row_count(const Instant& now) { return now.rows.first_rows.back(); }

inline bool is_two_way_link_row(const Instant& now, int row) {
    return row < link_row_count(now) && !now.rows.rows[row].one_way;
}

inline double opening_speed(const Instant& now, int row) { return freebody::opening_speed(now.rows, row, now.frames); }

/// m/s² at which a row's gap opens if the bodies have the given accelerations.
double opening_acceleration(const Instant& now, int row, std::span<const Twist> accelerations);

inline DualVec normal_at(const Unilateral& unilateral, const ContactPoint& at) {
    return unilateral.head_on == Vec3{} ? at.normal : DualVec{unilateral.head_on, {}};
}

/// The direction in which a contact's row pushes its second body.
inline Vec3 row_direction(const Instant& now, int row) { return terms_of(now.rows, row)[1].linear; }

/// Of a contact's points, or those whose index is `wanted`; none if there are none.
template <class Wanted>
std::optional<Vec3> mean_point(const Instant& now, const Contact& contact, Wanted wanted) {
    Vec3 sum;
    int count = 0;
    for (int i = contact.first_unilateral; i < contact.first_unilateral + contact.unilateral_count; ++i) {
        if (!wanted(i)) continue;
        sum += now.points[i].point.value;
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

inline Vec3 mean_point(const Instant& now, const Contact& contact) {
    return mean_point(now, contact, [](int /*point*/) { return true; }).value_or(Vec3{});
}

/// m/s: the scale of a row's speeds.
double speed_scale(const Instant& now, int row);

/// Whether a unilateral is parting too fast to be at rest.
bool is_opening(const Instant& now, const Unilateral& unilateral);

/// The lengths against which a unilateral's gap is judged.
PairScale gap_scale(const Instant& now, const Modes& modes, const Unilateral& unilateral);

/// A body's twist plus a change. Parts that cancel to rounding are made zero, so that what is held still has no drift
/// however long the step, and what moves in a plane stays in it.
Twist combined(const Instant& now, int body, const Twist& twist, const Twist& change);

/// A body's share of a vector in weighted coordinates, as a twist.
Twist unweighted(const Instant& now, int body, std::span<const double> six);

}  // namespace freebody::exact
