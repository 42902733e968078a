// Adding shapes, effectors and assemblies, at a size and a place that suit the scene.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/setup.hpp"
#include "workspace/actions.hpp"

namespace freebody {

/// One edit, after which the new thing is selected and its properties show. It gets a free name like `name`.
/// `finish` makes any other changes that belong to the same edit.
void add_and_select(Workspace& workspace, EntityType type, const std::string& name, Value entry,
                    const std::function<void(Scene&)>& finish = {});

/// On the floor, with `half_width` and a gap clear of all that is there.
Vec3 free_spot(const Setup& setup, double half_width);

/// Metres along x that take the things clear of every other body that they overlap; a round number.
double room_beside(const Setup& setup, const std::vector<EntityId>& entities);

/// Metres: about the size of the scene's moving bodies, as a round number.
double usual_size(const Setup& setup);

Actions shape_actions();
Actions link_actions();
Actions effector_actions();
Actions assembly_actions();

}  // namespace freebody
