// What a scene shows that takes no part in its physics: scenery, and the meshes that bodies wear.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "math/rotation.hpp"
#include "scene/mesh/surface.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct ColoredMesh {
    SharedSurface surface;                     ///< null for a body that wears none
    std::vector<std::optional<Color>> colors;  ///< for each part; one with none takes its owner's
    bool one_sided = false;                    ///< every face is wound outwards, and never seen from behind
};

/// What a prop's faces of no colour of their own are, to the weather.
enum class Role : std::uint8_t { plain, foliage, lawn, lamp, windows };

/// One piece of scenery.
struct Prop {
    ColoredMesh mesh;
    Pose pose;  ///< in the world's axes, or in those of the body that it rides on
    Vec3 scale{1, 1, 1};
    Color color;
    int rides_on = the_world;
    Role role = Role::plain;
};

struct Scenery {
    std::vector<Prop> props;
    std::vector<ColoredMesh> body_meshes;  ///< by body, up to the last that wears one
    std::vector<SharedSurface> kept;       ///< all the scene's own, so that the next compile need not read them again
};

}  // namespace freebody
