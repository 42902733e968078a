// Bodies on their way into a step, in single precision, and out of it.
#pragma once

#include "physics/crowd/crowd.hpp"

namespace freebody::crowd {

/// Fills in the members and the builds, all awake, from the stage.
void enrol_bodies(const Rig& rig, Crowd& crowd);

/// Sets the scale of the loads on an active body, in m/s², and the step that follows from it.
void set_pull(const Rig& rig, int body, double pull, Crowd& crowd);

/// After a body's state has been changed from outside a step.
void take_state(int body, Crowd& crowd);

/// Sums a district's gauges and speeds.
void measure_district(const Crowd& crowd, District& district);

/// Puts a district's active bodies in their slots, for a step of so many seconds.
void load_slots(const Rig& rig, double step, Crowd& crowd, const District& district, Scratch& scratch);

/// The same for the driven bodies, which will be at `ends`.
void load_driven_slots(const Rig& rig, double step, const std::vector<BodyState>& ends, Crowd& crowd, Scratch& scratch);

/// Moves a district's active bodies as their slots say, and sums the heat and the work of their contacts.
void unload_slots(const Rig& rig, double step, const Scratch& scratch, Crowd& crowd, District& district);

/// A rotation after a further turn, in radians about world axes.
Quat turned_by(const Vec3& turn, const Quat& rotation);

/// m/s² that a body's loads give it.
Vec3 free_acceleration(const Rig& rig, const Crowd& crowd, int body);

}  // namespace freebody::crowd
