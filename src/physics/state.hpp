// What changes as a model runs, whichever solver runs it. It is all that one solver hands to the other.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "physics/frame.hpp"
#include "physics/report.hpp"
#include "physics/rig.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

/// A set of axes fixed in each of two bodies, which coincide while the joint holds. A hinge turns about their z, and a
/// rail slides along it.
struct Joint {
    std::array<int, 2> bodies{0, the_world};
    std::array<Pose, 2> mounts;
};

/// A leg of a rope that has been drawn in to nothing: its two stations are held together, and can part only along it.
struct Berth {
    Vec3 direction;               ///< of the leg as it closed
    std::array<Vec3, 2> offsets;  ///< from a wheel's centre to where the rope met it; zero for a point
};

/// How a rope lies to one of its pulleys.
struct Wrap {
    /// +1 if the rope goes anticlockwise about a wheel's z, or would on meeting it; else −1. It is 0 while the rope is
    /// off the wheel and not abreast of it.
    double side = 1;
    double angle = 0;  ///< rad of rope on the wheel, counting whole turns, when it was last noted
    double shift = 0;  ///< m along the wheel's z, from its centre to where the rope lies
};

struct RopeState {
    /// m of rope, not counting what lies on wheels, in each stretch between wheels that grip it. Each has its own
    /// tension.
    std::vector<double> spans;
    std::vector<Wrap> wraps;                  ///< for each pulley
    std::vector<int> seated;                  ///< ascending: the pulleys that it is on now
    std::vector<std::optional<Berth>> docks;  ///< for each leg
    /// For each spool that can run out: m round its rim from the side that faces the rope to the knot, counting whole
    /// turns, and positive anticlockwise.
    std::vector<double> windings;
    std::array<double, 2> spool_sides{1, 1};  ///< like Wrap::side, as it was laid
};

/// A hinge's friction, or a motor of limited torque, holds its speed or else gives its whole torque one way.
/// It is idle only while an event is being resolved.
enum class Grip : std::uint8_t { holds, drives_forward, drives_back, idle };

/// A place where a link has Coulomb friction: a rail, or a post that a rope passes.
struct Rub {
    Grip grip = Grip::holds;
    double pressing = infinity;  ///< N, as it was last found. Its friction is at most a coefficient times this
    bool kinetic = false;        ///< a stepped solver has found it slipping
};

struct LinkState {
    bool exists = false;
    double length = 0;  ///< m: a spring's at rest, a rod's, a rope's
    Joint joint;
    RopeState rope;
    std::array<Grip, 2> grips{};  ///< of a hinge's friction, then its motor; the stepped solver leaves both holding
    /// rad that a hinge with a spring or a stop has turned. It is integrated, and serves only to count whole turns.
    std::optional<double> turned;
    double origin = 0;      ///< m: what a rail's motion came to when it began
    std::vector<Rub> rubs;  ///< a rail's one, or one for each of a rope's pulleys; none if it is smooth
    std::vector<std::array<Pose, 2>> seats;  ///< for each piston, the mounts of its joint with the world
};

/// Makes all of its friction hold, as it is before a solver has tried it.
inline void hold_all(LinkState& link) {
    link.grips = {};
    link.rubs.assign(link.rubs.size(), {});
}

/// Sticky bodies that have met. The joint's z is the normal at which they did, from the first to the second.
struct Bond {
    Joint joint;
};

/// Where a body is, for a fan or a pad. In a liquid, an open vessel that is swamped is `inside`.
enum class Zone : std::uint8_t { outside, above, inside };

struct EffectorState {
    bool exists = false;
    std::vector<Zone> zones;  ///< for each body, if it is a fan or a pad, or a liquid and there are open vessels
    double since = 0;         ///< s
    double lost = 0;          ///< m of a tank's level: what it has drained or spilt only because of the bodies in it
    bool burning = false;     ///< a thruster has fuel left
};

/// A stretch of time in which every formula of the time is smooth: none passes a corner of min, max or abs.
struct Piece {
    double inside = 0;  ///< s: a time well within it, which settles the side of each corner
    double until = 0;   ///< s
};

/// Joules.
struct Ledger {
    double initial = 0;  ///< kinetic + potential at the start
    double thermal = 0;
    double work = 0;
};

struct State {
    double time = 0;
    std::vector<BodyState> bodies;
    std::vector<LinkState> links;
    std::vector<EffectorState> effectors;
    std::vector<Bond> bonds;
    std::vector<BodyPair> touching;      ///< ascending: the pairs that have met and not parted
    std::vector<BodyPair> passing;       ///< ascending: the pairs that go through each other until they are clear
    std::map<BodyPair, Riding> ridings;  ///< of bodies and the tracks that they have been near
    Ledger ledger;
    std::int64_t collisions = 0;
    bool exact = true;
    Piece piece;
    std::vector<double> fired;                  ///< s, for each trigger; `infinity` until it has
    std::optional<std::vector<Total>> impacts;  ///< what all impacts so far have done, if that is kept
};

/// The bodies as the model places them, with the links and effectors of t = 0 and an empty ledger.
State state_as_written(const Rig& rig);

/// With the times at which its triggers have fired put in.
Lifetime lived(const Lifetime& life, const State& state);

/// Of a body's mass and inertia, the share that its thrusters have not thrown out.
double mass_share_left(const Rig& rig, const State& state, int body);

inline double mass_share(const Rig& rig, const State& state, int body) {
    return rig.thrusters.empty() ? 1 : mass_share_left(rig, state, body);
}

/// kg.
inline double mass_of(const Rig& rig, const State& state, int body) {
    return mass_share(rig, state, body) * rig.model->bodies[body].mass;
}

/// The first time after the state's at which something is known to switch, or `infinity`.
double next_switch(const Rig& rig, const State& state);

/// One of a pair, as the other meets it.
inline Placed placed(const Rig& rig, const State& state, const BodyPair& pair, int side, const BodyFrame& frame) {
    const auto found = state.ridings.find(pair);
    return {hull_at(rig, pair[side]), frame, found == state.ridings.end() ? Riding{} : found->second, !state.exact};
}

inline Placed placed(const Rig& rig, const State& state, const BodyPair& pair, int side, Frames frames) {
    return placed(rig, state, pair, side, frames[pair[side]]);
}

bool is_passing(const State& state, const BodyPair& pair);

/// Whether a pair of bodies that both collide is free to: not hinged, welded, stuck together or passing.
bool can_collide(const Rig& rig, const State& state, const BodyPair& pair);

/// Brings links and effectors into and out of existence, and bodies into and out of fans and pads, as `state.time` and
/// the poses require, and drives past their corners. Stored energy that comes or goes is booked as work.
void update_switches(const Rig& rig, State& state);

/// Gives an active body its new velocity. The energy is booked as work.
void apply_throw(const Rig& rig, const Throw& thrown, State& state);

/// Sticks a pair together where they are.
void add_bond(State& state, const BodyPair& pair, const Vec3& point, const Vec3& normal);

}  // namespace freebody
