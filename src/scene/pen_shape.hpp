// A shape that was drawn with the pen.
#pragma once

#include "physics/figure.hpp"

namespace freebody {

struct PenShape {
    bool closed = false;
    /// Of an open one: two points with the arc between them, or the knots of a smooth curve.
    ClosedPath path;
    bool operator==(const PenShape&) const = default;
};

PenShape shifted(PenShape shape, const Vec3& by);

/// m along an arc that turns through `arc` rad on its way over `chord`.
double length_of_arc(const Vec3& chord, double arc);

/// m of line.
double ink_of(const PenShape& shape);

}  // namespace freebody
