// All that can be read from a run at one instant.
#pragma once

#include <cstdint>
#include <vector>

#include "math/rotation.hpp"
#include "physics/report.hpp"

namespace freebody {

struct BodyState {
    Pose pose;
    Vec3 velocity;          ///< m/s
    Vec3 spin;              ///< rad/s, in world axes
    double angle = 0;       ///< rad turned since the start, about its first hinge's axis, else z
    double mass_share = 1;  ///< of its mass and inertia, that thrusters have left it; kept up only in a snapshot
    bool operator==(const BodyState&) const = default;
};

/// `hand` is the user's, in a throw: it gives impulses, never a force. `drive` is whatever gives a body its
/// prescribed motion. `buoyancy` is the air's.
enum class Cause : std::uint8_t { weight, normal, friction, drag, gravitation, link, effector, hand, drive, buoyancy };

/// One force on one body. Several may share a body, cause and source; they add.
struct Force {
    int body = 0;
    Cause cause = Cause::weight;
    int source = -1;  ///< the other body for normal, friction and gravitation; else the link's or effector's index
    Vec3 force;       ///< N
    Vec3 torque;      ///< N·m about the body's centre, the force's own moment included
    Vec3 point;       ///< where it acts
};

/// What one cause has done to one body since the start.
struct Total {
    int body = 0;
    Cause cause = Cause::weight;
    int source = -1;       ///< as in Force
    Vec3 impulse;          ///< N·s
    Vec3 angular_impulse;  ///< N·m·s about the origin
    double work = 0;       ///< J
};

/// Of a hinge's first body, about the axis, against its second.
struct HingeReading {
    double spin = 0;             ///< rad/s
    double motor_torque = 0;     ///< N·m; only with Detail::forces
    double friction_torque = 0;  ///< likewise
};

struct LinkReading {
    bool exists = false;
    double tension = 0;      ///< N at the first end; only with Detail::forces
    double length = 0;       ///< m, end to end along its path
    double rest_length = 0;  ///< m: a spring's at rest, a rod's, a rope's when taut
    /// A spring's, rod's or rope's points from end to end, arcs round wheels included; a hinge's point, then that plus
    /// its axis; a rail's origin, then that plus its direction; a weld's two centres; a gear's two hinges; where each
    /// piston began.
    std::vector<Vec3> path;
    HingeReading hinge;
    double energy = 0;    ///< J in a spring, or in a hinge's
    double pressure = 0;  ///< Pa under pistons; only with Detail::forces
    double friction = 0;  ///< N along a rail; likewise
    double normal = 0;    ///< N across it; likewise
};

struct EffectorReading {
    bool exists = false;
    double level = 0;   ///< m: a tank's, above its bottom
    double depth = 0;   ///< m: the level that its liquid would have alone; how far a pad is pressed in
    double speed = 0;   ///< m/s of its jet
    double energy = 0;  ///< J of a potential, or in a pad
    double burn = 0;    ///< kg/s that a thruster throws
};

/// Joules.
struct Energy {
    double kinetic = 0;
    double potential = 0;
    double thermal = 0;
    double work = 0;
    double error = 0;  ///< the change in kinetic + potential + thermal − work
};

/// How much of a snapshot to work out; each level includes the ones before.
enum class Detail : std::uint8_t {
    motion,  ///< time, bodies, collisions, exact, fallbacks
    links,   ///< also links (but not tension), effectors and energy
    forces,  ///< also forces, accelerations and tensions
    totals,  ///< also totals and distances, if the simulation keeps them
};

struct Snapshot {
    double time = 0;                ///< s
    std::vector<BodyState> bodies;  ///< one for each of the model's
    std::int64_t collisions = 0;    ///< impacts so far
    bool exact = true;              ///< every step so far was the exact solver's
    /// For each body, why it first left the exact solver; `exact` if it has not. Empty if no solver has run.
    std::vector<Solver> fallbacks;
    std::vector<LinkReading> links;          ///< one for each of the model's
    std::vector<EffectorReading> effectors;  ///< likewise
    Energy energy;
    std::vector<Force> forces;        ///< a fixed or massless body has only those of contacts, links and gravitation
    std::vector<Vec3> accelerations;  ///< m/s², one for each body
    std::vector<Vec3> angular_accelerations;  ///< rad/s², likewise
    std::vector<Total> totals;
    std::vector<double> distances;  ///< m, one for each body
    std::vector<double> signals;    ///< the values of those that the simulation carries, at every level of detail
};

}  // namespace freebody
