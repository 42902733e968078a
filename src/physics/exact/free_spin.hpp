// A round body's spin about its own axis changes neither its outline nor its inertia, so a step may hold many turns of
// it.
#pragma once

#include "physics/exact/mechanism.hpp"

namespace freebody::exact {

/// rad/s, in world axes: the part of a body's spin that nothing in the scene can feel the angle of. Zero for most.
Vec3 free_spin(const Rig& rig, const Mechanism& mechanism, int body);

/// With the instant solved: whether all its spin is free, and nothing turns that aside.
bool spins_true(const Rig& rig, const Mechanism& mechanism, int body);

}  // namespace freebody::exact
