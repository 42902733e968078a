// Liquid by continuity and Bernoulli's equation: a tank that drains, a pipe, a U-tube, and the pressure at a point.
// Pressures are gauge: pascals above the atmosphere's.
#pragma once

#include <optional>

#include "physics/model.hpp"
#include "physics/snapshot.hpp"

namespace freebody {

inline constexpr double atmosphere = 101'325;  ///< Pa

struct TankFlow {
    double level = 0;     ///< m above the bottom
    double speed = 0;     ///< m/s of the jet
    double flow = 0;      ///< m³/s
    double flight = 0;    ///< s that the jet takes to reach the floor
    double range = 0;     ///< m from the wall to where it lands
    double volume = 0;    ///< m³ in the tank
    double pressure = 0;  ///< at the bottom
};

/// The hole's area over the surface's, which is the surface's speed over the jet's.
double narrowing(const Tank& tank);

/// m/s, through an open hole.
double jet_speed(const World& world, const Tank& tank, double level);

/// For a tank that came to exist at `since`, and has had no body in it.
TankFlow flow_of(const World& world, const Tank& tank, double since, double time);

TankFlow flow_of(const World& world, const Tank& tank, const EffectorReading& reading);

/// s at which the level reaches the hole with no body in it, or `infinity`.
double drained_at(const World& world, const Tank& tank, double since);

Fluid liquid_in(const Tank& tank, double level);

/// A cut across a pipe.
struct PipeCut {
    Vec3 centre;          ///< in world axes
    double radius = 0;    ///< m
    double area = 0;      ///< m²
    double speed = 0;     ///< m/s
    double pressure = 0;  ///< at the centre
};

/// m along the pipe's x from its inlet to the middle of a section. Between each two there is a taper.
double middle_of(const Pipe& pipe, int section);

/// m from inlet to outlet.
double length_of(const Pipe& pipe);

/// At a distance along the pipe's x from its inlet.
PipeCut cut_at(const World& world, const Pipe& pipe, double distance);

/// Pa that viscosity takes over the whole of a section, by Poiseuille's law. The tapers take none.
double loss_in(const Pipe& pipe, int section);

/// m above the bottom, to which a U-tube's first liquid stands in each arm. It is negative where that is pushed out.
std::vector<double> levels_in(const World& world, const UTube& tube);

/// Pa at its bottom.
double bottom_pressure(const World& world, const UTube& tube);

/// Of the foot of an arm. They stand in a row along x.
Vec3 foot_of(const UTube& tube, int arm);

/// N with which a tank presses on what it stands on, with all that rests on its floor. The snapshot needs
/// Detail::forces.
double weight_of_tank(const Model& model, const Snapshot& now, int effector);

/// None outside every fluid, tank, pipe and U-tube; where several overlap, the last. The snapshot needs Detail::links.
std::optional<double> pressure_at(const Model& model, const Snapshot& now, const Vec3& point);

/// m of a body's lowest point under the surface of a fluid or a tank; 0 if it is in none. The snapshot needs
/// Detail::links.
double draft_of(const Model& model, const Snapshot& now, int body);

}  // namespace freebody
