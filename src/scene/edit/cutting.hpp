// Cutting one figure out of another. Lines stay lines, and arcs arcs.
#pragma once

#include "physics/figure.hpp"
#include "scene/setup.hpp"

namespace freebody {

/// The parts that are left, each as its border and its holes, the largest first. Both lists are a border and its holes.
std::vector<std::vector<ClosedPath>> difference_of(std::span<const ClosedPath> figure,
                                                   std::span<const ClosedPath> cutter);

/// In the world's x and y. Empty unless it is an outline, a box, a ramp or a cylinder that lies in that plane.
std::vector<ClosedPath> silhouette_of(const Scene& scene, const Setup& setup, int body);

/// Makes the body an outline of what is left; any further parts become bodies at the end of the list, and a stated mass
/// is shared by area. Gives whether anything was cut. Throws BadInput if nothing would be left.
bool cut_from(Scene& scene, const Setup& setup, int body, std::span<const ClosedPath> cutter);

}  // namespace freebody
