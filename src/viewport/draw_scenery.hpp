// Scenery, and the meshes that bodies wear, as solids: one for each colour.
#pragma once

#include <vector>

#include "physics/snapshot.hpp"
#include "render/frame.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Prop;

Pose pose_of(const Prop& prop, const Snapshot& now);

std::vector<Solid> scenery_solids(const Setup& setup, const Snapshot& now, int index);

/// Stretched to fill the box round the body's shape. Empty if it wears no mesh.
std::vector<Solid> body_mesh_solids(const Setup& setup, int body, const Pose& pose);

/// The corners of the box round a piece of scenery at the start, for framing the view.
std::vector<Vec3> scenery_corners(const Setup& setup, int index);

/// About a metre in radius.
const FittedMesh& cloud_mesh();

}  // namespace freebody
