// The values of readings, and of formulas of them, at one instant.
#pragma once

#include <span>
#include <vector>

#include "physics/model.hpp"
#include "physics/snapshot.hpp"
#include "scene/reading.hpp"

namespace freebody {

/// Whether it has a momentum, and a full set of forces: it is active, or has a motion and a mass.
inline bool has_dynamics(const Body& body) { return can_move(body) && body.mass > 0; }

/// kg, less what its thrusters have thrown out.
double mass_of(const Body& body, const BodyState& state);

// These are zero for a body that is fixed in place.
Vec3 momentum_of(const Body& body, const BodyState& state);
Vec3 spin_momentum_of(const Body& body, const BodyState& state);  ///< about its centre
Vec3 angular_momentum_of(const Body& body, const BodyState& state, const Vec3& about);

/// How much of a snapshot must be worked out to read this.
Detail detail_for(const Reading& reading);
Detail detail_for(const Formula& formula);

/// In SI.
double read(const Reading& reading, const Model& model, const Snapshot& now);

/// Not finite where the formula has no value. `slots` is left holding its readings.
double read(const Formula& formula, const Model& model, const Snapshot& now, std::vector<double>& slots);

/// Whether it reads only single bodies and links, all of which `solvers` puts on the exact solver.
bool reads_exact_bodies(const Formula& formula, const Model& model, std::span<const Solver> solvers);

}  // namespace freebody
