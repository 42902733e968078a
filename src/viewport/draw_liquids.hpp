// A tank with its jet, and a pipe with its flow and its pressure gauges.
#pragma once

#include <vector>

#include "physics/model.hpp"

namespace freebody {

struct Sketch;

void draw(Sketch& sketch, const Tank& tank, int index);
void draw(Sketch& sketch, const Pipe& pipe, int index);

// Points that a view must hold to show all that is drawn.
std::vector<Vec3> outline_of(const World& world, const Tank& tank);
std::vector<Vec3> outline_of(const World& world, const Pipe& pipe);

}  // namespace freebody
