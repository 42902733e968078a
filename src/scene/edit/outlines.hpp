// Edits of an outline's points. Places are in the coordinates in which it is drawn.
#pragma once

#include "physics/figure.hpp"
#include "scene/path.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// The border, then the holes. A round hole is a path of two arcs.
std::vector<ClosedPath> paths_of(const Scene& scene, const Setup& setup, int body);

/// Writes an entry's `points` and `holes`.
void write_paths(std::span<const ClosedPath> paths, Value& entry);

/// Those coordinates, in the world.
Pose drawing_axes(const Body& body);

struct OutlinePoint {
    int body = 0;
    int path = 0;
    int index = 0;
};

/// A round hole's first point sets its radius, and its second moves it.
void move_point(Scene& scene, const Setup& setup, const OutlinePoint& point, const Vec3& place);

/// Adds a point half way along the side that arrives at this one.
void split_side(Scene& scene, const Setup& setup, const OutlinePoint& point);

void add_round_hole(Scene& scene, const Setup& setup, int body);

/// About its centre, and equally along x and y, so that its arcs stay arcs.
void scale_outline(Scene& scene, const Setup& setup, int body, double factor);

}  // namespace freebody
