// A scene in the open air. A sketch that is given to these must have a weather state.
#pragma once

#include "scene/scenery.hpp"
#include "viewport/sketch.hpp"
#include "weather/weather_state.hpp"

namespace freebody {

/// The sky's colours and the light, with ink that can be read against them.
Theme theme_in(const WeatherState& weather_state);

/// Makes the frame an outdoor one, with the sun, or the moon and stars. It comes before all else.
void draw_heavens(Sketch& sketch);

void draw_clouds(Sketch& sketch);

/// Drops, flakes, leaves, petals and spray: falling, lying and splashing.
void draw_particles(Sketch& sketch);

/// Water or ice.
void draw_pool(Sketch& sketch, const Basin& basin);

/// Gives a piece of scenery's solids, one for each part, the colours of the season and the hour, and lights its lamps.
void dress_prop(Sketch& sketch, int index, std::span<Solid> solids);

void draw_grass(Sketch& sketch);

/// The four colliders of each fish, and the wall that they turn from. With no weather state, nothing.
void mark_colliders(Sketch& sketch);

/// A lawn's two colours in a season, from its own: of the ground, and of the tips of its grass.
std::array<Rgba, 2> lawn_colors(const Color& own, Season season);

/// What an unlit colour becomes in the frame's light.
Rgba in_the_light(const Frame& frame, const Rgba& color);

/// Puts light and snow on the grids, and keeps only the lamps that matter most. It comes after all else.
void finish_outdoors(Sketch& sketch);

}  // namespace freebody
