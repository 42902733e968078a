// A mesh as triangles with normals, ready to draw.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "math/vec.hpp"

namespace freebody {

struct Obj;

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

/// Throws BadInput if no face has any area.
Surface surface_of(const Obj& obj);

/// The surface of an .obj text. While anyone holds it, the same text gives the same one without being read again.
/// `already_read`, if there is one, is what the text holds. Throws BadInput. Several threads may call it at once.
SharedSurface shared_surface(const std::string& text, const Obj* already_read = nullptr);

/// Cuts a flat polygon, convex or not, into triangles that turn the same way. Gives indices into `corners`.
std::vector<std::array<std::uint32_t, 3>> triangles_of(const std::vector<Vec3>& corners);

}  // namespace freebody
