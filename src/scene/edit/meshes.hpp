// The meshes that a scene keeps in itself.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace freebody {

struct ImportedMesh;

/// The one of this name in any letter case, as `compile` finds it; or null.
const Member* stored_mesh(const Scene& scene, std::string_view name);

/// Adds it to the scene's `meshes`, unless an equal one is there, and gives the name that it goes by.
/// Throws BadInput if the scene would be too large to open again.
std::string keep_mesh(Scene& scene, const std::string& name, const ImportedMesh& imported);

/// Takes out the meshes that no body or scenery uses.
void drop_unused_meshes(Scene& scene);

}  // namespace freebody
