// The effectors of a model taken together. Each kind has its own file, with the functions declared at the foot of this.
#pragma once

#include <vector>

#include "physics/forces/loads.hpp"

namespace freebody {

void add_effector_loads(const Rig& rig, const State& state, Frames frames, Loads& loads);

/// J stored in pads and potentials.
double effector_energy(const Rig& rig, const State& state, Frames frames);

void read_effectors(const Rig& rig, const State& state, Frames frames, std::vector<EffectorReading>& readings);

/// Part of `update_switches`.
void update_effectors(const Rig& rig, Frames frames, State& state);

/// A body's signed distance from a surface at which a force on it starts, ends or changes its law.
struct Boundary {
    int body = 0;
    double distance = 0;  ///< m
};

/// Always the same ones, in the same order, while the same effectors and links exist.
void add_boundaries(const Rig& rig, const State& state, Frames frames, std::vector<Boundary>& boundaries);

/// What one effector sees.
struct Scope {
    const Rig& rig;
    const State& state;
    Frames frames;
    int index = 0;
    const EffectorState& now;
};

void add_loads(const Push& push, const Scope& scope, Loads& loads);

void add_loads(const Potential& potential, const Scope& scope, Loads& loads);
/// J, before the world's force scale.
double stored_energy(const Potential& potential, const Scope& scope);

void add_loads(const Thruster& thruster, const Scope& scope, Loads& loads);
/// s, given its lifetime as it is lived.
double burnout_time(const Thruster& thruster, const Lifetime& life);

void add_loads(const Fan& fan, const Scope& scope, Loads& loads);
void add_boundaries(const Fan& fan, const Scope& scope, std::vector<Boundary>& boundaries);
Zone zone_of(const Fan& fan, const Vec3& centre);

void add_loads(const Magnet& magnet, const Scope& scope, Loads& loads);
void add_boundaries(const Magnet& magnet, const Scope& scope, std::vector<Boundary>& boundaries);

/// m over which a magnet's pull on a body changes much, and which one step must not span.
double field_scale(const Magnet& magnet, const Vec3& centre, double body_size);

void add_loads(const Pad& pad, const Scope& scope, Loads& loads);
void add_boundaries(const Pad& pad, const Scope& scope, std::vector<Boundary>& boundaries);
/// `before` is none when the pad has just come to exist.
Zone zone_of(const Pad& pad, const Placed& body, std::optional<Zone> before);
/// J that the pad stores if the body is pressing it, before the world's force scale.
double compression(const Pad& pad, const Placed& body);  ///< m
double stored_energy(const Pad& pad, const Placed& body);

void add_loads(const Fluid& fluid, const Scope& scope, Loads& loads);
void add_boundaries(const Fluid& fluid, const Scope& scope, std::vector<Boundary>& boundaries);
/// m³ of a fluid that a body displaces, with the bodies at `frames`.
double volume_in(const Fluid& fluid, const Scope& scope, Frames frames, int body);

/// An open vessel is swamped from when its rim dips under until it is out of the liquid.
std::vector<Zone> swamping_in(const Fluid& fluid, const Scope& scope);

/// A tank acts as the fluid that is in it.
void add_loads(const Tank& tank, const Scope& scope, Loads& loads);
void add_boundaries(const Tank& tank, const Scope& scope, std::vector<Boundary>& boundaries);
EffectorReading reading_of(const Tank& tank, const Scope& scope);
/// m of level that the bodies in it have pushed over its brim, and that are not yet counted as lost.
double spill_of(const Tank& tank, const Scope& scope);

}  // namespace freebody
