#include "scene/pen_shape.hpp"
#include "math/portable.hpp"

namespace freebody {

double length_of_arc(const Vec3& chord, double arc) {
    return length(chord) * (arc == 0 ? 1 : arc / 2 / portable::sin(arc / 2));
}

PenShape shifted(PenShape shape, const Vec3& by) {
    for (PathPoint& point : shape.path) point.to += by;
    return shape;
}

double ink_of(const PenShape& shape) {
    const ClosedPath& path = shape.path;
    double sum = 0;
    for (std::size_t i = shape.closed ? 0 : 1; i < path.size(); ++i)
        sum += length_of_arc(path[i].to - path[(i + path.size() - 1) % path.size()].to, path[i].arc);
    return sum;
}

}  // namespace freebody
