// The parts of a snapshot that do not depend on the solver.
#pragma once

#include "physics/state.hpp"

namespace freebody {

/// Fills in all up to Detail::links. For Detail::forces it also starts `forces` with the loads, and zeroes
/// `accelerations`; the solver adds those of contacts and rigid links.
void read_state(const Rig& rig, const State& state, Frames frames, Detail detail, Snapshot& snapshot);

/// Adds a contact's force on the second body of a pair, and its opposite on the first.
void add_contact_force(const BodyPair& pair, Cause cause, const Vec3& force, const Vec3& point, Frames frames,
                       Snapshot& snapshot);

/// Likewise, with a couple.
void add_contact_wrench(const BodyPair& pair, Cause cause, const Vec3& force, const Vec3& couple, const Vec3& point,
                        Frames frames, Snapshot& snapshot);

}  // namespace freebody
