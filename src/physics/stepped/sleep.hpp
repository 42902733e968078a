// An island that has been still for a while, under steady loads, is left out until something disturbs it.
#pragma once

#include "physics/stepped/stage.hpp"

namespace freebody::stepped {

inline bool sleeps(const Rig& rig) { return rig.model->world.sleep && !rig.powered; }

/// Before a body is stopped: what motion it has left is booked as heat.
void book_stop(const Rig& rig, int index, Stage& stage);

/// Whether the loads on a body differ from those with which it became calm.
bool load_changed(const Stage& stage, int index);

/// After a step of some seconds: notes which awake bodies are calm.
void note_calm(const Rig& rig, double duration, Stage& stage);

/// Stops the last step's islands that are calm throughout. They keep their forces.
void put_to_sleep(const Rig& rig, Stage& stage);

/// Wakes the sleepers whose loads have changed, or all of them if the links have.
void wake_disturbed(Stage& stage);

void wake_groups(std::vector<int> groups, Stage& stage);

}  // namespace freebody::stepped
