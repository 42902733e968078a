// The pointer during a visit: a click throws the ball, or while paused picks a falling thing.
#pragma once

#include <optional>
#include <string>

#include "render/camera.hpp"

namespace freebody {

class Workspace;
struct Hit;
struct Particle;
struct Sketch;

/// `hit` is the thing of the scene under the pointer.
void click_on_island(Workspace& workspace, const Point& at, const std::optional<Hit>& hit);

/// Gives whether the picture changes.
bool hover_on_island(Workspace& workspace, const std::optional<Point>& at);

/// The one that a click would pick, or null.
const Particle* pointed_particle(const Workspace& workspace);

std::string visitor_hint(const Workspace& workspace);

/// Rings that one.
void mark_pointed(const Workspace& workspace, Sketch& sketch);

}  // namespace freebody
