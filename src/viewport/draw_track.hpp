// A track, as a thin slab on the right of its path, darker where a segment states some friction.
#pragma once

#include "physics/track.hpp"
#include "render/rgba.hpp"

namespace freebody {

struct Sketch;

void draw_track(Sketch& sketch, const Track& track, const Pose& pose, const Rgba& color);

}  // namespace freebody
