// Ideal liquid, by continuity and Bernoulli's equation: a tank that drains, a pipe, and the pressure at a point.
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

/// None outside every fluid, tank and pipe; where several overlap, the last. The snapshot needs Detail::links.
std::optional<double> pressure_at(const Model& model, const Snapshot& now, const Vec3& point);

}  // namespace freebody
