// A scene as the solvers see it: constant, in SI units, with bodies, links and effectors known by their index.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "math/expr.hpp"
#include "math/rotation.hpp"
#include "physics/shape.hpp"
#include "physics/trigger.hpp"

namespace freebody {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// In place of a body's index: the fixed world.
inline constexpr int the_world = -1;

struct Air {
    double density = 1.2;  ///< kg/m³
    Vec3 wind;             ///< m/s
    bool resistance = false;
    bool buoyancy = false;
    bool operator==(const Air&) const = default;
};

struct World {
    Vec3 gravity{0, -9.8, 0};  ///< m/s²
    double force_scale = 1;    ///< multiplies weight and each effector's force
    double gravitation = 0;    ///< G in N·m²/kg²; 0 when bodies do not attract
    Air air;
    bool sleep = true;
    bool starts_balanced = false;  ///< bodies are first taken to the nearest stable rest
    bool operator==(const World&) const = default;
};

/// Which of a quantity and its rates a formula gives.
enum class Given : std::uint8_t { displacement, velocity, acceleration };

/// A passive body's prescribed motion, from where it is placed. Its formulas read the time from slot 0.
struct Drive {
    std::array<Expr, 3> travel;  ///< of its centre, in world axes
    Given travel_given = Given::velocity;
    Expr turn;  ///< in radians, about `axis` through its centre
    Given turn_given = Given::velocity;
    Vec3 axis{0, 0, 1};  ///< a unit vector in world axes
    bool operator==(const Drive&) const = default;
};

struct Body {
    Shape shape;
    Pose pose;                           ///< at the start, in world axes
    Vec3 velocity;                       ///< m/s
    Vec3 spin;                           ///< rad/s, in world axes
    double mass = 1;                     ///< kg; 0 for a passive body that states none
    Mat3 inertia = diagonal({1, 1, 1});  ///< kg·m², in its own axes
    bool active = true;                  ///< false for every ground and track
    bool rotates = true;
    bool collides = true;
    bool magnetic = false;
    std::optional<Friction> friction;
    std::optional<double> restitution;
    double drag = 0;                ///< coefficient
    double area = 0;                ///< m²
    std::optional<Drive> drive;     ///< only if it is passive
    std::optional<double> rolling;  ///< the coefficient of rolling resistance
    bool hollow = false;            ///< a shell or a hoop, which `inertia` has taken into account
    double wall = 0;  ///< m. If not 0, it is a vessel that is open at the top, with walls and a floor so thick
    bool operator==(const Body&) const = default;
};

/// A particle with no mass, which is wherever the forces on it balance.
inline bool is_knot(const Body& body) { return body.active && body.mass == 0; }

inline bool can_move(const Body& body) { return body.active || body.drive; }

/// A fixed body that states a friction.
inline bool is_rough_post(const Body& body) {
    return !can_move(body) && body.friction.value_or(Friction{}) != Friction{};
}

/// Overrides what two bodies' own values give for their pair.
struct ContactRule {
    std::array<int, 2> bodies{};
    std::optional<Friction> friction;
    std::optional<double> restitution;
    bool sticky = false;
    std::optional<double> rolling;
    bool operator==(const ContactRule&) const = default;
};

/// A point of a body in its own axes, or a fixed point of the world.
struct Anchor {
    int body = the_world;
    Vec3 at;
    bool operator==(const Anchor&) const = default;
};

/// In place of a trigger's index.
inline constexpr int no_trigger = -1;

/// Exists for from ≤ t < until. Where a trigger stands for one of those, the time is `infinity` until it fires.
struct Lifetime {
    double from = 0;          ///< s
    double until = infinity;  ///< s
    int from_trigger = no_trigger;
    int until_trigger = no_trigger;  ///< watched from `from` on
    bool operator==(const Lifetime&) const = default;
};

constexpr bool exists_at(const Lifetime& life, double time) { return life.from <= time && time < life.until; }

// A link with no `length` takes the one that it has when it comes to exist.

struct Spring {
    std::array<Anchor, 2> ends;
    double stiffness = 0;          ///< N/m
    std::optional<double> length;  ///< m, at rest
    double damping = 0;            ///< N·s/m
    bool pushes = true;            ///< if not, it goes slack, as a bungee cord does
    bool operator==(const Spring&) const = default;
};

struct Rod {
    std::array<Anchor, 2> ends;
    std::optional<double> length;  ///< m
    bool operator==(const Rod&) const = default;
};

/// An ideal pulley at `anchor`; or, if `wheel`, the cylinder `anchor.body` itself.
struct Pulley {
    Anchor anchor;
    bool wheel = false;
    bool operator==(const Pulley&) const = default;
};

/// An end of a rope that is wound round its anchor, about its body's z axis.
struct Spool {
    double radius = 1;              ///< m
    double wound = infinity;        ///< m of rope on it when the rope comes to exist
    std::optional<bool> clockwise;  ///< the way it turns to pay out; if none, whichever squares the rope with gravity
    bool operator==(const Spool&) const = default;
};

struct Rope {
    std::array<Anchor, 2> ends;
    std::optional<double> length;  ///< m
    std::vector<Pulley> over;
    std::array<std::optional<Spool>, 2> spools;  ///< for each end
    Friction friction;                           ///< on each wheel that cannot turn
    int turns = 0;                               ///< whole ones, that it starts with round each wheel
    bool operator==(const Rope&) const = default;
};

/// Turns a hinge's first body against its second. Its formula reads the time from slot 0.
struct Motor {
    Expr setting;  ///< rad/s if it `sets_speed`, W if it `sets_power`, else N·m
    bool sets_speed = false;
    double max_torque = infinity;  ///< N·m with which it can keep its speed or its power
    bool sets_power = false;
    bool operator==(const Motor&) const = default;
};

struct Hinge {
    std::array<int, 2> bodies{0, the_world};  ///< only the second may be the world
    Vec3 at;                                  ///< in world axes at the start
    Vec3 axis{0, 0, 1};                       ///< a unit vector, likewise
    double friction = 0;                      ///< N·m
    std::optional<Motor> motor;
    // Angles are of the first body against the second, from where they are when it comes to exist.
    double stiffness = 0;    ///< N·m/rad
    double damping = 0;      ///< N·m·s/rad
    double min = -infinity;  ///< rad
    double max = infinity;   ///< rad
    bool operator==(const Hinge&) const = default;
};

struct Weld {
    std::array<int, 2> bodies{0, the_world};  ///< only the second may be the world
    bool operator==(const Weld&) const = default;
};

struct Rail {
    int body = 0;
    Vec3 direction{1, 0, 0};     ///< a unit vector in world axes at the start
    int along = the_world;       ///< the body in which its line is fixed
    std::optional<Expr> motion;  ///< m moved along the line, with the time in slot 0
    Friction friction;
    bool operator==(const Rail&) const = default;
};

/// A hinge, as a gear needs it.
struct Shaft {
    std::array<int, 2> bodies{0, the_world};
    Vec3 at;             ///< in the first body's axes
    Vec3 axis{0, 0, 1};  ///< likewise
    bool operator==(const Shaft&) const = default;
};

/// Keeps the second shaft's spin at `ratio` times the first's.
struct Gear {
    std::array<Shaft, 2> shafts;
    double ratio = -1;
    bool operator==(const Gear&) const = default;
};

/// Upright pistons on one weightless liquid.
struct Hydraulic {
    std::vector<int> bodies;
    std::vector<double> areas;  ///< m², one for each
    bool operator==(const Hydraulic&) const = default;
};

using LinkKind = std::variant<Spring, Rod, Rope, Hinge, Weld, Rail, Gear, Hydraulic>;

struct Link {
    LinkKind kind;
    Lifetime life;
    bool operator==(const Link&) const = default;
};

struct Region {
    Pose pose;
    Vec3 size{1, 1, 1};  ///< m, full edge lengths
    bool operator==(const Region&) const = default;
};

/// Something of the motion that a formula reads. The formula has the time in slot 0, and these from slot 1 on.
struct Observed {
    enum class Of : std::uint8_t { position, velocity, spin, angle, length };

