// Part of a scene as a scene of its own: what the clipboard holds, and what an assembly is.
#pragma once

#include <vector>

#include "scene/setup.hpp"

namespace freebody {

/// The things, all in their groups, the links, effectors and contact pairs among them, and the parameters and meshes
/// that these use. If it is to `stand_alone`, it no longer leans on a parent or a seat that it does not hold.
Scene excerpt_of(const Scene& scene, const Setup& setup, const std::vector<EntityId>& entities, bool stand_alone);

/// A copy of an assembly has sliders of its own: an excerpt with a group does not share the parameters that only the
/// scene's groups use.
void give_groups_own_parameters(const Scene& scene, const Setup& setup, Scene& excerpt);

/// Adds an excerpt's things under names that are free, and gives them. A parameter that the scene already has, just
/// the same, is shared if `share_parameters`.
std::vector<EntityId> insert_excerpt(Scene& scene, Scene excerpt, bool share_parameters);

}  // namespace freebody
