// What a stroke of the pen was meant to be: a line, an arc, a curve, a circle, a box or a figure.
#pragma once

#include "scene/pen_shape.hpp"
#include "scene/value.hpp"

namespace freebody {

struct ReadStroke {
    PenShape shape;
    bool mended = false;  ///< it crossed itself, and its smaller loops were left out
};

/// The points are in the x-y plane, and `tremor` is the m by which a hand may stray. Throws BadInput if they make
/// nothing.
ReadStroke read_stroke(std::vector<Vec3> points, double tremor);

/// The keys of an outline, or of a track, that has this shape.
Value body_entry_for(const PenShape& shape, double width);

}  // namespace freebody
