// How much room things take.
#pragma once

#include <vector>

#include "scene/setup.hpp"
#include "workspace/extent.hpp"

namespace freebody {

class Workspace;

/// But for contact pairs, which have no place.
std::vector<EntityId> all_entities(const Setup& setup);

bool is_ground(const Setup& setup, const EntityId& entity);

/// In its own axes. It must not be a ground.
Extent box_round(const Shape& shape);

/// Points that enclose the things at the start. A ground has none, and a group only its origin.
std::vector<Vec3> starting_points(const Setup& setup, const std::vector<EntityId>& entities);

/// Points that enclose the things as the picture shows them now, with a group's members.
std::vector<Vec3> shown_points(const Workspace& workspace, const std::vector<EntityId>& entities);

/// Of all things.
Extent starting_extent(const Setup& setup);

/// What a selection turns about: one thing's origin, or the middle of several.
Vec3 starting_pivot(const Setup& setup, const std::vector<EntityId>& entities);

Extent extent_of(const std::vector<Vec3>& points);

}  // namespace freebody
