// A mesh as triangles with normals, ready to draw.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "math/vec.hpp"
#include "scene/mesh/convention.hpp"

namespace freebody {

struct Surface {
    /// The faces of one material.
    struct Part {
        std::string material;       ///< empty for those that have none
        std::vector<Vec3> corners;  ///< three for each triangle
        std::vector<Vec3> normals;  ///< a unit vector for each corner
    };

    std::vector<Part> parts;
    Vec3 centre;  ///< of the box round it
    Vec3 size;    ///< that box's edges
};

using SharedSurface = std::shared_ptr<const Surface>;

/// The surface of an .obj text, in meters and with y up. While anyone holds it, the same text gives the same one
/// without being read again. `already_read`, if there is one, is what the text holds. Throws BadInput, as it does if no
/// face has any area. Several threads may call it at once.
SharedSurface shared_surface(const std::string& text, const MeshConvention& convention,
                             const Obj* already_read = nullptr);

}  // namespace freebody
