// The pull of bodies on each other. They attract as points, but for a passive sphere, which another may be inside.
#pragma once

#include "physics/forces/loads.hpp"

namespace freebody {

void add_gravitation(const Rig& rig, const State& state, Frames frames, Loads& loads);

/// J, of all pairs that are not wholly fixed.
double binding_energy(const Rig& rig, const State& state, Frames frames);

/// m from a body's centre within which its pull is not that of a point; 0 for all but a passive sphere.
double attracting_radius(const Body& body);

/// 1/m: minus the potential of a body at a distance from its centre, for G·m = 1.
double well_depth(const Body& attractor, double distance);

/// 1/m²: its field there, likewise.
double field_strength(const Body& attractor, double distance);

}  // namespace freebody
