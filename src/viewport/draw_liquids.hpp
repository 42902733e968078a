// A tank with its jet, a pipe with its flow and its pressure gauges, and a U-tube.
#pragma once

#include <vector>

#include "physics/liquids.hpp"

namespace freebody {

struct Sketch;

/// An open tube on a section, in which the liquid stands as high as its pressure can hold it.
struct Standpipe {
    PipeCut cut;
    double column = 0;  ///< m above the section's centre
    double top = 0;     ///< likewise
};

/// True to scale, unless they would dwarf the pipe. Then what stands above the highest section shrinks alike in all,
/// so that levels which agree are drawn so.
std::vector<Standpipe> standpipes_of(const World& world, const Pipe& pipe);

void draw(Sketch& sketch, const Tank& tank, int index);
void draw(Sketch& sketch, const Pipe& pipe, int index);
void draw(Sketch& sketch, const UTube& tube, int index);

// Points that a view must hold to show all that is drawn.
std::vector<Vec3> outline_of(const World& world, const Tank& tank);
std::vector<Vec3> outline_of(const World& world, const Pipe& pipe);
std::vector<Vec3> outline_of(const World& world, const UTube& tube);

}  // namespace freebody