    Of of = Of::position;
    int subject = 0;  ///< a body; for a length, a link
    int axis = -1;    ///< 0, 1 or 2; else the vector's size
    bool operator==(const Observed&) const = default;
};

struct Push {
    int body = 0;
    std::array<Expr, 3> force;   ///< N
    std::array<Expr, 3> torque;  ///< N·m
    std::array<Expr, 3> at;      ///< m, in the body's axes; of the time alone
    std::vector<Observed> observed;
    bool in_body_axes = false;  ///< the force and the torque are; else they are in the world's
    bool operator==(const Push&) const = default;
};

/// Each body whose place it reads feels minus its gradient.
struct Potential {
    Expr energy;                     ///< J
    std::vector<Observed> observed;  ///< components of positions only
    bool operator==(const Potential&) const = default;
};

/// Throws out an active body's mass, evenly from all through it.
struct Thruster {
    int body = 0;
    double rate = 0;  ///< kg/s
    Vec3 exhaust;     ///< m/s relative to the body, in its axes
    double fuel = 0;  ///< kg
    Vec3 at;          ///< m, in its axes
    bool operator==(const Thruster&) const = default;
};

/// Air moving along a region's +x. Acts on bodies whose centre is inside.
struct Fan {
    Region region;
    double speed = 10;    ///< m/s
    bool steady = false;  ///< ignore the body's own velocity
    bool operator==(const Fan&) const = default;
};

struct Magnet {
    Vec3 position;
    double strength = 1;  ///< N at 1 m; negative repels
    double falloff = 2;
    double core = 0.05;  ///< m
    bool operator==(const Magnet&) const = default;
};

/// A sprung plate facing its +y.
struct Pad {
    Pose pose;
    double size_x = 1;        ///< m
    double size_z = 1;        ///< m
    double stiffness = 1000;  ///< N/m
    double damping = 0;       ///< N·s/m
    bool operator==(const Pad&) const = default;
};

/// An upright box of liquid.
struct Fluid {
    Vec3 position;
    Vec3 size{1, 1, 1};     ///< m
    double density = 1000;  ///< kg/m³
    bool resistance = true;
    bool round = false;  ///< an upright cylinder instead; its size is then the same along x and z
    bool operator==(const Fluid&) const = default;
};

/// An upright box of liquid, open at the top, that drains through a hole in its +x wall. Heights are above its bottom.
struct Tank {
    Vec3 position;           ///< of the box's centre
    Vec3 size{1, 1, 1};      ///< m
    double density = 1000;   ///< kg/m³
    double level = 1;        ///< m, at first
    double hole_height = 0;  ///< m
    double hole_radius = 0;  ///< m
    double opens = 0;        ///< s
    bool refilled = false;   ///< its level stays
    double floor = 0;        ///< m: the y at which the jet lands
    double mass = 0;         ///< kg, when it is empty
    bool on_scale = false;
    bool operator==(const Tank&) const = default;
};

struct PipeSection {
    double radius = 1;  ///< m
    double length = 1;  ///< m
    double height = 0;  ///< m along the pipe's y
    double pump = 0;    ///< Pa gained at its start
    bool operator==(const PipeSection&) const = default;
};

/// Steady flow along its +x, through straight sections that tapers join.
struct Pipe {
    Pose pose;  ///< of the inlet's centre
    std::vector<PipeSection> sections;
    double flow = 0;        ///< m³/s
    double pressure = 0;    ///< Pa above the atmosphere's, in the first section
    double density = 1000;  ///< kg/m³
    double viscosity = 0;   ///< Pa·s
    bool operator==(const Pipe&) const = default;
};

/// An upright tube, with a second liquid on top of the first.
struct Arm {
    double radius = 1;      ///< m
    double poured = 0;      ///< m: the height of the second liquid's column
    double density = 1000;  ///< kg/m³, of that
    double pressure = 0;    ///< Pa above the atmosphere's, of the gas over it
    bool operator==(const Arm&) const = default;
};

/// Arms that are joined at the bottom, with the liquid in them at rest.
struct UTube {
    Vec3 position;  ///< of the middle of its bottom
    std::vector<Arm> arms;
    double level = 1;       ///< m: where the first liquid would stand alone
    double density = 1000;  ///< kg/m³, of that
    bool operator==(const UTube&) const = default;
};

/// A point of a body whose motion is read. It does nothing to the body.
struct Marker {
    int body = 0;
    Vec3 at;  ///< m, in its axes
    bool operator==(const Marker&) const = default;
};

using EffectorKind = std::variant<Push, Potential, Thruster, Fan, Magnet, Pad, Fluid, Tank, Pipe, UTube, Marker>;

struct Effector {
    EffectorKind kind;
    Lifetime life;
    bool operator==(const Effector&) const = default;
};

struct Model {
    World world;
    std::vector<Body> bodies;
    std::vector<ContactRule> contacts;
    std::vector<Link> links;
    std::vector<Effector> effectors;
    std::vector<Trigger> triggers;
    bool operator==(const Model&) const = default;
};

/// Of a rail or a rope; none for any other link.
inline Friction friction_of(const Link& link) {
    if (const auto* rail = std::get_if<Rail>(&link.kind)) return rail->friction;
    const auto* rope = std::get_if<Rope>(&link.kind);
    return rope != nullptr ? rope->friction : Friction{};
}

}  // namespace freebody
