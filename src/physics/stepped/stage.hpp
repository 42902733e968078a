// All that the stepped solver keeps from one step to the next, as plain data that its parts share.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "physics/collision/feature.hpp"
#include "physics/forces/loads.hpp"
#include "physics/links/links.hpp"
#include "physics/stepped/impulses.hpp"
#include "physics/stepped/limit_ellipsoid.hpp"
#include "physics/stepped/tuning.hpp"

namespace freebody::stepped {

inline constexpr int no_group = -1;

struct SteppedBody {
    double length_scale =
        infinity;      ///< m: its characteristic length, the geometric mean of its least and longest dimensions
    double sweep = 0;  ///< m that its outline can move for each radian that it turns
    bool driven = false;
    bool isotropic = false;  ///< its inertia is the same about every axis

    double pull = 0;         ///< m/s²: the scale of the loads on it
    Motion change;           ///< per second, over the latest step
    Vec3 gyroscopic;         ///< rad/s² at which its spin changes with no torque
    Motion moved;            ///< m and rad, in the latest step
    double aabb_margin = 0;  ///< m that it may yet move before the list of pairs is out of date

    bool awake = false;    ///< never true of a passive body
    int group = no_group;  ///< asleep: the bodies that wake together share one
    double calm_for = 0;   ///< s
    Load calm_load;        ///< as it was when the calm began

    double relief_credit = max_relief_credit;  ///< sweeps, for the island whose first body it is
};

/// What a contact point and a link's row have in common.
struct ConstraintState {
    double gap = 0;                  ///< m
    double bias = 0;                 ///< m/s²: the gap's second derivative if no force acted
    double warm_force = 0;           ///< N: where the next solve starts from
    std::array<double, 2> forces{};  ///< N at the latest step's beginning and end
    bool arriving = false;           ///< closing fast, so that an impact will stop it, not a force
    double relieved = 0;             ///< of a link's row: N, when its island's self-stress was last taken out
    double projected = 0;            ///< of a link's row in a crowd: N·s with which the last step ended, at this place
};

/// A point's part of its face's friction and rolling resistance, on the second body.
struct Rubbing {
    Vec3 force;   ///< N
    Vec3 couple;  ///< N·m
};

struct Point {
    Feature feature;
    Friction friction;  ///< its pair's, or its piece of track's
    Vec3 position;
    Vec3 normal;        ///< from the pair's first body to its second
    Vec3 first_normal;  ///< as it was at the latest step's beginning
    Vec3 drift;         ///< m/s²: like `bias`, for the second body's material relative to the first's
    ConstraintState constraint;
    Rubbing warm_friction;
    std::array<Rubbing, 2> frictions;  ///< at the latest step's beginning and end
    bool gripping = false;             ///< its friction was within its limit

    double share = 0;       ///< of its face's normal force, in the solve at hand
    Vec3 load_offset;       ///< m to where the forces that it has inherited acted
    Slip strain;            ///< the slip that goes with its face's latest friction, as large as that is near its limit
    bool strained = false;  ///< nothing has struck it since
};

inline bool is_rough(const Point& point) { return point.friction.static_coefficient > 0; }

/// After its bodies' velocities have jumped.
inline void forget_grip(Point& point) { point.gripping = point.strained = false; }

/// How near counts as touching, and how slow as resting.
struct Margins {
    double slop = 0;    ///< m
    double gentle = 0;  ///< m/s
};

/// Two bodies that are near each other.
struct Pair {
    BodyPair bodies{};
    PairMaterial material;
    double length_scale = 0;  ///< m: the smaller body's
    Margins margins;
    std::vector<Point> points;

    // As it was last examined:
    Vec3 normal;
    double distance = -infinity;  ///< m, at least
    double reach = 0;             ///< m: points with a wider gap were left out
    double moved = 0;             ///< m, at most, since then
    bool makeshift = false;       ///< no true point was as near as `distance`
    bool stale = true;            ///< its points no longer describe it

