// The forces that follow from positions, velocities and time alone: all but those of contacts and rigid links.
#pragma once

#include <cstdint>
#include <vector>

#include "physics/state.hpp"

namespace freebody {

struct Load {
    Vec3 force;        ///< N
    Vec3 torque;       ///< N·m about the centre
    double gross = 0;  ///< N: the forces' sizes added up, which sets the scale of rounding in their sum
    /// Of the air's drag, the part that fans and liquid have not replaced.
    double share_of_air = 1;
    double share_dry = 1;   ///< the part of its volume that is not in resisting liquid
    double wet_volume = 0;  ///< m³ in any liquid
    Vec3 wet_moment;        ///< m⁴: that times its centre's place, from the body's
    bool ramping = false;   ///< a push on it is changing, and may have left a corner too lately to show it yet
};

struct Loads {
    std::vector<Load> bodies;
    double heating = 0;                    ///< W going to thermal energy
    double power = 0;                      ///< W of work by pushes, fans, wind, magnets, buoyancy, motors and drives
    std::vector<Force>* record = nullptr;  ///< if set, each force is also added here
    std::vector<double> draining;          ///< for each effector, the m/s at which EffectorState::lost grows
    std::vector<int> springs_left_out;     ///< ascending: links whose forces the solver finds for itself
};

/// Weight, gravitation, and the springs of `state`.
void add_gravity_and_springs(const Rig& rig, const State& state, Frames frames, Loads& loads);

/// Its drag and its buoyancy. After the effectors, which may replace some of it.
void add_air_loads(const Rig& rig, Frames frames, Loads& loads);

/// Where a force's work goes in the ledger.
enum class Account : std::uint8_t { potential, thermal, work };

struct Applied {
    int body = 0;
    Cause cause = Cause::effector;
    int source = -1;
    Account account = Account::work;
    Vec3 force;
    Vec3 arm;     ///< from the body's centre to where it acts
    Vec3 couple;  ///< a pure torque besides
};

void apply(const Applied& applied, Frames frames, Loads& loads);

/// ½ · density · drag · area · |u| · u, for a fluid that passes a body at `u`.
inline Vec3 drag_force(const Body& body, double density, const Vec3& u) {
    return density * body.drag * body.area * length(u) / 2 * u;
}

double potential_energy(const Rig& rig, const State& state, Frames frames);
double kinetic_energy(const Rig& rig, const State& state, Frames frames);

/// J/kg of weight and gravitation, where a body is.
double gravitational_potential(const Rig& rig, const State& state, Frames frames, int body);

inline double mechanical_energy(const Rig& rig, const State& state, Frames frames) {
    return kinetic_energy(rig, state, frames) + potential_energy(rig, state, frames);
}

}  // namespace freebody
