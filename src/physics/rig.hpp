// What both solvers work out from a model once.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "physics/collision/hull.hpp"
#include "physics/model.hpp"

namespace freebody {

/// Two bodies, the lower index first.
using BodyPair = std::array<int, 2>;

constexpr BodyPair pair_of(int a, int b) { return a < b ? BodyPair{a, b} : BodyPair{b, a}; }

struct RiggedBody {
    int hull = 0;
    double inverse_mass = 0;  ///< zero if passive
    Mat3 inverse_inertia;     ///< in its own axes; zero if it cannot rotate
    bool turns = false;       ///< active, and free to rotate
    bool grips_rope = false;  ///< as a wheel: nothing keeps it from turning, so a rope does not slip on it
    Vec3 angle_axis{0, 0, 1};
    int cavity = -1;                 ///< the hull of the inside of an open vessel
    Vec3 opening;                    ///< the way that such a vessel is open, in its own axes
    bool angle_axis_is_own = false;  ///< given in the body's axes, not the world's
};

struct Rig {
    std::shared_ptr<const Model> model;
    std::vector<Hull> hulls;  ///< bodies of one shape share one
    std::vector<RiggedBody> bodies;
    std::vector<int> moving;  ///< the active bodies
    std::vector<int> driven;  ///< the passive bodies with a prescribed motion
    std::vector<int> mobile;  ///< both of those, ascending
    std::vector<int> tracks;  ///< those that collide
    std::vector<int> thin;    ///< the particles and sticks that collide
    std::vector<int> knots;
    std::vector<int> vessels;                    ///< the bodies that are open at the top
    std::vector<int> rough_links;                ///< the rails and ropes that have friction
    std::vector<int> thrusters;                  ///< among the effectors
    bool powered = false;                        ///< a drive or a motor can do work through a contact or a link
    std::map<BodyPair, int> contact_rules;       ///< indices into the model's contacts
    std::multimap<BodyPair, int> joining_links;  ///< hinges, welds and rails, which keep their bodies from colliding
    std::vector<double> schedule;                ///< every later `from` and `until`, ascending
};

Rig rig_of(std::shared_ptr<const Model> model);

inline const Hull& hull_at(const Rig& rig, int body) { return rig.hulls[rig.bodies[body].hull]; }
inline Placed placed(const Rig& rig, Frames frames, int body) { return {hull_at(rig, body), frames[body]}; }

/// In world axes.
inline Mat3 inverse_inertia(const Rig& rig, int body, const Mat3& axes) {
    return axes * rig.bodies[body].inverse_inertia * transpose(axes);
}

/// rad/s at which a body's `angle` grows.
inline double angle_rate(const Rig& rig, int body, const BodyFrame& frame) {
    const RiggedBody& rigged = rig.bodies[body];
    return dot(frame.spin, rigged.angle_axis_is_own ? frame.axes * rigged.angle_axis : rigged.angle_axis);
}

/// The first `from` or `until` after `time`, or `infinity`.
double next_scheduled(const Rig& rig, double time);

struct PairMaterial {
    Friction friction;
    double restitution = 0;
    bool sticky = false;
    double rolling = 0;  ///< the torque against rolling, over the radius and the normal force
};

/// At a piece of a track, if that is not null.
PairMaterial material_of(const Rig& rig, const BodyPair& pair, const TrackPiece* piece = nullptr);

}  // namespace freebody
