// One falling thing, played again from its start as a scene of one body, with its forces and its speed.
#pragma once

#include <string>

#include "weather/weather_state.hpp"
#include "workspace/mode.hpp"
#include "workspace/panel.hpp"

namespace freebody {

/// `a raindrop of 2.3 mm`.
std::string in_words(const Particle& particle);

/// Of something in the weather state. It opens paused, at the instant that was clicked, and Back returns to the visit.
void begin_replay(Workspace& workspace, const Particle& particle);

const Mode& replay_mode();

Panel replay_panel(const Workspace& workspace);

}  // namespace freebody
