// Springs, dampers and pads that would need too short a step. Springs become rows, solved by the backward Euler rule,
// which keeps their slow motion and turns their vibration into heat. Pads are softened.
#pragma once

#include <memory>

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

/// Before `update_switches`: the stiff springs whose time is up go, and their energy is booked as work.
void release_springs(const Rig& rig, Stage& stage);

/// After it: the springs that are too stiff to follow any longer leave the loads, and become rows.
void adopt_springs(const Rig& rig, Stage& stage);

inline bool is_stiff(const Stage& stage, int link) {
    return std::binary_search(stage.loads.springs_left_out.begin(), stage.loads.springs_left_out.end(), link);
}

/// One for each of the stage's `spring_rows`. A row's force is its tension.
void add_spring_rows(const Rig& rig, const Stage& stage, Frames frames, Rows& rows);

/// J, at the latest step's beginning (0) or end (1).
inline double energy_of(const SpringRow& row, int end) { return row.stiffness * square(row.stretches[end]) / 2; }

/// N·s/m: how much a speed that lasts for a step changes the tension.
inline double resistance_of(const SpringRow& row, double step) { return row.stiffness * step + row.damping; }

/// For the impulse of half a step.
inline double compliance_of(const SpringRow& row, double step) { return 2 / (step * resistance_of(row, step)); }

/// m/s at which it would shorten if nothing held it.
inline double relaxing_speed(const SpringRow& row, double step) {
    return row.stiffness / resistance_of(row, step) * row.stretches[1];
}

/// Stretches it as a tension does in a step. Returns the energy that it gained.
double yield(double tension, double step, SpringRow& row);

/// A great tension is a stiff spring to sideways motion too. If the step is too long for that, these rows damp it.
void add_steadying_rows(const Stage& stage, int row, double step, Impulses& system);

/// The rig with its pads no stiffer, and its knots and sticks no lighter, than can be followed; null if they are so
/// already.
std::shared_ptr<const Rig> softened_rig(const Rig& rig, const Stage& stage);

}  // namespace freebody::stepped
