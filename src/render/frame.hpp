// All that one picture shows, as plain data. Positions are in metres and double precision, wherever they lie.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/camera.hpp"
#include "render/mesh.hpp"
#include "render/outdoors.hpp"
#include "render/overlay.hpp"
#include "render/rgba.hpp"

namespace freebody {

/// What is highlighted gets an outline, which shows through whatever stands in front of it.
enum class Highlight : std::uint8_t { none, hovered, selected };

/// Whether a solid casts a shadow. A fixed one's is kept for as long as it stays where it is.
enum class Casting : std::uint8_t { moving, fixed, none };

/// What the weather does to a surface, in a frame that is outdoors. Each is from 0 to 1.
struct Coat {
    float glow = 0;     ///< it shines in its own colour
    float snow = 0;     ///< snow settles on it
    float ripples = 0;  ///< rings of its second colour spread from its middle; only if it is not opaque
};

/// A lit mesh. One that is not opaque is drawn last, and casts no shadow.
struct Solid {
    SharedMesh mesh;
    Pose pose;
    Vec3 scale{1, 1, 1};
    Rgba color;
    std::optional<Rgba> second_color;  ///< of the mesh's pattern
    Highlight highlight = Highlight::none;
    bool shows_normals = false;  ///< unlit, with its normal's x, y and z in world axes as red, green and blue
    Casting casting = Casting::moving;
    Coat coat;
};

/// A mesh of any size, with its own axes at `pose` and stretched along them by `scale`, which is positive.
inline Solid solid_of(const FittedMesh& fitted, const Pose& pose, const Vec3& scale, const Rgba& color) {
    const Mat3 stretch = diagonal(scale);
    return {fitted.mesh, pose * Pose{stretch * fitted.centre}, stretch * fitted.half_size, color};
}

/// An unlit line with round ends.
struct Stroke {
    Vec3 from;
    Vec3 to;
    Rgba color;
    double width = 1;  ///< pixels
    Highlight highlight = Highlight::none;
};

/// The endless plane y = 0 of a pose, ruled from the pose's origin, fading with distance. It shows shadows.
struct GridPlane {
    Pose pose;
    Rgba fill;  ///< seen from above, an opaque one hides what lies beneath
    Rgba ink;
    std::optional<double> spacing;  ///< m between its lines, which are then all alike; else see `grid_spacing`
};

/// The metres between a grid's strong lines: a power of ten. Faint ones between them fade in as the camera nears.
double grid_spacing(const Camera& camera);

struct Lighting {
    Vec3 sun{0, 1, 0};  ///< a unit vector towards it
    Rgba sunlight{0.7F, 0.7F, 0.7F};
    Rgba from_above{0.7F, 0.7F, 0.7F};  ///< ambient light on a face that looks up
    Rgba from_below{0.5F, 0.5F, 0.5F};
};

struct Outlines {
    Rgba selected = rgb(0xffd60a);
    Rgba rim = rgb(0xb98100);  ///< round that, so that it shows on white
    Rgba hovered = rgb(0x5b97f5);
};

struct Frame {
    Camera camera;
    Lighting lighting;
    Rgba sky_top;
    Rgba sky_bottom;
    double scale = 1;  ///< pixels in the width of a fine line
    std::vector<GridPlane> grids;
    std::vector<Solid> solids;
    std::vector<Stroke> strokes;
    Overlay overlay;
    Outlines outlines;
    bool wireframe = false;            ///< solids are drawn as their edges, and grids unfilled
    std::optional<double> near_plane;  ///< m from the camera; without one, as near as the frame needs
    std::optional<double> far_plane;   ///< likewise
    std::optional<Outdoors> outdoors;
};

}  // namespace freebody
