// The pointer during a visit: a click throws the ball, or while paused picks a falling thing.
#pragma once

#include <optional>
#include <string>

#include "render/camera.hpp"

namespace freebody {

class Studio;
struct Hit;
struct Mote;
struct Sketch;

/// `hit` is the thing of the scene under the pointer.
void click_on_island(Studio& studio, const Point& at, const std::optional<Hit>& hit);

/// Gives whether the picture changes.
bool hover_on_island(Studio& studio, const Point& at);

/// The one that a click would pick, or null.
const Mote* pointed_mote(const Studio& studio);

std::string visitor_hint(const Studio& studio);

/// Rings that one, and shows the fish's colliders if they are wanted.
void mark_weather(const Studio& studio, Sketch& sketch);

}  // namespace freebody