    Vec3 relieved;  ///< N in all, when its island's self-stress was last taken out
    bool touching = false;
    bool sliding = false;
    bool struck = false;  ///< by an impact at this step's beginning
};

inline bool is_pressed(const Pair& pair) {
    return std::any_of(pair.points.begin(), pair.points.end(),
                       [](const Point& point) { return point.constraint.warm_force > 0; });
}

/// Awake bodies that can push each other in this step, with the pairs and link rows by which they can.
struct Island {
    std::vector<int> bodies;
    std::vector<int> pairs;
    std::vector<int> link_rows;
    int row_count = 0;
    bool rough = false;  ///< in this step something landed, or a solve fell short
    double loss = 0;     ///< J that all but friction took in this step
};

/// One row of a spring that is too stiff to follow. It is a rod that yields: the stretch comes from the force, and the
/// bodies are kept to it. Taken from their positions, the least error in it would hold a great energy.
struct SpringRow {
    int link = 0;
    bool pinned = false;                ///< one of three, for a spring of no length
    double stiffness = 0;               ///< N/m
    double damping = 0;                 ///< N·s/m
    std::array<double, 2> stretches{};  ///< m at the latest step's beginning and end
};

struct Stage {
    std::shared_ptr<const Rig> softened;  ///< if set, it stands in for the rig that the solver is given
    Tuning tuning;
    State state;
    std::vector<BodyFrame> frames;  ///< within a step these lead, and the state's bodies follow
    std::vector<SteppedBody> bodies;
    std::vector<Mobility> mobilities;
    Loads loads;

    std::vector<Pair> pairs;  ///< ascending
    bool pairs_stale = true;

    LinkRows link_rows;
    std::vector<ConstraintState> link_constraints;  ///< one for each row
    std::vector<SpringRow> spring_rows;             ///< the last of the link rows
    bool links_changed = true;                      ///< the velocities may not suit them

    std::vector<Island> islands;
    int row_count = 0;   ///< in all the islands
    double savings = 0;  ///< rows that may be visited beyond a step's allowance

    /// J. Forces that fall short of a solution can give energy back. That is an error, and takes no heat away.
    double unbooked_heat = 0;

    double debt = 0;                ///< steps taken beyond a million for each second
    double switch_time = infinity;  ///< s: when something next switches, as the latest step foresaw
    bool cut = false;               ///< the state may have been changed from outside
};

inline bool is_awake(const Stage& stage, const Pair& pair) {
    return stage.bodies[pair.bodies[0]].awake || stage.bodies[pair.bodies[1]].awake;
}

/// m/s: a slower slip is the solver's noise.
inline double min_slip(const Stage& stage, const Pair& pair) {
    return 100 * stage.tuning.tolerance * pair.margins.gentle;
}

/// Which of the spring rows a link row is; negative if it is rigid.
inline int spring_index(const Stage& stage, int row) { return row - stage.link_rows.first_rows.back(); }

/// Of the second body's material at a point, relative to the first's.
inline Vec3 relative_velocity(const Stage& stage, const Pair& pair, const Vec3& position) {
    return velocity_at(stage.frames[pair.bodies[1]], position) - velocity_at(stage.frames[pair.bodies[0]], position);
}

inline double opening_speed(const Stage& stage, const Pair& pair, const Point& point) {
    return dot(point.normal, relative_velocity(stage, pair, point.position));
}

/// Where a body would be after some seconds, if it kept its spin and gained speed as in the latest step.
inline BodyFrame frame_ahead(const Stage& stage, int body, double duration) {
    BodyFrame frame = stage.frames[body];
    frame.position += duration * (frame.velocity + duration / 2 * stage.bodies[body].change.velocity);
    frame.axes = to_matrix(rotation_by(duration * frame.spin)) * frame.axes;
    return frame;
}

/// 1/kg, at most, for a force at some distance from a body's centre.
inline double give_at(const Rig& rig, int body, double arm) {
    const Mat3& turning = rig.bodies[body].inverse_inertia;
    return rig.bodies[body].inverse_mass + square(arm) * std::max({turning.x.x, turning.y.y, turning.z.z});
}

/// A limit on a step's length, and the body that set it.
struct StepLimit {
    double step = infinity;  ///< s
    int body = the_world;
};

inline void limit(double step, int body, StepLimit& step_limit) {
    if (step < step_limit.step) step_limit = {step, body};
}

}  // namespace freebody::stepped
