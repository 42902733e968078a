// Moving, turning and sizing things. `setup` is the scene's before the change. Each throws BadInput to refuse.
#pragma once

#include <optional>
#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// Whether `entity` is placed by `holder`, through any chain of parents and seats.
bool is_placed_by(const Setup& setup, const EntityId& entity, const EntityId& holder);

/// Those that have a place, but for any that another of them carries along.
std::vector<EntityId> outermost(const Scene& scene, const Setup& setup, const std::vector<EntityId>& entities);

/// Whether its `position`, `rotation` or `on` holds a formula, which another form of place would lose.
bool is_placed_by_formula(const Scene& scene, const Setup& setup, const EntityId& entity);

/// Applies a rigid motion, in world axes, to outermost things. A seated body that only slides keeps its seat.
void move_entities(Scene& scene, const Setup& setup, const std::vector<EntityId>& entities, const Pose& motion);

/// To its parent's origin.
void reset_location(Scene& scene, const Setup& setup, const EntityId& entity);

/// Metres along its own axes, with 0 for one that it has no size along. None if it cannot be sized.
std::optional<Vec3> dimensions_of(const Scene& scene, const Setup& setup, const EntityId& entity);

/// A round body stays round. A ramp written by its angle keeps that when its run changes, and its slope's length when
/// its rise does.
void set_dimension(Scene& scene, const Setup& setup, const EntityId& entity, int axis, double metres);

/// To a metre each way, and scenery to its mesh's own size.
void reset_dimensions(Scene& scene, const Setup& setup, const EntityId& entity);

}  // namespace freebody
